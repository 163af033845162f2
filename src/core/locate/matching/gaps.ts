import { groupBy } from '../../group-by';
import type { Matching } from './matching';

/** Unmatched non-blank lines of both texts, in order, that are likely to correspond. */
export interface Gap {
  readonly before: readonly number[];
  readonly after: readonly number[];
}

/**
 * Each run of unmatched lines, with the unmatched lines at the same place in `after`. If the run's neighbours are no
 * longer together, it is in two gaps: one below the upper neighbour, and one above the lower.
 */
export function* gapsOf(matching: Matching): Generator<Gap> {
  for (const before of runsOf(matching)) {
    const below = freeBeside(matching, before[0] ?? 0, 1);
    const isClosed =
      below.length > 0 && matching.areNeighboursLinked(before.at(-1) ?? 0, below.at(-1) ?? 0, 1);
    const above = isClosed ? [] : freeBeside(matching, before.at(-1) ?? 0, -1).reverse();
    if (below.length > 0) yield { before, after: below };
    if (above.length > 0 && above[0] !== below[0]) {
      yield { before: before.filter((from) => !matching.links.targets.has(from)), after: above };
    }
  }
}

/**
 * One gap for each function, with all its unmatched lines. It finds lines that moved inside it or have no linked
 * neighbour.
 */
export function scopeGapsOf(matching: Matching): Gap[] {
  const earlier = groupBy(matching.unmatchedBefore(), (from) => matching.scopes.before(from));
  const later = groupBy(matching.unmatchedAfter(), (to) => matching.scopes.after(to));
  const gaps = Array.from(earlier, ([scope, before]) => ({ before, after: later.get(scope) ?? [] }));
  return gaps.filter(({ after }) => after.length > 0);
}

export function wholeGapOf(matching: Matching): Gap {
  return { before: matching.unmatchedBefore(), after: matching.unmatchedAfter() };
}

function runsOf(matching: Matching): number[][] {
  const runs: number[][] = [];
  let expected = 0;
  for (const from of matching.unmatchedBefore()) {
    if (from === expected) runs.at(-1)?.push(from);
    else runs.push([from]);
    expected = matching.before.neighbour(from, 1);
  }
  return runs;
}

/** The run of unmatched lines in `after` that starts beside the target of the nearest linked line behind `from`. */
function freeBeside(matching: Matching, from: number, step: 1 | -1): number[] {
  const { before, after, links } = matching;
  const back = step === 1 ? -1 : 1;
  let behind = before.neighbour(from, back);
  while (matching.targetEdge(behind, back) < 0) behind = before.neighbour(behind, back);
  const lines: number[] = [];
  let to = after.neighbour(matching.targetEdge(behind, back), step);
  for (; after.key(to) !== 0 && !links.sources.has(to); to = after.neighbour(to, step)) lines.push(to);
  return lines;
}
