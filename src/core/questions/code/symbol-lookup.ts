import type { OutlineSymbol } from '../../outline/outline';
import { perFile, type AnalyzedFile } from './analyzed-file';
import type { ParsedCode } from './parsed-code';
import { SpanIndex } from './span-index';
import type { Span } from './syntax-facts';

/** The innermost function or type that holds the span. */
export function symbolOf(file: AnalyzedFile, span: Span): OutlineSymbol | undefined {
  return indexOf(file).around(span)?.symbol;
}

/** The innermost named function that holds the span. */
export function functionOf(file: AnalyzedFile, span: Span): OutlineSymbol | undefined {
  return symbolsAround(file, span).find(({ kind }) => kind === 'function');
}

/** The functions and types that hold the span, innermost first. */
export function symbolsAround(file: AnalyzedFile, span: Span): OutlineSymbol[] {
  return indexOf(file)
    .allAround(span)
    .map(({ symbol }) => symbol);
}

/** The symbol's lines, without other code that shares them. Keywords before it and a comment after it are its own. */
export function extentOf(code: ParsedCode, { range, span }: OutlineSymbol): Span {
  const lines = code.spanOf(range);
  if (!span) return lines;
  const comment = code.around({ from: lines.to - 2, to: lines.to - 1 }, 'comment');
  const after = { from: span.to, to: comment?.from ?? lines.to };
  return {
    from: /^[\w\s]*$/.test(code.source({ from: lines.from, to: span.from })) ? lines.from : span.from,
    to: /^[\s;,)]*$/.test(code.source(after)) ? lines.to : span.to,
  };
}

/** From the symbol's start to the end of its signature's last line. */
export function headingOf(code: ParsedCode, symbol: OutlineSymbol): Span {
  const { from, to } = extentOf(code, symbol);
  return { from, to: Math.min(to, code.spanOf({ start: symbol.range.start, end: symbol.signatureEnd }).to) };
}

/** The first symbol that starts on each line. */
export const firstOnLines = perFile(
  ({ outline }) => new Map(outline.toReversed().map((symbol) => [symbol.range.start, symbol])),
);

const indexOf = perFile(
  ({ code, outline }) => new SpanIndex(outline.map((symbol) => ({ ...extentOf(code, symbol), symbol }))),
);

/** The qualified name of what holds the span, or '' at the top of the file. */
export function holderName(file: AnalyzedFile, span: Span): string {
  return symbolOf(file, span)?.qualifiedName ?? '';
}
