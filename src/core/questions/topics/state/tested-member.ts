import { exitOf } from '../../code/control-flow';
import { usesOfMember } from '../../code/enum-members';
import { isName, isPath } from '../../code/expressions';
import { encloses } from '../../code/spans';
import { isField, isParameter } from '../../code/variables';
import { NAMES } from '../lexicon';
import { eachMemberUse, quoteOtherUses } from '../shared/enum-uses';
import type { Topic } from '../topic';

export const testedMember: Topic = {
  id: 'state.tested-member',
  finds: 'A test of a kept value against a member of an enum.',
  why: 'The members that it does not name go the other way, whether or not that was meant.',
  tier: 'policy',
  keyPrefix: 'tested-member',
  en: {
    ask: '{fn} tests {subject} against {member}. Which other values can it have at that point, and what happens to each?',
    hint: 'List the members of {type}, and where each one is produced.',
  },
  zh: {
    ask: '{fn} 判断 {subject} 是否为 {member}。执行到这里时它还可能是哪些值？各自会怎样？',
    hint: '列出 {type} 的各个成员，以及各自在哪里产生。',
  },
  examples: { python: 'def show(job): return job.state == Step.DONE' },
  find: eachMemberUse((file, use, scope) => {
    const { code } = file;
    if (use.mode !== 'tested' || !use.subject || code.around(use, 'case')?.pattern === use.test)
      return undefined;
    const branch = code.around(use, 'if');
    const isChoice = branch !== undefined && encloses(branch.condition, use);
    // Where every other value fails, nothing is left to work out.
    const isDemand =
      code.around(use, 'assert') !== undefined ||
      (isChoice && use.negative && exitOf(code, branch.then)?.way === 'raise');
    if (isDemand || NAMES.nothing.is(use.name)) return undefined;
    const [subject, member] = [code.inline(use.subject), code.inline(use)];
    const movesOn = isChoice && NAMES.progress.ends(subject) && usesOfMember(file, use, 'set').length > 0;
    const isKept = (isPath(subject) && !isName(subject)) || isField(file, subject, use);
    return {
      site: use.test,
      identity: [subject, member],
      slots: { subject, member, type: use.type },
      routineWhen: {
        'the value was just chosen, here or by the caller':
          isParameter(code, subject, use) || (!isKept && !movesOn),
      },
      obviousWhen: { 'it is a kind or an option, and does not move on over time': !isKept || !movesOn },
      evidence: () => quoteOtherUses(file, use, scope),
    };
  }),
};
