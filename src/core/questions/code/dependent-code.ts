import type { Span } from './syntax-facts';
import type { AnalyzedFile } from './analyzed-file';
import type { Code } from './parsed-code';
import { briefly, isLogging, lastName } from './expressions';
import { exitOf, placeOf } from './control-flow';
import { fieldWriteIn, isInCondition, mentions } from './variables';
import { ownIn } from './function-scopes';
import { spanning } from './spans';

/** What a check stands in front of: code that works on the tested value, or a field in which it is kept. */
export type Stake = { readonly use: string } | { readonly store: string };

const PATH = /(?<![\w.$#])[a-z_$#][\w$#]*(?:\.[A-Za-z_$#][\w$#]*)*\(?/g;
const NOT_A_VALUE =
  /^(self|this|cls|not|and|or|in|is|let|ref|mut|as|await|typeof|instanceof|nil|null|undefined|true|false|ok|err|_)$/;
const MEASURES = /\blen\(|\.length\b|[sS]ize\b/;
/** Calls that take any value without complaint, so that nothing is at stake in them. */
const HARMLESS =
  /^(len|str|repr|bool|type|isinstance|getattr|hasattr|format|Sprintf|String|toString|to_string|clone|into|as_\w+|append|push|add|get|list|tuple|iter|size|length|min|max|StringBuilder|split|strip|trim|lower|upper|toLowerCase|toUpperCase|replace)$/;

/** The first thing among the statements that depends on a value that the condition tests. */
export function stakeOf(file: AnalyzedFile, condition: Span, statements: readonly Span[]): Stake | undefined {
  const { code } = file;
  const rest = spanning(statements);
  const writes = ownIn(code, rest, 'assign');
  const names = valuesIn(code, condition);
  const isTested = (span: Span): boolean =>
    names.some(
      (name) =>
        mentions(code, span, name) &&
        !writes.some((write) => write.to <= span.from && code.source(write.target) === name),
    );
  const calls = ownIn(code, rest, 'call').filter((call) => !HARMLESS.test(code.source(call.name)));
  // What looking up a missing key, or a position past the end, does is no question.
  const indexes = ownIn(code, rest, 'index').filter(
    ({ container }) =>
      !code.source(condition).endsWith(` in ${code.source(container)}`) &&
      !MEASURES.test(code.source(condition)),
  );
  // Past another way out that tests the same value, the case may never arrive.
  const nextCheck = ownIn(code, rest, 'if').find(
    (check) => exitOf(code, check.then) !== undefined && isTested(check.condition),
  );
  const [use] = [...calls, ...indexes]
    .filter((step) => step.from < (nextCheck?.from ?? Infinity))
    .filter(
      (step) => isTested(step) && !isAside(code, step) && (code.around(step, 'if')?.from ?? -1) < rest.from,
    )
    .sort((a, b) => a.from - b.from)
    .flatMap((step) => briefly(code, step) ?? [])
    // The check has already taken that step, and come to no harm.
    .filter((step) => !code.inline(condition).includes(step));
  if (use !== undefined) return { use };
  const kept = statements
    .flatMap((statement) => fieldWriteIn(file, statement) ?? [])
    .find(({ value, tag }) => !tag && value && names.includes(code.source(value)) && isTested(value));
  return kept && { store: code.source(kept.target) };
}

/** The variables and fields that an expression reads. */
function valuesIn(code: Code, expression: Span): string[] {
  return Array.from(code.source(expression).matchAll(PATH)).flatMap(({ 0: text, index }) => {
    const from = expression.from + index;
    const path = text.replace(/\.?[\w$#]+\($|\.length$/, '');
    const isConstant = /^_*[A-Z][A-Z\d_]+$/.test(lastName(path));
    const isProse = code.around({ from, to: from + 1 }, 'literal') !== undefined;
    // In `table.has(key)` it is the key that is tested.
    const isAsked = text.endsWith('(') && /[a-z]/.test(code.text.charAt(from + text.length));
    return path === '' || isAsked || isConstant || isProse || NOT_A_VALUE.test(path) ? [] : [path];
  });
}

/** In a message or in a further check. */
function isAside(code: Code, step: Span): boolean {
  return (
    code.around(step, 'raise') !== undefined ||
    code.around(step, 'assert') !== undefined ||
    code.around(step, 'finally') !== undefined ||
    isInCondition(code, step) ||
    / \? | if /.test(code.source(placeOf(code, step)?.statement ?? step).split('\n')[0] ?? '') ||
    code.allAround(step, 'call').some((call) => isLogging(code, call))
  );
}
