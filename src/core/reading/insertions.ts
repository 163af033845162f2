import type { Alignment } from '../locate/align';
import { projectMarks } from '../locate/project-marks';
import { functionAt } from '../outline/outline';
import { isBlank } from '../text/lines';
import { hasLine, type LineRange } from '../text/line-range';
import { unreadIn } from './coverage';

/**
 * The lines that were inserted into marked code since its snapshot: between two marked lines, or next to
 * one within its function.
 */
export function insertedInto(alignment: Alignment, marked: readonly LineRange[]): LineRange[] {
  const { lines, outline } = alignment.after;
  const landed = projectedLines(alignment, marked);
  const isMarked = (line: number): boolean => landed.some((range) => hasLine(range, line));
  const textFrom = (line: number, step: 1 | -1): number => {
    while (line >= 1 && line <= lines.length && isBlank(lines[line - 1])) line += step;
    return line;
  };
  const joins = (line: number, neighbour: number): boolean => {
    const symbol = functionAt(outline, line);
    return symbol !== undefined && hasLine(symbol.range, neighbour) && isMarked(neighbour);
  };

  const old = projectedLines(alignment, [{ start: 1, end: alignment.before.scan.count }]);
  return unreadIn(lines, old, { start: 1, end: lines.length }).filter(({ start, end }) => {
    const above = textFrom(start - 1, -1);
    const below = textFrom(end + 1, 1);
    return (isMarked(above) && isMarked(below)) || joins(start, above) || joins(end, below);
  });
}

function projectedLines(alignment: Alignment, ranges: readonly LineRange[]): LineRange[] {
  const { read, changed } = projectMarks(alignment, ranges);
  return [...read, ...changed];
}
