import { isCloser } from '../scanning/blocks';
import type { Scan } from '../scanning/scan';
import type { Gap } from './gaps';
import type { Matching } from './matching';

/**
 * Links the equal lines at a gap's edges, next to lines that are linked already. A `cautious` pass stops short of
 * bare punctuation, which may be the end of something that was wrapped anew.
 */
export function linkEdges(matching: Matching, gap: Gap, mode: 'cautious' | 'full'): void {
  const { before, after } = gap;
  const shorter = Math.min(before.length, after.length);
  let top = equalFromEdge(matching, gap, 'top', false);
  let bottom = equalFromEdge(matching, gap, 'bottom', false);

  // Scopes can mislead, as when a comment gets another function below it, so they are ignored if equal lines fill the
  // gap.
  const isEven = before.length === after.length;
  const isExplained = isEven ? Math.max(top, bottom) === shorter : top + bottom >= shorter;
  const isTrusted = mode === 'full' ? isEven || isClosed(matching, gap) : isEven && Math.min(top, bottom) > 0;
  if (!(isExplained && isTrusted)) {
    top = equalFromEdge(matching, gap, 'top', true);
    bottom = equalFromEdge(matching, gap, 'bottom', true);
  }

  if (top + bottom > shorter) {
    const [scan, longer] = before.length > shorter ? [matching.before, before] : [matching.after, after];
    top = bestCut(scan, longer, longer.length - shorter, shorter - bottom, top);
    bottom = shorter - top;
  } else if (mode === 'cautious' && !(isEven && top + bottom === shorter)) {
    while (top > 0 && matching.before.weight(before[top - 1] ?? 0) === 0) top--;
    while (bottom > 0 && matching.before.weight(before.at(-bottom) ?? 0) === 0) bottom--;
  }
  for (let at = -bottom; at < top; at++) matching.link(before.at(at) ?? 0, after.at(at) ?? 0);
}

/** How many lines are equal from one edge inwards. 0 if the lines beyond that edge are not linked to each other. */
function equalFromEdge(matching: Matching, gap: Gap, edge: 'top' | 'bottom', inScope: boolean): number {
  const shorter = Math.min(gap.before.length, gap.after.length);
  let count = 0;
  for (; count < shorter; count++) {
    const at = edge === 'top' ? count : -1 - count;
    const from = gap.before.at(at) ?? 0;
    const to = gap.after.at(at) ?? 0;
    if (!matching.haveSameKey(from, to) || (inScope && !matching.scopes.correspond(from, to))) break;
    if (count === 0 && !matching.areNeighboursLinked(from, to, edge === 'top' ? -1 : 1)) break;
  }
  return count;
}

function isClosed(matching: Matching, { before, after }: Gap): boolean {
  return (
    matching.areNeighboursLinked(before[0] ?? 0, after[0] ?? 0, -1) &&
    matching.areNeighboursLinked(before.at(-1) ?? 0, after.at(-1) ?? 0, 1)
  );
}

/**
 * Chooses where `extra` lines were added or removed, among equally good places, so that they are most like a whole
 * block.
 */
function bestCut(scan: Scan, lines: readonly number[], extra: number, first: number, last: number): number {
  const costAbove = (line: number): number =>
    scan.indent(line) + (isCloser(scan, line) ? 4 : 0) - (scan.key(line - 1) === 0 ? 8 : 0);
  let best = last;
  let least = Infinity;
  for (let cut = last; cut >= first && extra > 0; cut--) {
    const cost = costAbove(lines[cut] ?? 0) + costAbove(scan.neighbour(lines[cut + extra - 1] ?? 0, 1));
    if (cost < least) [best, least] = [cut, cost];
  }
  return best;
}
