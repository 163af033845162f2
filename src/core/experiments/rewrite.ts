import { firstLineOfCode, type OutlineSymbol } from '../outline/outline';
import type { LineRange } from '../text/line-range';
import { dedent, isBlank, linesIn, normalize, trimBlank } from '../text/lines';
import type { Change } from './change';

const DECORATOR = /^\s*(?:@|#\[)/;
const CLOSING_LINE = /^\s*\}[\s,;)]*$/;

/** The reader's text in the function's place, if it is a whole definition and if it is only the body. */
export function placesForRewrite(
  lines: readonly string[],
  symbol: OutlineSymbol,
  text: string,
): { whole: Change; body: Change } {
  const { name, range, signatureEnd } = symbol;
  const written = reindented(codeIn(text), stepOfBody(lines, symbol));
  const own = linesIn(lines, { start: range.start, end: signatureEnd });
  const signature = own.findIndex((line) => line.includes(name) && !DECORATOR.test(line));
  // Decorators that the reader left out stay as they are.
  const start = range.start + (DECORATOR.test(written[0] ?? '') ? 0 : Math.max(0, signature));
  const inPlace = (from: number, end: number): Change => {
    const indentation = indentationAt(lines, trimBlank(lines, { start: from, end })?.start ?? from);
    const after = written.map((line) => (isBlank(line) ? '\n' : `${indentation}${line}\n`)).join('');
    return { start: from, end, after };
  };
  return {
    whole: inPlace(start, range.end),
    body: inPlace(signatureEnd + 1, isClosed(lines, range) ? range.end - 1 : range.end),
  };
}

/** The function without its body, for the reader to fill in. The body's line is the last, or the one before the brace. */
export function emptyFunction(
  lines: readonly string[],
  symbol: OutlineSymbol,
): { text: string; bodyLine: number } {
  const { range, signatureEnd } = symbol;
  const signature = dedent(linesIn(lines, { start: range.start, end: signatureEnd }));
  const step = stepOfBody(lines, symbol) ?? '';
  const closing = isClosed(lines, range) ? dedent(linesIn(lines, { start: range.end, end: range.end })) : [];
  return { text: [...signature, step, ...closing].join('\n'), bodyLine: signature.length + 1 };
}

/** The function, to set beside a rewrite. Its docstring would fill the screen, unless the reader wrote one too. */
export function codeToCompare(lines: readonly string[], symbol: OutlineSymbol, rewrite: string): string[] {
  const { range, signatureEnd } = symbol;
  const start = /"""|'''/.test(rewrite) ? signatureEnd + 1 : firstLineOfCode(lines, symbol);
  return [
    ...linesIn(lines, { start: range.start, end: signatureEnd }),
    ...linesIn(lines, { start, end: range.end }),
  ];
}

function isClosed(lines: readonly string[], { start, end }: LineRange): boolean {
  return CLOSING_LINE.test(lines[end - 1] ?? '') && indentationAt(lines, end) === indentationAt(lines, start);
}

/** What is in the text's first code fence, or else all of it, without its margin. */
function codeIn(text: string): string[] {
  const all = normalize(text);
  const lines = (/^[ \t]*```.*\n([^]*?)^[ \t]*```/m.exec(all)?.[1] ?? all).split('\n');
  const range = trimBlank(lines, { start: 1, end: lines.length });
  return range ? dedent(linesIn(lines, range)) : [];
}

/** With the file's own step, lines that the reader got right are no part of the change. Uneven indentation stays as it is. */
function reindented(lines: readonly string[], step: string | undefined): readonly string[] {
  const own = stepIn(lines);
  if (!own || !step) return lines;
  const levels = lines.map((line) => line.search(/\S/) / own.length);
  const isEven = lines.every((line, at) => isBlank(line) || Number.isInteger(levels[at]));
  return isEven
    ? lines.map((line, at) => (isBlank(line) ? '' : step.repeat(levels[at] ?? 0) + line.trimStart()))
    : lines;
}

/** A long signature may be aligned to its bracket, so only the body tells. */
function stepOfBody(lines: readonly string[], { range, signatureEnd }: OutlineSymbol): string | undefined {
  return stepIn(dedent(linesIn(lines, range)).slice(signatureEnd - range.start + 1));
}

/** The indentation of the first line that has any. */
function stepIn(lines: readonly string[]): string | undefined {
  return lines.map((line) => /^\s+(?=\S)/.exec(line)?.[0]).find(Boolean);
}

function indentationAt(lines: readonly string[], line: number): string {
  return /^\s*/.exec(lines[line - 1] ?? '')?.[0] ?? '';
}
