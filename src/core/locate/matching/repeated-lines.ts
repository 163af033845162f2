import { diffArrays } from 'diff';
import type { Gap } from './gaps';
import type { Matching } from './matching';

/** The cost of Myers' algorithm grows with the square of this. */
const MAX_EDITS = 400;
const SHORTEST_RUN = 3;

/** Links runs of equal lines in a gap where no line is unique, as in a table or a file of tests. */
export function linkRepeated(matching: Matching, gap: Gap): void {
  const { before, after } = matching;
  const shared = new Set(gap.after.map((to) => after.key(to)));
  const froms = gap.before.filter((from) => shared.has(before.key(from)));
  if (froms.length < SHORTEST_RUN) return;
  const kept = new Set(froms.map((from) => before.key(from)));
  const tos = gap.after.filter((to) => kept.has(after.key(to)));
  const changes = diffArrays(froms, tos, {
    comparator: (from, to) => matching.haveSameKey(from, to) && matching.mayLink(from, to),
    maxEditLength: MAX_EDITS,
  });

  const runs: { from: number; to: number }[][] = [];
  let passedBefore = 0;
  let passedAfter = 0;
  for (const { added, removed, count } of changes ?? []) {
    for (let at = 0; at < count && !added && !removed; at++) {
      const pair = { from: froms[passedBefore + at] ?? 0, to: tos[passedAfter + at] ?? 0 };
      const last = runs.at(-1)?.at(-1);
      const follows =
        last && before.neighbour(last.from, 1) === pair.from && after.neighbour(last.to, 1) === pair.to;
      if (follows) runs.at(-1)?.push(pair);
      else runs.push([pair]);
    }
    if (!added) passedBefore += count;
    if (!removed) passedAfter += count;
  }
  for (const run of runs) {
    if (run.filter(({ from }) => before.weight(from) > 0).length < SHORTEST_RUN) continue;
    for (const { from, to } of run) matching.link(from, to);
  }
}
