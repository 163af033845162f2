import type { Dialect } from './dialect';
import type { Placed } from './formatting';
import type { Token } from './tokens';

/**
 * Whether the parentheses at `open` and `close` can go without a change of meaning: all that is directly
 * `inside` binds more tightly than what is on either side. In doubt they stay.
 */
export function isRedundant(
  code: readonly Placed[],
  open: number,
  close: number,
  inside: readonly Token[],
  dialect: Dialect,
): boolean {
  if (inside.length === 0) return false;
  const previous = code[open - 1]?.token ?? ';';
  const next = code[close + 1];
  if (next?.token === '=>' && inside.length === 1) return true;

  const isCall = !BINDING.has(previous) && !(code[open]?.startsLine && dialect.traits.has('python'));
  if (isCall) return false;
  if (inside[0] === '<' && inside.at(-1) === '>') return true;

  const left = BINDING.get(previous)?.outside ?? STATEMENT;
  const right = bindingAfter(next);
  const weakest = inside.reduce((least, token) => Math.min(least, bindingInside(token)), VALUE);
  if (weakest === LIST) {
    const endsStatement = !next || (next.startsLine && !/^[)\]}]$/.test(next.token)) || next.token === ':';
    return dialect.traits.has('python') && left === STATEMENT && right === STATEMENT && endsStatement;
  }
  // After `in`, a loop takes any expression but a test of membership does not.
  if (previous === 'in' && next?.token !== ':' && weakest <= COMPARISON) return false;
  return weakest === VALUE || (weakest > left && weakest > right);
}

function bindingInside(token: Token): number {
  const isOperand = /^[\w$".]|^\?\.$/.test(token);
  return BINDING.get(token)?.inside ?? (isOperand ? VALUE : UNKNOWN_OPERATOR);
}

function bindingAfter(next: Placed | undefined): number {
  if (!next || /^[)\]};:]$/.test(next.token)) return STATEMENT;
  if (/^[([.]$|^\?\.$/.test(next.token)) return VALUE;
  if (next.token === '=' || next.token === 'for') return STATEMENT;
  return BINDING.get(next.token)?.beside ?? (next.startsLine ? STATEMENT : VALUE);
}

const STATEMENT = 0;
const LIST = 1;
const UNKNOWN_OPERATOR = 4;
const COMPARISON = 7;
const VALUE = 12;

/** How tightly a token binds inside the parentheses, before them, and after them. */
interface Binding {
  readonly inside: number;
  readonly outside: number;
  readonly beside: number;
}

/** Where languages or uses disagree, a token is weak inside and strong outside. */
const LEVELS: readonly (readonly [tokens: string, inside: number, outside: number, beside?: number])[] = [
  ['return throw import elif while with del except case ;', VALUE, STATEMENT],
  ['( [ { assert', VALUE, LIST],
  [',', LIST, LIST],
  ['for yield :=', STATEMENT, STATEMENT],
  ['= += -= *= /= %= |= &= ^=', 2, STATEMENT, 2],
  ['=> -> lambda :', 2, LIST, 2],
  ['if', 3, 2, 3],
  ['? else', 3, 3],
  ['in', 7, STATEMENT, 7],
  ['|| or ??', 4, 4],
  ['&& and', 5, 5],
  ['not', 6, 6, 7],
  ['== != === !== <= is instanceof', 7, 8],
  ['as satisfies', 4, 8],
  ['| & ^ <', 4, 10],
  ['+', 9, 9],
  ['-', 9, 10, 9],
  ['* / %', 10, 10],
  ['** ~ await typeof new ++ --', 11, 11],
];

const BINDING = new Map<Token, Binding>(
  LEVELS.flatMap(([tokens, inside, outside, beside = outside]) =>
    tokens.split(' ').map((token) => [token, { inside, outside, beside }] as const),
  ),
);
