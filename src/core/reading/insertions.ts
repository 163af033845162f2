import type { Alignment } from '../locate/align';
import { projectMarks } from '../locate/project-marks';
import { functionAt } from '../outline/outline';
import { anyHasLine, hasLine, type LineRange } from '../text/line-range';
import { unreadIn } from './coverage';

/**
 * The lines that were inserted into marked code since its snapshot: between two marked lines, or next to
 * one within its function.
 */
export function insertedInto(alignment: Alignment, marked: readonly LineRange[]): LineRange[] {
  const { lines, outline, scan } = alignment.after;
  const landed = projectedLines(alignment, marked);
  const isMarked = (line: number): boolean => anyHasLine(landed, line);
  const joins = (line: number, neighbour: number): boolean => {
    const symbol = functionAt(outline, line);
    return symbol !== undefined && hasLine(symbol.range, neighbour) && isMarked(neighbour);
  };

  const old = projectedLines(alignment, [{ start: 1, end: alignment.before.scan.count }]);
  return unreadIn(lines, old, { start: 1, end: lines.length }).filter(({ start, end }) => {
    const above = scan.neighbour(start, -1);
    const below = scan.neighbour(end, 1);
    return (isMarked(above) && isMarked(below)) || joins(start, above) || joins(end, below);
  });
}

function projectedLines(alignment: Alignment, ranges: readonly LineRange[]): LineRange[] {
  const { read, changed } = projectMarks(alignment, ranges);
  return [...read, ...changed];
}
