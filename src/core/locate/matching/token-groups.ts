import { closesWrapper, isNestedAlike, significantTokens } from '../scanning/significant-tokens';
import type { Matching, Pair } from './matching';

const LONGEST_GROUP = 400;

type Allowed = (from: number, to: number) => boolean;

/**
 * Follows equal tokens from the start of two lines until two lines end together, and returns the pairs of lines
 * that share tokens on the way. Undefined if the tokens differ first.
 */
export function groupAt(
  matching: Matching,
  from: number,
  to: number,
  isAllowed: Allowed,
): Pair[] | undefined {
  const { before, after } = matching;
  if (!isAllowed(from, to) || closesWrapper(before, from) !== closesWrapper(after, to)) return undefined;
  const group: Pair[] = [];
  let usedBefore = 0;
  let usedAfter = 0;
  while (
    group.length < LONGEST_GROUP &&
    before.key(from) !== 0 &&
    after.key(to) !== 0 &&
    isAllowed(from, to)
  ) {
    group.push({ from, to });
    const old = significantTokens(before, from);
    const now = significantTokens(after, to);
    for (; usedBefore < old.length && usedAfter < now.length; usedBefore++, usedAfter++) {
      if (old[usedBefore] !== now[usedAfter]) return undefined;
    }
    if (usedBefore === old.length && usedAfter === now.length) {
      return old.length > 0 || matching.haveSameKey(from, to) ? group : undefined;
    }
    if (usedBefore === old.length) [from, usedBefore] = [before.neighbour(from, 1), 0];
    else [to, usedAfter] = [after.neighbour(to, 1), 0];
  }
  return undefined;
}

export function linkGroup({ before, after, links }: Matching, group: readonly Pair[]): void {
  const edited = group[0] !== undefined && !isNestedAlike(before, group[0].from, after, group[0].to);
  for (const { from, to } of group) links.add(from, to, edited);
}
