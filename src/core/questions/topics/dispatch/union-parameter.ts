import { symbolOf } from '../../code/symbol-lookup';
import { quoteCallers } from '../../evidence/quotations';
import { listOf } from '../../wording/phrase';
import { NAMES } from '../lexicon';
import { each, type Topic } from '../topic';

const FEWEST_TYPES = 3;
const MOST_TYPES = 6;

export const unionParameter: Topic = {
  id: 'dispatch.union-parameter',
  finds: 'A parameter that can be one of three or more named types.',
  why: 'Several kinds of caller share one entry point.',
  tier: 'detail',
  keyPrefix: 'union',
  en: {
    ask: '{fn} accepts {subject} as {cases}. Who passes each of these, and why do they share one entry point?',
    hint: 'Look at the callers, and at where the cases are first told apart.',
  },
  zh: {
    ask: '{fn} 的参数 {subject} 可以是 {cases}。每一种由谁传入？为什么共用一个入口？',
    hint: '看看调用方，以及这些类型最早在哪里被区分开。',
  },
  examples: { python: 'def send(event: Click | Key | Scroll | None): pass' },
  nearMisses: { python: 'def send(value: str | int | bytes | None): pass' },
  find: each('parameter', (file, site) => {
    const { code } = file;
    const type = site.type && code.around(site, 'function') ? code.inline(site.type) : '';
    // A bar inside brackets belongs to an inner type.
    const cases = type
      .split(/\|(?![^[<(]*[\]>)])/)
      .map((name) => name.trim())
      .filter((name) => name !== '' && !NAMES.absent.is(name));
    if (type.includes('=>') || cases.filter((name) => /^[A-Z]/.test(name)).length < FEWEST_TYPES)
      return undefined;
    return {
      site,
      identity: cases,
      slots: { subject: code.inline(site.name), cases: listOf(cases, 'or') },
      routineWhen: { 'it takes whatever there is': cases.length > MOST_TYPES },
      evidence: () => quoteCallers(file, symbolOf(file, site)),
    };
  }),
};
