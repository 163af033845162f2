import { holdsWork } from '../../code/control-flow';
import { literalKind } from '../../code/expressions';
import { spanning } from '../../code/spans';
import { assignsTo, isField } from '../../code/variables';
import { returnPhrase } from '../../wording/code-phrases';
import { eachEarlyExit, isInputCheck } from '../shared/early-exits';
import { guardsWork, hasOwnResult, selfExplaining, skippedUse } from '../shared/early-returns';
import type { Topic } from '../topic';

export const earlyReturn: Topic = {
  id: 'guard.early-return',
  finds: "An `if` that gives up before the function's work is done.",
  why: 'What the rest of the function would do with that case is seldom plain from the check.',
  tier: 'detail',
  keyPrefix: 'check',
  en: {
    ask: '{fn} {leaves} when {when}. Suppose that check were deleted: would a caller get a different outcome, and in which situation?',
    use: '{fn} {leaves} when {when}. Suppose that check were deleted, and follow that case towards {use}: would it fail, give a wrong result, or only waste work?',
    flag: '{fn} {leaves} when {flag} is set, and otherwise goes on to change it. Suppose that check were deleted: which sequence of calls would show it, and how?',
    hint: 'Take one input that meets the condition, and follow it through the lines after the check.',
  },
  zh: {
    ask: '当 {when} 时，{fn} {leaves}。假如删掉这个检查，调用方得到的结果会不同吗？在什么情形下？',
    use: '当 {when} 时，{fn} {leaves}。假如删掉这个检查，让这种情况继续往 {use} 的方向走：会报错、算错，还是只是白做？',
    flag: '{flag} 为真时，{fn} {leaves}，否则随后会修改它。假如删掉这个检查，怎样的调用顺序会暴露出差别？会表现成什么样？',
    hint: '找一个满足条件的输入，带着它走一遍检查之后的代码。',
  },
  examples: {
    python: `
      def send(self, item):
          if item.size == 3: return
          pack(item.size)
          if self.busy: return
          self.busy = True
          if item.kind > self.kind: return
          flush()
          count()`,
  },
  find: eachEarlyExit('return', (file, check) => {
    const { code } = file;
    const { branch, exit, guarded } = check;
    if (!guardsWork(code, check) || hasOwnResult(code, check)) return undefined;
    const condition = code.inline(branch.condition);
    const flag =
      isField(file, condition, branch) && assignsTo(code, spanning(guarded), condition)
        ? condition
        : undefined;
    const use = skippedUse(file, branch);
    return {
      slots: { leaves: returnPhrase(code, exit), flag, field: flag, use },
      variant: flag ? 'flag' : use && 'use',
      routineWhen: {
        'little work follows': !use && !holdsWork(code, guarded),
        'it only checks its input': isInputCheck(code, check),
        'it is one clause of a yes or no': literalKind(code, exit.value) === 'boolean',
      },
      obviousWhen: selfExplaining(code, check),
    };
  }),
};
