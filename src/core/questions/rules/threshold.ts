import type { Code } from '../code/parsed-code';
import { isConstantName, isPath, lastName, literalKind, operatorOf, wordsOf } from '../code/expressions';
import { isInCondition, usesOf } from '../code/variables';
import { scopeOf } from '../code/function-scopes';
import { encloses } from '../code/spans';
import { codeClues, messageClue, nameClues, type Clue } from '../evidence/quotations';
import type { Construct, Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';
import { isSwitch } from './routine';

const LIMIT_WORDS = new Set([
  'max',
  'maximum',
  'min',
  'minimum',
  'limit',
  'threshold',
  'ratio',
  'timeout',
  'deadline',
  'budget',
  'quota',
  'interval',
  'ttl',
  'retries',
]);
/** Smaller whole numbers count the parts of something, and are not a choice. */
const SMALLEST_CHOICE = 5;
/** The edges of ASCII and of a byte, which nobody chose. */
const WIDTHS = new Set([127, 128, 255]);

/** The range of a type is given, and nobody chose it. */
const TYPE_BOUND =
  /[.:](M(ax|in)(U?[iI]nt\d*|Float\d+|ASCII|Rune)|M(AX|IN)(_VALUE|_SAFE_INTEGER)?|maxsize)$|^(255|65535)$/;

/** Limits: where one is compared, and where one is chosen. */
export const thresholds: Rule = (file, span) => [
  ...file.code.within(span, 'compare').flatMap((compare) => comparisonAt(file, compare) ?? []),
  ...file.code.within(span, 'assign').flatMap((assign) => constantAt(file, assign) ?? []),
];

function comparisonAt(file: AnalyzedFile, compare: Construct<'compare'>): Finding | undefined {
  const { code } = file;
  if (!/^[<>]=?$/.test(operatorOf(code, compare)) || !isInCondition(code, compare)) return undefined;
  const limit = [compare.right, compare.left].find(
    (side) => isChosenNumber(code, side) || namesLimit(code.inline(side)),
  );
  const other = limit === compare.right ? compare.left : compare.right;
  const loop = code.around(compare, 'loop');
  // In a loop's own condition, a counter or a local only marks the end of the data.
  const isBound =
    loop &&
    !encloses(loop.body, compare) &&
    (loop.tag === 'count' || /^[a-z_]\w*$/.test(code.inline(limit ?? compare)));
  if (!limit || literalKind(code, other) || isBound) return undefined;
  const slots = { test: code.inline(compare), limit: code.inline(limit), value: code.inline(other) };
  const branch = code.around(compare, 'if');
  const body = branch && encloses(branch.condition, compare) ? branch.then : undefined;
  const isRecord =
    body && code.within(body, 'assign').some(({ target }) => code.inline(target) === slots.limit);
  if (
    isRecord === true ||
    (slots.limit === 'limit' && /^(pos|position|index|offset|\w)\b/.test(slots.value)) ||
    isLimitName(slots.value) ||
    isSwitch(lastName(slots.value)) ||
    TYPE_BOUND.test(slots.limit) ||
    /^(_*(max|min)_*|0x.*)$/.test(slots.limit) ||
    isEndOfRange(code, compare, slots.value)
  ) {
    return undefined;
  }
  return {
    topic: literalKind(code, limit) ? 'threshold.number' : 'threshold.limit',
    site: compare,
    body,
    slots,
    weight: 35,
    identity: [slots.test],
    clues: () => [
      ...(body ? messageClue(file, body) : []),
      ...nameClues(file, slots.limit, compare),
      ...nameClues(file, slots.value, compare),
    ],
  };
}

/** Whether a side is a limit that someone sets, which could as well be one higher. */
export function comparesWithLimit(code: Code, { left, right }: Construct<'compare'>): boolean {
  return [left, right].some((side) => namesLimit(code.inline(side)));
}

function constantAt(file: AnalyzedFile, assign: Construct<'assign'>): Finding | undefined {
  const { code } = file;
  if (!assign.value || literalKind(code, assign.value) !== 'number' || scopeOf(code, assign)) {
    return undefined;
  }
  const name = code.inline(assign.target);
  const isTunable =
    isLimitName(name) ||
    (isConstantName(name) && wordsOf(name).some((word) => /^(size|delay|count|depth)$/.test(word)));
  if (!isTunable || Math.abs(Number(code.inline(assign.value))) <= 1) return undefined;
  const slots = { name, value: code.inline(assign.value) };
  const clues = (): Clue[] =>
    codeClues(
      file,
      'used',
      usesOf(code, name).filter((use) => !encloses(assign, use)),
      3,
    );
  return { topic: 'threshold.constant', site: assign, slots, weight: 44, identity: [name], clues };
}

function isChosenNumber(code: Code, span: Span): boolean {
  if (literalKind(code, span) !== 'number') return false;
  const value = Math.abs(Number(code.source(span).replace(/_|(?<!x.*)[lLfF]$/g, '')));
  if (WIDTHS.has(value)) return false;
  return value >= SMALLEST_CHOICE || !Number.isInteger(value);
}

function isLimitName(text: string): boolean {
  return isPath(text) && wordsOf(lastName(text)).some((word) => LIMIT_WORDS.has(word));
}

/** `low <= c && c <= high` names a class of values, such as the digits, and not a limit. */
export function isEndOfRange(code: Code, compare: Construct<'compare'>, value: string): boolean {
  const pair = code.around(compare, 'and');
  const ends = pair ? code.within(pair, 'compare').filter((end) => /^[<>]/.test(operatorOf(code, end))) : [];
  return ends.filter(({ left, right }) => [code.inline(left), code.inline(right)].includes(value)).length > 1;
}

/** A limit by itself, or in a sum or product. A configured size is one too, unlike the size of some data. */
function namesLimit(expression: string): boolean {
  const terms = expression.split(/ [-+*] /);
  return terms.some(
    (term) =>
      (isLimitName(term) && (terms.length === 1 || term.includes('.') || isConstantName(term))) ||
      /^(self|this)\.[\w.]+(_s|S)ize$/.test(term),
  );
}
