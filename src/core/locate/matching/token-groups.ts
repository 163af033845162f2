import { closesWrapper, isNestedAlike, significantTokens } from '../scanning/significant-tokens';
import { isLetterOrDigit } from '../scanning/line-metrics';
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
  if (!isAllowed(from, to) || !haveEqualLetters(matching, from, to)) return undefined;
  if (closesWrapper(before, from) !== closesWrapper(after, to)) return undefined;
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

/** A quick test for `groupAt` on letters and digits alone, which spares most lines from being split into tokens. */
function haveEqualLetters({ before, after }: Matching, from: number, to: number): boolean {
  let old = before.text(from);
  let now = after.text(to);
  for (let i = 0, j = 0, lines = 0; lines < LONGEST_GROUP && from <= before.count && to <= after.count;) {
    if (i < old.length && !isLetterOrDigit(old.charCodeAt(i))) i++;
    else if (j < now.length && !isLetterOrDigit(now.charCodeAt(j))) j++;
    else if (i === old.length && j === now.length) return true;
    else if (i < old.length && j < now.length) {
      if ((old.charCodeAt(i++) | 32) !== (now.charCodeAt(j++) | 32)) return false;
    } else {
      if (i === old.length) [old, i] = [before.text(++from), 0];
      else [now, j] = [after.text(++to), 0];
      lines++;
    }
  }
  return false;
}
