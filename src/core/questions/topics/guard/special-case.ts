import { testsType } from '../../code/conditions';
import { exitOf, holdsWork } from '../../code/control-flow';
import { eachEarlyExit, isInputCheck } from '../shared/early-exits';
import { guardsWork, hasOwnResult, selfExplaining, skippedUse } from '../shared/early-returns';
import type { Topic } from '../topic';

export const specialCase: Topic = {
  id: 'guard.special-case',
  finds: 'An `if` that gets the job done another way, and returns.',
  why: 'A short cut is either needed or only faster, and the code does not say which.',
  tier: 'detail',
  keyPrefix: 'check',
  en: {
    ask: '{fn} takes a separate path when {when}. Suppose that path were deleted, and follow such a case through the rest: would it fail, come out differently, or only take longer?',
    use: '{fn} takes a separate path when {when}. Suppose that path were deleted, and follow such a case towards {use}: would it fail, come out differently, or only take longer?',
    hint: 'Run that case through the lines below the check, and compare the two results.',
  },
  zh: {
    ask: '当 {when} 时，{fn} 会走一个专门的分支。假如删掉这个分支，让这种情况走主流程：会报错、结果不同，还是只是更慢？',
    use: '当 {when} 时，{fn} 会走一个专门的分支。假如删掉这个分支，让这种情况沿主流程往 {use} 走：会报错、结果不同，还是只是更慢？',
    hint: '把这种情况代入检查之后的代码，比较两种结果。',
  },
  examples: {
    python: `
      def area(self, shape):
          if is_flat(shape): return quick(shape)
          if self.mode == 3: return estimate(self)
          return fold(walk(shape))`,
  },
  find: eachEarlyExit('return', (file, check) => {
    const { code } = file;
    const { branch, guarded } = check;
    if (!guardsWork(code, check) || !hasOwnResult(code, check)) return undefined;
    const use = skippedUse(file, branch);
    return {
      slots: { use },
      variant: use && 'use',
      routineWhen: {
        'little work follows': !use && !holdsWork(code, guarded),
        'it selects a mode or a type': isInputCheck(code, check) || testsType(code, branch.condition),
        'it is one of a list of answers':
          guarded.length > 2 &&
          guarded.every((statement) => exitOf(code, code.opening(statement, 'if')?.then ?? statement)),
      },
      obviousWhen: selfExplaining(code, check),
    };
  }),
};
