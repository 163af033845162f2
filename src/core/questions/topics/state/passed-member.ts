import { encloses, sameSpan } from '../../code/spans';
import { NAMES } from '../lexicon';
import { eachMemberUse, isTestedOutside, quoteOtherUses } from '../shared/enum-uses';
import type { Topic } from '../topic';

export const passedMember: Topic = {
  id: 'state.passed-member',
  finds: 'A member of an enum that is passed to be stored, and that another function tests.',
  why: 'Its effect shows only in that other function.',
  tier: 'detail',
  keyPrefix: 'passed-member',
  en: {
    ask: '{fn} passes {member} to {callee}. Which code later tests for that value, and what does it do differently?',
    hint: 'Search the file for {member}.',
  },
  zh: {
    ask: '{fn} 把 {member} 传给 {callee}。之后哪些代码会检查这个值？它们的行为会有什么不同？',
    hint: '在文件里搜索 {member}。',
  },
  examples: {
    python: `
      def start(job): job.set_phase(Phase.BUSY)
      def is_busy(job): return job.phase == Phase.BUSY`,
  },
  find: eachMemberUse((file, use, scope) => {
    const { code } = file;
    const call = use.mode === 'set' && !use.target ? code.around(use, 'call') : undefined;
    if (!call?.arguments.some((argument) => encloses(argument, use)) || !isTestedOutside(file, use, scope))
      return undefined;
    const entry = code.around(use, 'entry');
    const keyword =
      entry && call.arguments.some((argument) => sameSpan(argument, entry))
        ? code.source(entry.key)
        : undefined;
    const [callee, member] = [code.source(call.name), code.inline(use)];
    if (keyword === undefined && !NAMES.stores.isIn(callee)) return undefined;
    return {
      site: call,
      identity: [callee, member],
      slots: { member, callee },
      obviousWhen: {
        'it is a kind or an option, and does not move on over time': ![callee, keyword ?? ''].some((name) =>
          NAMES.progress.ends(name),
        ),
      },
      evidence: () => quoteOtherUses(file, use, scope),
    };
  }),
};
