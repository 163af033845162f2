import { holdsWork, isLone } from '../../code/control-flow';
import { dependentOn } from '../../code/dependent-code';
import { aroundInScope } from '../../code/function-scopes';
import { raisePhrase } from '../../wording/code-phrases';
import { NAMES } from '../lexicon';
import { eachEarlyExit, isInputCheck } from '../shared/early-exits';
import type { Topic } from '../topic';

export const rejectedCase: Topic = {
  id: 'error.rejected-case',
  finds: 'An `if` that fails.',
  why: 'Without the check the case either fails later anyway or goes wrong quietly, and the difference matters.',
  tier: 'detail',
  keyPrefix: 'check',
  en: {
    ask: '{fn} {fails} when {when}. Suppose that check were deleted, and follow such a case on: would it fail sooner or later anyway, or go wrong quietly?',
    use: '{fn} {fails} when {when}. Suppose that check were deleted, and such a case got through to {use}: would it fail sooner or later anyway, or go wrong quietly?',
    store:
      '{fn} {fails} when {when}, before it sets {store}. Suppose that check were deleted: would any later code trip over such a value, and how would that show?',
    hint: 'Follow the rejected case through the code that comes after the check.',
  },
  zh: {
    ask: '当 {when} 时，{fn} {fails}。假如删掉这个检查，让这种情况继续往下走：是迟早也会报错，还是会悄悄出错？',
    use: '当 {when} 时，{fn} {fails}。假如删掉这个检查，让这种情况走到 {use}：是迟早也会报错，还是会悄悄出错？',
    store:
      '当 {when} 时，{fn} 不设置 {store}，而是 {fails}。假如删掉这个检查，存下了这样的值，之后有代码会出问题吗？会表现成什么样？',
    hint: '带着被拒绝的那种情况，走一遍检查之后的代码。',
  },
  examples: {
    python: `
      def resize(self, item, size):
          if item.size % 2: raise Odd()
          halve(item.size)
          if size % 8: raise Odd()
          self.size = size
          if self.busy: raise Busy()
          self.start()`,
  },
  nearMisses: {
    python: `
      def pick(self, name):
          if name not in self.active:
              for other in self.retired: raise Retired(other)
              raise Unknown(name)
          use(self.active[name])`,
  },
  find: eachEarlyExit('raise', (file, check) => {
    const { code } = file;
    const { branch, exit, guarded } = check;
    // Inside a handler the question is which errors go on, and the handler asks it.
    if (aroundInScope(code, branch, 'catch')) return undefined;
    const { use, store } = dependentOn(file, branch);
    return {
      slots: { fails: raisePhrase(code, exit), use, store },
      variant: use ? 'use' : store && 'store',
      routineWhen: {
        'it only checks its input': isInputCheck(code, check),
        'little is left to follow the case through': !use && !store && !holdsWork(code, guarded),
      },
      obviousWhen: {
        'nothing follows': guarded.length === 0 && isLone(code, branch),
        'it raises an error that was kept':
          exit.value && code.inline(exit.value) === code.inline(branch.condition),
        'it is an assertion': exit.type && NAMES.assertionError.is(code.inline(exit.type)),
      },
    };
  }),
};
