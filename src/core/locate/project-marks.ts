import { contains, eachLine, hasLine, intersect, rangesOfLines, type LineRange } from '../text/line-range';
import type { Alignment } from './align';
import type { Pair } from './matching/matching';

/**
 * Where the `marked` lines of `before` are in `after`: `read` if they differ in formatting at most, and `changed`
 * if they were edited. An inserted line is neither, and nor is one that a formatter joined from a marked line
 * and an unmarked one.
 */
export function projectMarks(
  alignment: Alignment,
  marked: readonly LineRange[],
): { read: LineRange[]; changed: LineRange[] } {
  const targets = markedPairs(alignment, marked).map(({ to }) => to);
  return {
    read: rangesOfLines(targets.filter((to) => !alignment.links.isEdited(to))),
    changed: rangesOfLines(targets.filter((to) => alignment.links.isEdited(to))),
  };
}

/** The `marked` lines of `before` that are now in `range` of `after`, edited or not. */
export function sourcesOf(alignment: Alignment, marked: readonly LineRange[], range: LineRange): LineRange[] {
  const pairs = markedPairs(alignment, marked).filter(({ to }) => hasLine(range, to));
  return rangesOfLines(pairs.map(({ from }) => from));
}

function markedPairs({ before, links }: Alignment, marked: readonly LineRange[]): Pair[] {
  const pairs: Pair[] = [];
  for (const range of intersect(marked, [{ start: 1, end: before.scan.count }])) {
    for (const from of eachLine(range)) {
      for (const to of links.targets.linesOf(from)) {
        const source = links.sources.of(to);
        if (source && (contains(range, source) || links.isEdited(to))) pairs.push({ from, to });
      }
    }
  }
  return pairs;
}
