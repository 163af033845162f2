import { statementAt } from '../../code/control-flow';
import { briefly, literalKind, stringIn } from '../../code/expressions';
import { aroundInScope, scopeOf } from '../../code/function-scopes';
import { mentions } from '../../code/variables';
import { quoteWritesAndTests } from '../../evidence/quotations';
import { phrase } from '../../wording/phrase';
import { NAMES } from '../lexicon';
import { each, type Topic } from '../topic';

export const cutAtSeparator: Topic = {
  id: 'data.cut-at-separator',
  finds: 'Text that is cut at the first or the last of some mark.',
  why: 'The cut is right only for some of the values that can hold the mark twice.',
  tier: 'minor',
  subject: 'separator',
  en: {
    ask: '{fn} cuts {subject} at {which}. Can it contain more than one, and if so, why is that the right one to cut at?',
    hint: 'Write down the most awkward value that the format allows.',
  },
  zh: {
    ask: '{fn} 在 {which} 处切开 {subject}。其中可能出现不止一个吗？如果有多个，为什么该在这一个处切？',
    hint: '写出这种格式允许的最刁钻的值。',
  },
  examples: { python: 'def suffix(name): return name.rpartition(".")' },
  find: each('call', (file, call) => {
    const { code } = file;
    const name = code.source(call.name);
    const place = call.arguments.findIndex((argument) => literalKind(code, argument) === 'string');
    const [mark, limit] = place < 0 ? [] : call.arguments.slice(place);
    if (!mark || !scopeOf(code, call) || !/^[^\w\\]{1,3}$/.test(stringIn(code, mark) ?? '')) return undefined;
    const isOnce = limit && code.source(code.exactly(limit, 'entry')?.value ?? limit) === '1';
    const whole = place === 1 ? call.arguments[0] : call.receiver;
    const [subject, separator] = [whole && briefly(code, whole), code.inline(mark)];
    if (subject === undefined || !(NAMES.cuts.is(name) || (isOnce && NAMES.splits.is(name))))
      return undefined;
    // Code that takes the pieces off one by one, or looks for the mark again, has allowed for more.
    const loop = aroundInScope(code, call, 'loop');
    const isWorkedOff =
      loop &&
      !loop.item &&
      code.within(loop.body, 'assign').some(({ target }) => mentions(code, target, subject));
    const { before = [], after = [] } = statementAt(code, call) ?? {};
    if (
      isWorkedOff ||
      [before.at(-1), after[0]].some((near) => near && code.source(near).includes(separator))
    )
      return undefined;
    const which = name.startsWith('r')
      ? phrase('the last {separator}', '最后一个 {separator}', { separator })
      : phrase('the first {separator}', '第一个 {separator}', { separator });
    return {
      site: call,
      identity: [subject, separator],
      slots: { subject, which },
      evidence: () => quoteWritesAndTests(file, subject, call),
    };
  }),
};
