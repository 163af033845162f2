import type { Dialect } from './dialect';
import { followsValue, isRedundant } from './redundant-parentheses';
import { isComment, type CodeToken, type Token } from './tokens';

export interface TokenLine {
  readonly tokens: readonly Token[];
  readonly startsStatement: boolean;
}

interface Bracket {
  readonly at: number;
  /** The indexes of the tokens directly inside the brackets. */
  readonly inside: number[];
}

const OPENERS = new Set('([{');
const CLOSERS = new Set(')]}');

/** The lines' tokens without those that a formatter adds and removes at will. */
export function withoutFormatting(lines: readonly TokenLine[], dialect: Dialect): Token[][] {
  if (!dialect.traits.has('expressions')) return lines.map(({ tokens }) => [...tokens]);
  const code: CodeToken[] = [];
  for (const { tokens, startsStatement } of lines) {
    for (const [at, token] of tokens.entries()) {
      const isContinuation = token === '\\' && at === tokens.length - 1;
      if (!isComment(token) && !isContinuation)
        code.push({ token, startsStatement: startsStatement && at === 0 });
    }
  }
  const optional = optionalPlaces(code, dialect);
  let place = 0;
  return lines.map(({ tokens }) =>
    tokens.flatMap((token, at) => {
      if (isComment(token)) return token;
      if ((token === '\\' && at === tokens.length - 1) || optional.has(place++)) return [];
      return dialect.traits.has('javascript') && isQuotedKey(code, place - 1) ? token.slice(1) : token;
    }),
  );
}

function optionalPlaces(code: readonly CodeToken[], dialect: Dialect): Set<number> {
  const optional = new Set<number>();
  const open: Bracket[] = [];
  const tokenAt = (at: number): Token => code[at]?.token ?? '';

  for (const [at, { token }] of code.entries()) {
    if (CLOSERS.has(token)) {
      const bracket = open.pop();
      if (!bracket) continue;
      if (isLoneElement(code, bracket, dialect)) optional.delete(at - 1);
      const operators = bracket.inside.filter((place) => !optional.has(place)).map(tokenAt);
      if (
        token === ')' &&
        tokenAt(bracket.at) === '(' &&
        isRedundant(code, bracket.at, at, operators, dialect)
      ) {
        optional.add(bracket.at).add(at);
        // The tokens in the dropped parentheses are now directly inside the enclosing brackets.
        const outer = open.at(-1);
        if (outer) for (const place of bracket.inside) outer.inside.push(place);
      }
      continue;
    }
    open.at(-1)?.inside.push(at);
    if (OPENERS.has(token)) open.push({ at, inside: [] });
    else if (token === ',' && (CLOSERS.has(tokenAt(at + 1)) || tokenAt(at + 1) === '>')) optional.add(at);
    else if (dialect.traits.has('javascript')) {
      // The empty parts of a `for` loop's head are told apart by their semicolons.
      const isTerminator = token === ';' && tokenAt(at - 1) !== '(' && tokenAt(at + 1) !== ')';
      if (isTerminator || (token === '|' && /^(?:[=:(<[,]|=>|as|in|extends)$/.test(tokenAt(at - 1))))
        optional.add(at);
    }
  }
  return optional;
}

/** Whether a comma at the end of these brackets would make a tuple of one: `(a,)` or `b[a,]`. */
function isLoneElement(code: readonly CodeToken[], { at, inside }: Bracket, dialect: Dialect): boolean {
  if (!dialect.traits.has('python')) return false;
  if (inside.filter((place) => code[place]?.token === ',').length !== 1) return false;
  return code[at]?.token === (followsValue(code, at) ? '[' : '(');
}

function isQuotedKey(code: readonly CodeToken[], at: number): boolean {
  return (
    code[at + 1]?.token === ':' &&
    /^[{,]$/.test(code[at - 1]?.token ?? '') &&
    /^"[\w$]+$/.test(code[at]?.token ?? '')
  );
}
