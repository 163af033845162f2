import { merge, rangesOfLines, type LineRange } from '../text/line-range';
import type { Alignment } from './align';

/**
 * Where the `marked` lines of `before` are in `after`: `read` if they differ in formatting at most, and `changed`
 * if they were edited. An inserted line is neither, and nor is one that a formatter joined from a marked line
 * and an unmarked one.
 */
export function projectMarks(
  alignment: Alignment,
  marked: readonly LineRange[],
): { read: LineRange[]; changed: LineRange[] } {
  const read: { start: number; end: number }[] = [];
  const changed: typeof read = [];
  forEachTarget(alignment, marked, (_, to) => {
    const ranges = alignment.links.isEdited(to) ? changed : read;
    const last = ranges.at(-1);
    if (last?.end === to - 1) last.end = to;
    else ranges.push({ start: to, end: to });
  });
  return { read: merge(read), changed: merge(changed) };
}

/** The `marked` lines of `before` that are now in `range` of `after`, edited or not. */
export function sourcesOf(alignment: Alignment, marked: readonly LineRange[], range: LineRange): LineRange[] {
  const sources: number[] = [];
  forEachTarget(alignment, marked, (from, to) => {
    if (range.start <= to && to <= range.end) sources.push(from);
  });
  return rangesOfLines(sources);
}

function forEachTarget(
  { before, links }: Alignment,
  marked: readonly LineRange[],
  visit: (from: number, to: number) => void,
): void {
  for (const { start, end } of merge(marked)) {
    for (let from = Math.max(start, 1); from <= Math.min(end, before.scan.count); from++) {
      for (let to = links.targets.first(from); to !== 0 && to <= links.targets.last(from); to++) {
        const isWhole = start <= links.sources.first(to) && links.sources.last(to) <= end;
        if (links.sources.has(to) && (isWhole || links.isEdited(to))) visit(from, to);
      }
    }
  }
}
