import { comparesWithNothing, conditionText } from '../../code/conditions';
import { exitOf, isCountedLoop, restOfScope, statementAt, statementsOf } from '../../code/control-flow';
import { isName, isPath, literalKind, pathsIn } from '../../code/expressions';
import { ownIn } from '../../code/function-scopes';
import type { ParsedCode } from '../../code/parsed-code';
import type { Construct, Span } from '../../code/syntax-facts';
import { mentions } from '../../code/variables';
import { quoteEach, quoteWritesAndTests } from '../../evidence/quotations';
import { whenPhrase } from '../../wording/code-phrases';
import { NAMES } from '../lexicon';
import { isCryptic } from '../shared/early-exits';
import { each, type Topic } from '../topic';

/** In lines. */
const LONGEST_SITE = 15;

export const firstMatch: Topic = {
  id: 'loop.first-match',
  finds: 'A loop over items that ends at the first match, and keeps it.',
  why: 'If several can match, their order decides the result.',
  tier: 'detail',
  isPlainWhenShort: true,
  keyPrefix: 'search',
  en: {
    ask: '{fn} leaves a loop as soon as {when}. Can a later item match as well, and would it matter if that one were taken?',
    hint: 'Try it with two matches, in each order.',
  },
  zh: {
    ask: '一旦 {when}，{fn} 就退出循环。后面还可能有同样符合的项吗？如果取到的是那一项，有区别吗？',
    hint: '设想有两个符合的，两种先后顺序各试一次。',
  },
  examples: {
    python: `
      def pick(rows):
          for row in rows:
              if row.is_ready(): return row`,
  },
  find: each('loop', (file, loop) => {
    const { code } = file;
    const last = statementsOf(code, loop.body).at(-1);
    const check = last && code.opening(last, 'if');
    const exit = check && exitOf(code, check.then);
    if (!loop.source || !check || check.tag === 'value' || (exit?.way !== 'break' && exit?.way !== 'return'))
      return undefined;
    if (exit.way === 'break' && isCountedLoop(loop)) return undefined;
    const condition = conditionText(code, check);
    const results = [...code.within(check.then, 'assign'), ...code.within(check.then, 'return')];
    const compares = code.within(check.condition, 'compare');
    // Which item matched makes no difference to a yes or no, to a flag, or where the item must be one literal.
    const isAnyMatchAlike =
      results.some(({ value }) => literalKind(code, value) === 'boolean') ||
      (results.length === 0 && isPath(condition)) ||
      compares.some(
        ({ left, right }) => literalKind(code, right) === 'string' && isName(code.source(left)),
      ) ||
      !keepsMatch(code, loop, check.then);
    if (isAnyMatchAlike || isCryptic(code, check.condition) || NAMES.interruption.isIn(condition))
      return undefined;
    const items = code.inline(loop.source);
    return {
      site: code.lineOf(loop.to) - code.lineOf(loop.from) < LONGEST_SITE ? loop : check,
      body: loop.body,
      identity: [items, condition],
      slots: { when: whenPhrase(code, check) },
      routineWhen: {
        'a key is taken to be unique': compares.some(
          (compare) => compare.tag === 'equal' && !comparesWithNothing(code, compare),
        ),
      },
      evidence: () => [
        ...quoteEach(file, 'afterLoop', statementAt(code, loop)?.after ?? [], 1),
        ...quoteWritesAndTests(file, items, loop),
      ],
    };
  }),
};

/** If nothing that the round knew outlives it, any match would do. */
function keepsMatch(code: ParsedCode, loop: Construct<'loop'>, onMatch: Span): boolean {
  if (!loop.item) return true;
  const locals = ownIn(code, { from: loop.body.from, to: onMatch.from }, 'assign').map(
    ({ target }) => target,
  );
  const later = exitOf(code, onMatch)?.way === 'break' ? [onMatch, restOfScope(code, loop)] : [onMatch];
  return [loop.item, ...locals]
    .flatMap((known) => pathsIn(code, known))
    .some((name) => later.some((span) => mentions(code, span, code.source(name))));
}
