import type { Span } from '../../../core/questions/code/syntax-facts';

/** How many tokens before a failure a gap may start. */
const MOST_TOKENS_BEFORE = 10;
/** A piece is a token, or a pair of brackets with what they hold. */
const MOST_PIECES = 4;
const TOKEN = /[\p{L}\p{N}_$]+|"""|'''|(["'])(?:\\.|(?!\1)[^\\\n])*\1|[-=]>|\S/gu;
const CLOSERS = new Map(Object.entries({ '(': ')', '[': ']', '{': '}', '<': '>' }));

type Token = Span & { readonly text: string };

/**
 * What might be left out of the window to get past a failure, in rounds from the least harmful: a few tokens of one
 * line, then the same with braces or line breaks, then all that a pair of brackets holds, then a line.
 */
export function gapCandidates(text: string, window: Span, failure: number): Span[][] {
  const tokens = Array.from(text.slice(window.from, window.to).matchAll(TOKEN), ({ 0: token, index }) => ({
    text: token,
    from: window.from + index,
    to: window.from + index + token.length,
  }));
  const passed = tokens.filter(({ to }) => to <= failure);
  const runs = tokens
    .slice(Math.max(0, passed.length - MOST_TOKENS_BEFORE), passed.length + 1)
    .flatMap((first) => runsFrom(text, tokens, first))
    .sort((a, b) => a.count - b.count || b.from - a.from);
  const isFlat = ({ from, to }: Span): boolean => !/[{\n]/.test(text.slice(from, to));
  // A body is emptied sooner than dropped, so that its function stays one.
  const contents = passed.toReversed().flatMap((opener) => {
    const closer = closerOf(tokens, opener);
    return closer && closer.from >= failure ? [{ from: opener.to, to: closer.from }] : [];
  });
  const lines = [passed.at(-1)?.from ?? failure, failure].flatMap((offset) => {
    const from = text.lastIndexOf('\n', offset) + 1;
    const line = /^[^{}\n]+$/my;
    line.lastIndex = from;
    return from >= window.from && line.test(text) && line.lastIndex <= window.to
      ? [{ from, to: line.lastIndex }]
      : [];
  });
  return [
    runs.filter(isFlat),
    [...contents.slice(0, 1), ...runs.filter((run) => !isFlat(run))],
    contents.slice(1),
    lines,
  ];
}

function runsFrom(text: string, tokens: readonly Token[], first: Token): (Span & { count: number })[] {
  const runs: (Span & { count: number })[] = [];
  for (let next: Token | undefined = first; next && runs.length < MOST_PIECES;) {
    const last: Token = closerOf(tokens, next) ?? next;
    // To leave out one of a pair would move the end of a function or of a string.
    if (last === next && /^([{}"`]|"""|''')$/.test(last.text)) break;
    runs.push({ from: first.from, to: last.to, count: tokens.indexOf(last) - tokens.indexOf(first) });
    next = tokens[tokens.indexOf(last) + 1];
    if (next && text.slice(last.to, next.from).includes('\n')) break;
  }
  return runs;
}

function closerOf(tokens: readonly Token[], opener: Token): Token | undefined {
  const closer = CLOSERS.get(opener.text);
  if (closer === undefined) return undefined;
  let depth = 0;
  return tokens
    .slice(tokens.indexOf(opener))
    .find(({ text }) => (depth += Number(text === opener.text) - Number(text === closer)) === 0);
}
