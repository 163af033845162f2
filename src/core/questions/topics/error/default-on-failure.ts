import { isLogging } from '../../code/calls';
import { literalKind } from '../../code/expressions';
import { ownIn } from '../../code/function-scopes';
import { phrase } from '../../wording/phrase';
import { NAMES } from '../lexicon';
import { eachHandler, LONGEST_STEP, substituteIn } from '../shared/error-handlers';
import { hasTellingComment, toldWhen } from '../shared/handler-responses';
import type { Topic } from '../topic';

export const defaultOnFailure: Topic = {
  id: 'error.default-on-failure',
  finds: 'A handler that supplies another result.',
  why: 'A caller cannot tell the default from a real result.',
  tier: 'policy',
  keyPrefix: 'handler',
  en: {
    ask: 'On {failure}, {fn} {answers}. Which real situations lead there, and could one of them be a fault that this hides?',
    commented:
      'On {failure}, {fn} {answers}. Apart from any case that its comment names, what could lead there, and would that value still be right?',
    hint: 'Follow the substitute value to where it is used.',
  },
  zh: {
    ask: '遇到 {failure} 时，{fn} {answers}。实际有哪些情形会走到这里？其中会不会有被这样掩盖的故障？',
    commented:
      '遇到 {failure} 时，{fn} {answers}。除了注释提到的情形，还有什么会走到这里？那时这个值还对吗？',
    hint: '跟着这个替代值，看它最终用在哪里。',
  },
  examples: {
    python: `
      def size(path):
          try: return measure(path)
          except OSError: return 0
      def age(path):
          try: return measure_age(path)
          except OSError: return None  # It was deleted.`,
  },
  find: eachHandler('contains', (file, handler) => {
    const { code } = file;
    const substitute = substituteIn(code, handler);
    if (!substitute || code.inline(substitute.value).length > LONGEST_STEP) return undefined;
    const { tried, body } = handler;
    const slots = {
      value: code.inline(substitute.value),
      target: substitute.target && code.inline(substitute.target),
    };
    const answers = slots.target
      ? phrase('sets {target} to {value}', '把 {target} 设为 {value}', slots)
      : phrase('returns {value}', '返回 {value}', slots);
    return {
      routineWhen: {
        'the attempt fails in one plain way': ownIn(code, tried, 'call').every(({ name }) =>
          NAMES.parses.is(code.source(name)),
        ),
        'the error is only the no of a test':
          literalKind(code, ownIn(code, tried, 'return').at(-1)?.value) === 'boolean',
      },
      obviousWhen: {
        ...toldWhen(file, handler),
        'it reports the cause': code.within(body, 'call').some((call) => isLogging(code, call)),
      },
      slots: { answers },
      variant: hasTellingComment(code, handler) ? 'commented' : undefined,
    };
  }),
};
