import { commentsOn } from '../../code/comments';
import { comparisonAt, conditionText, testedIn, testsPresence } from '../../code/conditions';
import { exitOf, guardedBy, headOf } from '../../code/control-flow';
import { measuredIn, stringIn } from '../../code/expressions';
import { scopeOf } from '../../code/function-scopes';
import { quoteMessage, quoteWritesAndTests } from '../../evidence/quotations';
import { whenPhrase } from '../../wording/code-phrases';
import { each, type Topic } from '../topic';

export const extraStep: Topic = {
  id: 'guard.extra-step',
  finds: 'An `if` that adds a step for one case, and has a comment.',
  why: 'Its author thought the case worth a word.',
  tier: 'minor',
  keyPrefix: 'extra-step',
  en: {
    ask: '{fn} takes an extra step when {when}. What situation is that, and what would go wrong in it without the step?',
    hint: 'Find one real input for each side of the condition.',
  },
  zh: {
    ask: '当 {when} 时，{fn} 会多做一步。这是什么情形？少了这一步会出什么问题？',
    hint: '为条件的两侧各找一个真实的输入。',
  },
  examples: {
    python: `
      def send(item):
          # Old servers count from one.
          if item.version == 1: shift(item)
          post(item)`,
  },
  find: each('if', (file, branch) => {
    const { code } = file;
    const compare = branch.tag
      ? undefined
      : comparisonAt(code, branch.condition, 'equal', 'unequal', 'order');
    if (!compare || !scopeOf(code, branch) || exitOf(code, branch.then)) return undefined;
    // Using a setting where it is given, or filling it in where it is not, needs no explanation.
    const isGiven =
      testsPresence(code, compare) ||
      stringIn(code, compare.right) === '' ||
      (measuredIn(code, compare.left) !== undefined && code.source(compare.right) === '0');
    if (
      isGiven ||
      commentsOn(file, headOf(branch), branch.then).length === 0 ||
      guardedBy(code, branch).length === 0
    )
      return undefined;
    return {
      site: branch,
      body: branch.then,
      identity: [conditionText(code, branch)],
      slots: { when: whenPhrase(code, branch) },
      evidence: () => [
        ...quoteMessage(file, branch.then),
        ...quoteWritesAndTests(file, testedIn(code, compare), headOf(branch)),
      ],
    };
  }),
};
