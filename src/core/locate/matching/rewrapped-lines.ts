import { groupBy } from '../../group-by';
import { closesWrapper } from '../scanning/significant-tokens';
import type { Scan } from '../scanning/scan';
import type { Gap } from './gaps';
import { groupAt, linkGroup } from './token-groups';
import type { Matching, Pair } from './matching';
import type { LinkTable } from './link-table';

/** A match with no linked neighbour needs this many characters. */
const EVIDENCE = 10;
/** How many places are tried for each line. */
const MAX_TRIES = 12;

/** Links the lines of a gap that hold the same tokens with other line breaks or optional punctuation. */
export function linkRewrapped(matching: Matching, gap: Gap): void {
  const { before, after, links } = matching;
  const starts = groupBy(gap.after.toReversed(), (to) => firstWord(after, to));

  for (const from of gap.before) {
    if (links.targets.has(from)) continue;
    const landed = matching.targetEdge(beyondWrapper(before, links.targets, from, -1), -1);
    const places = starts.get(firstWord(before, from)) ?? [];
    while (links.sources.has(places.at(-1) ?? 0)) places.pop();
    const next = landed < 0 ? [] : [beyondWrapper(after, links.sources, landed, 1)];
    for (const to of [...next, ...places.slice(-MAX_TRIES).reverse()]) {
      const group = groupAt(matching, from, to, (a, b) => matching.mayLink(a, b));
      if (!group || !(to === next[0] || hasEnoughEvidence(matching, group))) continue;
      linkGroup(matching, group);
      break;
    }
  }
}

function beyondWrapper(scan: Scan, linked: LinkTable, line: number, step: 1 | -1): number {
  const next = scan.neighbour(line, step);
  return !linked.has(next) && closesWrapper(scan, next) ? scan.neighbour(next, step) : next;
}

function hasEnoughEvidence(matching: Matching, group: readonly Pair[]): boolean {
  const lines = new Set(group.map(({ from }) => from));
  const isWrapped = group.length > 1 || !group.every(({ from, to }) => matching.haveSameKey(from, to));
  return (
    isWrapped &&
    [...lines].reduce((sum, from) => sum + matching.before.text(from).trim().length, 0) >= EVIDENCE
  );
}

function firstWord(scan: Scan, line: number): string {
  return /\w+|\p{L}/u.exec(scan.text(line))?.[0] ?? '';
}
