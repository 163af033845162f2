import type { Dialect } from './dialect';
import { splitLine, type LinePart, type LexerState } from './line-parts';

/**
 * A word or an operator as written, a whole string after a double quote, or a word of a comment after a
 * space. So a line that is commented out has none of its former tokens.
 */
export type Token = string;

/** A token that is not part of a comment. */
export interface CodeToken {
  readonly token: Token;
  readonly startsStatement: boolean;
}

const CODE = /[\w$]+|[=!]==?|=>|->|&&|\|\||\?\?|\?\.|\*\*|\+\+|--|[-+*/%&|^<>:]=|\S/g;
const PROSE = /\w+|\S/g;

export function tokensOf(line: string, above: LexerState, dialect: Dialect): Token[] {
  const tokens: Token[] = [];
  for (const part of splitLine(line, above, dialect).parts) {
    if (part.kind === 'string') tokens.push(stringToken(part, dialect));
    else if (part.kind === 'comment') for (const word of wordsOf(part)) tokens.push(` ${word}`);
    else for (const token of part.text.match(CODE) ?? []) tokens.push(plainNumber(token));
  }
  return tokens;
}

export function isComment(token: Token): boolean {
  return token.startsWith(' ');
}

function stringToken({ text, opening }: LinePart, dialect: Dialect): Token {
  const isEither = dialect.traits.has('either-quote') && /^["']/.test(opening);
  return isEither
    ? `"${text.replace(/\\(['"])|\\\\/g, (all, quote?: string) => quote ?? all)}`
    : `"${opening}${text}`;
}

/** Leaves out what begins each line of a comment, so that a comment can be wrapped anew. */
function wordsOf({ text, opening, closing }: LinePart): string[] {
  const words: string[] = (opening ? text : text.replace(/^\s*\*(?!\S)/, '')).match(PROSE) ?? [];
  if (opening.length > 1 && !/^(\/\/|--)/.test(opening)) words.unshift('<<');
  if (closing) words.push('>>');
  return words;
}

function plainNumber(token: string): string {
  return token < ':' && token >= '0' ? token.toLowerCase() : token;
}
