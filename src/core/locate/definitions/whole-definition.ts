import { withoutStubs, type Outline, type OutlineSymbol } from '../../outline/outline';
import { overlaps, type LineRange } from '../../text/line-range';
import type { Alignment } from '../align';
import { isCommentLine } from '../comment-edits';
import type { Version } from '../version';
import type { Scan } from '../scanning/scan';
import { isPreamble, preambleStart } from './heuristic-outline';

/** The definition that the range covers exactly, with or without its comments and annotations, or all of whose code after a docstring it covers. */
export function definitionCovered(
  { before, definitions }: Alignment,
  range: LineRange,
): OutlineSymbol | undefined {
  return definitions.before.find(
    (symbol) =>
      symbol.range.end === range.end &&
      range.start >= preambleStart(before.scan, symbol.range.start) &&
      (range.start <= headOf(before.scan, symbol) || isBodyAfterDocstring(before, symbol, range)),
  );
}

/** The same extent of the definition's counterpart. Among overloads, that is the one where the range's lines `landed`. */
export function counterpartRange(
  { before, after, links, definitions }: Alignment,
  symbol: OutlineSymbol,
  range: LineRange,
  landed: LineRange | undefined,
): LineRange | undefined {
  const name = definitions.counterparts.get(symbol.qualifiedName);
  // A new overload's signature can be more like the function's old one than its own is.
  const namesakes = (outline: Outline, wanted: string | undefined): Outline => {
    const all = outline.filter(({ qualifiedName }) => qualifiedName === wanted);
    return symbol.isStub ? all : withoutStubs(all);
  };
  const named = namesakes(definitions.after, name);
  const overloads = namesakes(definitions.before, symbol.qualifiedName);
  const head = links.targets.of(headOf(before.scan, symbol));
  const holding = (lines: LineRange | undefined): OutlineSymbol | undefined =>
    lines && named.find((each) => overlaps(each.range, lines));
  const counterpart =
    named.length === 1 && overloads.length === 1 ? named[0] : (holding(head) ?? holding(landed));
  if (!counterpart) return undefined;

  const { start, end } = counterpart.range;
  if (range.start === symbol.range.start) return counterpart.range;
  if (range.start > symbol.signatureEnd) return { start: bodyStart(after, counterpart), end };
  const top = preambleStart(after.scan, start);
  const bottom = headOf(after.scan, counterpart);
  if (range.start === preambleStart(before.scan, symbol.range.start)) return { start: top, end };
  const first = links.targets.first(range.start);
  return { start: first >= top && first <= bottom ? first : bottom, end };
}

function isBodyAfterDocstring(version: Version, symbol: OutlineSymbol, { start }: LineRange): boolean {
  const hasDocstring = /^\s*\w?["']/.test(version.lines[symbol.signatureEnd] ?? '');
  return symbol.kind === 'function' && hasDocstring && start === bodyStart(version, symbol);
}

/** The first line of code after the signature. */
function bodyStart(version: Version, { range, signatureEnd }: OutlineSymbol): number {
  let line = Math.min(signatureEnd + 1, range.end);
  while (line < range.end && isCommentLine(version, line)) line++;
  return line;
}

function headOf(scan: Scan, { range }: OutlineSymbol): number {
  let line = range.start;
  while (line < range.end && isPreamble(scan, line)) line++;
  return line;
}
