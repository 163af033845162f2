import type { Code } from '../code/parsed-code';
import { briefly, isConstantName, literalKind, operatorOf } from '../code/expressions';
import { exitOf } from '../code/control-flow';
import { mentions } from '../code/variables';
import { scopeOf } from '../code/function-scopes';
import { encloses } from '../code/spans';
import { messageClue, nameClues } from '../evidence/quotations';
import type { Construct, Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';
import { comparesWithLimit, isEndOfRange } from './threshold';

/** Of a measurement, one unit more or less is of no consequence. */
const MEASURED =
  /time|deadline|millis|ratio|now\b|width|height|version|score|maxsize|water|debug|verbos|\d\.\d|\de-|\*|\d\d/i;
/** Room that is made once too often costs nothing but room. */
const ALLOCATES = /\bmake\(|\bnew \w*Array|copyOf\(|\.re(serve|size)\(/;
/** A position or a count that is held against the end of its own list. */
const INDEX_BOUND = /^(i|j|idx|index|size) [<>]=? .*(len|size|num)/i;
const BY_ONE = /(?<![\w.])([a-z_][\w.]*|[\w.]+\([^()]*\)) ?([-+] ?1)(?![\w.])/;
/** A count less one is a last position, and a depth or a line plus one is the next. */
const COUNTS = /len\b|length|size|depth|level|count|line|indent|attempt/i;

/** Places where code could be off by one. */
export const edges: Rule = (file, span) => [
  ...file.code.within(span, 'compare').flatMap((compare) => tieAt(file, compare) ?? []),
  ...file.code.within(span, 'index').flatMap((index) => sliceAt(file, index) ?? []),
  ...file.code.within(span, 'assign').flatMap((write) => positionAt(file, write) ?? []),
];

/** A comparison that has taken a side on equal values. */
function tieAt(file: AnalyzedFile, compare: Construct<'compare'>): Finding | undefined {
  const { code } = file;
  const operator = operatorOf(code, compare);
  const branch = /^[<>]=?$/.test(operator) ? code.around(compare, 'if') : undefined;
  const test = branch && encloses(branch.condition, compare) ? briefly(code, compare) : undefined;
  const scope = scopeOf(code, compare);
  if (!branch || !scope || test === undefined || MEASURED.test(test) || INDEX_BOUND.test(test))
    return undefined;
  const [left, right] = [code.inline(compare.left), code.inline(compare.right)];
  // Against a fixed value, the case is that value. A refusal's message has said which side it is on.
  const isFixed =
    [compare.left, compare.right].some((side) => literalKind(code, side)) || isConstantName(right);
  if (isFixed || exitOf(code, branch.then)?.way === 'raise') return undefined;
  if (
    comparesWithLimit(code, compare) ||
    isEndOfRange(code, compare, left) ||
    isSettled(code, compare, scope)
  )
    return undefined;
  // Where one of the two is only taken for the other, a tie comes out the same either way.
  const isClamp = code
    .within(branch.then, 'assign')
    .some(
      ({ value }) =>
        value &&
        [left, right].some((side) => code.inline(value) === side || code.inline(value).endsWith(`:${side}]`)),
    );
  if (isClamp || ALLOCATES.test(code.source(branch.then))) return undefined;
  return {
    topic: 'threshold.tie',
    site: compare,
    body: branch.then,
    slots: { test, other: operator.length === 1 ? `${operator}=` : operator.charAt(0) },
    weight: 42,
    identity: [test],
    clues: () => [
      ...messageClue(file, branch.then),
      ...nameClues(file, right, compare),
      ...nameClues(file, left, compare),
    ],
  };
}

/** The position is then used as an index, or the function compares the same two values again. */
function isSettled(code: Code, compare: Construct<'compare'>, scope: Span): boolean {
  const sidesOf = ({ left, right }: Construct<'compare'>): string =>
    [code.source(left), code.source(right)].sort().join();
  return (
    code.within(scope, 'index').some(({ key }) => code.source(key) === code.source(compare.left)) ||
    code.within(scope, 'compare').some((other) => other !== compare && sidesOf(other) === sidesOf(compare))
  );
}

/** `text[at + 1:]`, but not `text[at:at + 1]`, which is one item. */
function sliceAt(file: AnalyzedFile, index: Construct<'index'>): Finding | undefined {
  const ends = file.code.source(index.key).split(/:|\.\./);
  const [start = '', end = ''] = ends.map((each) => each.replaceAll(' ', ''));
  if (ends.length !== 2 || end === `${start}+1`) return undefined;
  // Beside `text[:at]`, it plainly steps over one item.
  const near = file.code.source(scopeOf(file.code, index) ?? index);
  return near.includes(`:${start.replace(/\+1$/, '')}]`) ? undefined : shiftAt(file, index.key, index);
}

/** `start = end + 1`, but not a counter's own step. */
function positionAt(file: AnalyzedFile, write: Construct<'assign'>): Finding | undefined {
  const { code } = file;
  const { target, value } = write;
  if (!value || !BY_ONE.test(code.source(value)) || code.within(write, 'index').length > 0) return undefined;
  // In a formula or among arguments, it is seldom a position.
  if (/[*/%]|\(.*[-+] ?1.*\)/.test(code.source(value))) return undefined;
  if (code.within(value, 'call').length > 0 && !/find|index/i.test(code.source(value))) return undefined;
  return mentions(code, value, code.source(target)) ? undefined : shiftAt(file, value, write);
}

function shiftAt(file: AnalyzedFile, expression: Span, site: Span): Finding | undefined {
  const { code } = file;
  const [, base = '', operand] = BY_ONE.exec(code.source(expression)) ?? [];
  const text = operand === undefined ? undefined : briefly(code, site);
  if (operand === undefined || text === undefined || COUNTS.test(text) || !scopeOf(code, site))
    return undefined;
  // With two, the question could mean either.
  if (text.split(operand).length > 2) return undefined;
  if (code.within(expression, 'text').some((part) => BY_ONE.test(code.source(part)))) return undefined;
  return {
    topic: 'threshold.shift',
    site,
    slots: { code: text, operand },
    weight: 41,
    identity: [text],
    clues: () => nameClues(file, base, site),
  };
}
