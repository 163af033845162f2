import { isNestedAlike, meaningOf } from '../scanning/meaning';
import type { Scan } from '../scanning/scan';
import type { Gap } from './gaps';
import type { Matching, Pair } from './matching';

/** The letters and digits that prove a match with no linked neighbour. */
const EVIDENCE = 8;
/** How many places are tried for each line. */
const MOST_TRIES = 12;
const LONGEST_GROUP = 400;

/** Links the lines of a gap that hold the same tokens with other line breaks or optional punctuation. */
export function linkRewrapped(matching: Matching, gap: Gap): void {
  const { before, after } = matching;
  const starts = new Map<string, number[]>();
  for (const to of gap.after.toReversed()) {
    const word = firstWord(after, to);
    const places = starts.get(word) ?? [];
    starts.set(word, places);
    places.push(to);
  }

  for (const from of gap.before) {
    if (matching.links.targets.has(from)) continue;
    const landed = matching.landing(before.neighbour(from, -1), -1);
    const places = starts.get(firstWord(before, from)) ?? [];
    while (matching.links.sources.has(places.at(-1) ?? 0)) places.pop();
    const next = landed < 0 ? [] : [after.neighbour(landed, 1)];
    for (const to of [...next, ...places.slice(-MOST_TRIES).reverse()]) {
      const group = groupAt(matching, from, to);
      if (!group || !(to === next[0] || isEvident(matching, group))) continue;
      const edited = !group.every((pair) => isNestedAlike(before, pair.from, after, pair.to));
      for (const pair of group) matching.links.add(pair.from, pair.to, edited);
      break;
    }
  }
}

/** The lines that share tokens, from two lines that begin alike to the first two that end together. */
function groupAt(matching: Matching, from: number, to: number): Pair[] | undefined {
  const { before, after } = matching;
  if (!mayBeWrapped(matching, from, to)) return undefined;
  const group: Pair[] = [];
  let usedBefore = 0;
  let usedAfter = 0;
  while (group.length < LONGEST_GROUP && before.key(from) !== 0 && after.key(to) !== 0) {
    if (!matching.mayLink(from, to)) return undefined;
    group.push({ from, to });
    const old = meaningOf(before, from);
    const now = meaningOf(after, to);
    for (; usedBefore < old.length && usedAfter < now.length; usedBefore++, usedAfter++) {
      if (old[usedBefore] !== now[usedAfter]) return undefined;
    }
    if (usedBefore === old.length && usedAfter === now.length) {
      return old.length > 0 || matching.lookAlike(from, to) ? group : undefined;
    }
    if (usedBefore === old.length) [from, usedBefore] = [before.neighbour(from, 1), 0];
    else [to, usedAfter] = [after.neighbour(to, 1), 0];
  }
  return undefined;
}

/** A cheap test that spares most lines from being split into tokens: the letters and digits must add up. */
function mayBeWrapped(matching: Matching, from: number, to: number): boolean {
  const { before, after } = matching;
  let surplus = before.weight(from) - after.weight(to);
  for (let lines = 0; lines < LONGEST_GROUP && matching.mayLink(from, to); lines++) {
    if (before.key(from) === 0 || after.key(to) === 0) return false;
    if (surplus === 0) return true;
    if (surplus > 0) surplus -= after.weight((to = after.neighbour(to, 1)));
    else surplus += before.weight((from = before.neighbour(from, 1)));
  }
  return false;
}

function isEvident(matching: Matching, group: readonly Pair[]): boolean {
  const lines = new Set(group.map(({ from }) => from));
  const isWrapped = group.length > 1 || !group.every(({ from, to }) => matching.lookAlike(from, to));
  return isWrapped && [...lines].reduce((sum, from) => sum + matching.before.weight(from), 0) >= EVIDENCE;
}

function firstWord(scan: Scan, line: number): string {
  return /\w+|\p{L}/u.exec(scan.text(line))?.[0] ?? '';
}
