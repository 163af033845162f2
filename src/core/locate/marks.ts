import { hasLine, rangesOfLines, type LineRange } from '../text/range';
import type { Alignment } from './align';

/** Where the marked lines of `before` are in `after`. */
export function projectMarks(
  alignment: Alignment,
  marked: readonly LineRange[],
): { read: LineRange[]; changed: LineRange[] } {
  const read: number[] = [];
  const changed: number[] = [];
  for (const [from, { line, edited }] of alignment.landings) {
    if (marked.some((range) => hasLine(range, from))) (edited ? changed : read).push(line);
  }
  return { read: rangesOfLines(read), changed: rangesOfLines(changed) };
}

/** The marked lines of `before` that land in `range` of `after`. */
export function sourcesOf(alignment: Alignment, marked: readonly LineRange[], range: LineRange): LineRange[] {
  return rangesOfLines(
    [...alignment.landings]
      .filter(([from, { line }]) => hasLine(range, line) && marked.some((mark) => hasLine(mark, from)))
      .map(([from]) => from),
  );
}
