import { keepOnly } from '../../changes/edits';
import { isPartOfCondition, isYesOrNo } from '../../code/conditions';
import { restOfScope } from '../../code/control-flow';
import { looksInsideFirst } from '../../code/dependent-code';
import { briefly, literalKind } from '../../code/expressions';
import { scopeOf } from '../../code/function-scopes';
import { sameSpan } from '../../code/spans';
import { isInCondition } from '../../code/variables';
import { wordsOf } from '../../code/words';
import { patternTopic } from '../pattern-topic';

export const fallbackValue = patternTopic({
  id: 'guard.fallback-value',
  finds: 'A value with a fallback: `a ?? b`, `a || b` or `a or b`, outside a condition.',
  why: 'It shows that the value can be missing, and not when, or who would mind.',
  tier: 'minor',
  keyPrefix: 'fallback-value',
  en: {
    ask: '{fn} falls back on {other} where {subject} gives nothing. Suppose that it did not: in which real case is that, and what would come of it further on?',
    hint: 'Find where {subject} comes from, then follow the missing value to its first use.',
  },
  zh: {
    ask: '{subject} 没有值时，{fn} 改用 {other}。实际中它什么时候会没有值？假如没有这个后备值，之后会有什么后果？',
    hint: '先找 {subject} 从哪里来，再跟着这个缺失的值走到第一次用它的地方。',
  },
  examples: {
    python: 'def send(item): post(item.owner or ADMIN)',
    typescript: 'const send = (item) => post(item.port ?? 80);',
  },
  nearMisses: {
    python: 'def send(item): post(item.tags or [])',
    typescript: 'const isOver = (job) => job.isDone || job.isLost;',
  },
  patterns: {
    python: [
      `(boolean_operator left: [(identifier) (attribute) (subscript) (call)] @match.subject operator: "or" right: (_) @match.other) @match`,
    ],
    typescript: [
      `(binary_expression left: [(identifier) (member_expression) (subscript_expression) (call_expression)] @match.subject
        operator: ["??" "||"] right: (_) @match.other) @match`,
    ],
  },
  refine: ({ code }, { site, other }) => {
    const sides = [site.subject, site.other].flatMap((side) => side ?? []);
    // An empty fallback only keeps the type, and a condition has a topic of its own.
    const isFallback =
      wordsOf(other).length > 0 &&
      literalKind(code, site.other) !== 'nothing' &&
      !isInCondition(code, site) &&
      sides.every((side) => briefly(code, side) !== undefined && !isYesOrNo(code, side));
    if (!isFallback || !scopeOf(code, site) || isPartOfCondition(code, site)) return undefined;
    const write = code.around(site, 'assign');
    const name = write?.value && sameSpan(write.value, site) ? code.source(write.target) : '';
    const isOpened =
      /^\)[.[(]/.test(code.text.slice(site.to, site.to + 2)) &&
      !/\w\($/.test(code.text.slice(site.from - 2, site.from));
    return {
      obviousWhen: {
        'the next use of the missing value would plainly fail':
          isOpened || looksInsideFirst(code, name, restOfScope(code, site)),
      },
    };
  },
  change: ({ code }, { site }) => site.subject && keepOnly(code, site, site.subject),
});
