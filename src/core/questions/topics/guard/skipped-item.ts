import { absentIn, emptyIn, findsWrongType, testsPresence, testsType } from '../../code/conditions';
import { holdsWork, statementsOf } from '../../code/control-flow';
import { isName } from '../../code/expressions';
import { eachEarlyExit } from '../shared/early-exits';
import { saysToSkip } from '../shared/early-returns';
import type { Topic } from '../topic';

export const skippedItem: Topic = {
  id: 'guard.skipped-item',
  finds: "An `if` that goes on to a loop's next round.",
  why: 'It shows what the rest of the loop takes for granted.',
  tier: 'detail',
  isPlainWhenShort: true,
  keyPrefix: 'check',
  en: {
    ask: 'A loop in {fn} skips ahead when {when}. Suppose that it did not, and follow one such item through the rest of the loop: what would come of it?',
    handled:
      'When {when}, a loop in {fn} deals with that case apart and goes to its next round. Follow such a case through the rest of the loop instead: what would come of it?',
    hint: "Look at what the rest of the loop's body takes for granted.",
  },
  zh: {
    ask: '当 {when} 时，{fn} 里的循环直接跳过。假如不跳过，让这样一项走完循环体，结果会怎样？',
    handled:
      '当 {when} 时，{fn} 里的循环单独处理后就进入下一轮。假如让这种情况走完循环体的后半段，结果会怎样？',
    hint: '看看循环体后面的代码默认了哪些前提。',
  },
  examples: {
    python: `
      for row in rows:
          if row.age > 3: continue
          if row.late:
              report(row)
              continue
          show(row)`,
  },
  find: eachEarlyExit('continue', ({ code }, { branch, guarded, isOnField }) => {
    const { condition } = branch;
    if (guarded.length === 0) return undefined;
    const isHandled = statementsOf(code, branch.then).length > 1;
    return {
      variant: isHandled ? 'handled' : undefined,
      routineWhen: {
        'the item is missing or empty':
          isName(code.inline(absentIn(code, condition) ?? branch)) || emptyIn(code, condition),
        'the type is wrong': findsWrongType(code, condition),
        'the check says to skip': saysToSkip(code, condition),
      },
      obviousWhen: {
        'the branch shows what is done instead': isHandled,
        'it is only a filter':
          !holdsWork(code, guarded) ||
          testsType(code, condition) ||
          (testsPresence(code, condition) && !isOnField) ||
          code.within(condition, 'compare').some(({ tag }) => tag === 'unequal'),
      },
    };
  }),
};
