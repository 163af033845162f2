import { topFunctions, type Outline } from '../outline/outline';
import { hasLine, type LineRange } from '../text/line-range';
import { isBlank } from '../text/lines';

/** A step outside any function gets at most this many lines. */
const LONGEST_RUN = 30;

/**
 * The lines to read for a tour's step on one line: its function, or else the lines down to the next blank one. Where
 * `others`, the lines of the file's other steps, fall in the same code, the steps share it out.
 */
export function linesOfStep(
  lines: readonly string[],
  outline: Outline,
  line: number,
  others: readonly number[],
): LineRange {
  const functions = topFunctions(outline);
  let around = functions.find(({ range }) => hasLine(range, line))?.range;
  if (!around) {
    const nextFunction = functions.find(({ range }) => range.start > line)?.range.start ?? Infinity;
    const last = Math.min(lines.length, line + LONGEST_RUN - 1, nextFunction - 1);
    let end = line;
    while (end < last && !isBlank(lines[end])) end++;
    around = { start: line, end };
  }
  const { start, end } = around;
  return {
    start: others.some((other) => start <= other && other < line) ? line : start,
    end: others.reduce((least, other) => (other > line ? Math.min(least, other - 1) : least), end),
  };
}
