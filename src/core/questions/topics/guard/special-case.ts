import { absentIn, comparisonAt, testsPresence, testsType } from '../../code/conditions';
import { exitOf, statementsOf } from '../../code/control-flow';
import { isCapitalised, stringIn } from '../../code/expressions';
import { ownIn } from '../../code/function-scopes';
import { spanning } from '../../code/spans';
import { eachEarlyExit } from '../shared/early-exits';
import { guardsWork, hasOwnResult, routineReturns, skippedUse } from '../shared/early-returns';
import type { Topic } from '../topic';

export const specialCase: Topic = {
  id: 'guard.special-case',
  finds: 'An `if` that gets the job done another way, and returns.',
  why: 'A short cut is either needed or only faster, and the code does not say which.',
  tier: 'detail',
  isPlainWhenShort: true,
  keyPrefix: 'check',
  en: {
    ask: '{fn} takes a separate path when {when}. Follow such a case through the main path: would it fail, come out differently, or only take longer?',
    use: '{fn} takes a separate path when {when}. Follow such a case through the main path, from {use} on: would it fail, come out differently, or only take longer?',
    hint: 'Run that case through the lines below the check, and compare the two results.',
  },
  zh: {
    ask: '当 {when} 时，{fn} 单独处理。假如让这种情况走主流程：会报错、结果不同，还是只是更慢？',
    use: '当 {when} 时，{fn} 单独处理。假如让这种情况从 {use} 起走主流程：会报错、结果不同，还是只是更慢？',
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
    const { branch, guarded, isOnField } = check;
    const { condition } = branch;
    if (!guardsWork(code, check) || !hasOwnResult(code, check)) return undefined;
    // Another type plainly needs another path, and in a list of answers none is the main one.
    const areAnswers =
      guarded.length > 2 &&
      guarded.every((statement) => exitOf(code, code.opening(statement, 'if')?.then ?? statement));
    if (areAnswers || testsType(code, condition) || comparisonAt(code, condition, 'pattern'))
      return undefined;
    if (ownIn(code, spanning(guarded), 'call').length < 2) return undefined;
    const use = skippedUse(file, branch);
    const value = comparisonAt(code, condition, 'equal')?.right;
    const isPlain =
      use === undefined ||
      (value !== undefined && (stringIn(code, value) !== undefined || isCapitalised(code.inline(value))));
    return {
      slots: { use },
      variant: use && 'use',
      routineWhen: {
        ...routineReturns(file, check),
        'it selects a mode':
          testsPresence(code, condition) ||
          absentIn(code, condition) !== undefined ||
          statementsOf(code, branch.then).length > 2,
        'no later code plainly depends on it': isPlain && !isOnField,
      },
      obviousWhen: { 'no later code plainly depends on it': isPlain },
    };
  }),
};
