import type { Dialect } from './dialect';
import type { CodeToken, Token } from './tokens';

/**
 * Whether the parentheses at `open` and `close` can go without a change of meaning: all that is directly
 * `inside` binds more tightly than what is on either side. In doubt they stay.
 */
export function isRedundant(
  code: readonly CodeToken[],
  open: number,
  close: number,
  inside: readonly Token[],
  dialect: Dialect,
): boolean {
  const previous = tokenBefore(code, open);
  const next = code[close + 1]?.startsStatement === false ? (code[close + 1]?.token ?? ';') : ';';
  const binding = BINDING.get(previous);
  if (inside.length === 0) return false;
  if (next === '=>') return inside.length === 1;
  const isSyntax = !dialect.traits.has('python') && /^(?:if|while|for|with)$/.test(previous);
  if (!binding || isSyntax) return false;
  const isMarkup = inside[0] === '<' && inside.at(-1) === '>';
  if (isMarkup) return true;

  // These words also occur inside expressions, where they bind more tightly.
  const beginsClause =
    (previous === 'if' && tokenBefore(code, open - 1) === ';') || (previous === 'in' && next === ':');
  const left = beginsClause ? STATEMENT : binding.outside;
  const endsTarget = next === 'in' && previous === 'for';
  const right =
    endsTarget || /^(?:[)\]};:=]|for)$/.test(next) ? STATEMENT : (BINDING.get(next)?.outside ?? VALUE);
  const weakest = inside.reduce((least, token) => Math.min(least, bindingInside(token)), VALUE);
  if (weakest === LIST) {
    // A tuple needs no parentheses where it is all of a statement's value or target.
    return dialect.traits.has('python') && left === STATEMENT && (endsTarget || /^[;:=]$/.test(next));
  }
  return weakest === VALUE || (weakest > left && weakest > right);
}

/** Whether the bracket at this place calls or indexes what comes before it. */
export function followsValue(code: readonly CodeToken[], at: number): boolean {
  const previous = tokenBefore(code, at);
  return previous === 'import' || !BINDING.has(previous);
}

function tokenBefore(code: readonly CodeToken[], at: number): Token {
  return code[at]?.startsStatement ? ';' : (code[at - 1]?.token ?? ';');
}

function bindingInside(token: Token): number {
  const isOperand = /^[\w$".]|^\?\.$/.test(token);
  return BINDING.get(token)?.inside ?? (isOperand ? VALUE : UNKNOWN_OPERATOR);
}

const STATEMENT = 0;
const LIST = 1;
const UNKNOWN_OPERATOR = 4;
const VALUE = 12;

/**
 * How tightly tokens bind when inside the parentheses, and when next to them. Where languages or uses disagree,
 * a token is weak inside and strong outside.
 */
const LEVELS: readonly (readonly [tokens: string, inside: number, outside: number])[] = [
  ['return throw import elif while with del except case ;', VALUE, STATEMENT],
  ['for yield :=', STATEMENT, STATEMENT],
  ['( [ { assert', VALUE, LIST],
  [',', LIST, LIST],
  ['= += -= *= /= %= |= &= ^=', 2, STATEMENT],
  ['=> -> lambda :', 2, LIST],
  ['if ? else', 3, 3],
  ['|| or ??', 4, 4],
  ['&& and', 5, 5],
  ['not', 6, 7],
  ['== != === !== <= >= in is instanceof', 7, 8],
  ['as satisfies', 4, 8],
  ['| & ^ <', 4, 10],
  ['+', 9, 9],
  ['-', 9, 10],
  ['* / %', 10, 10],
  ['** ~ await typeof new ++ --', 11, 11],
];

const BINDING = new Map(
  LEVELS.flatMap(([tokens, inside, outside]) =>
    tokens.split(' ').map((token) => [token, { inside, outside }] as const),
  ),
);
