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
  const fromTop = shorter > 0 && matching.adjoin(before[0] ?? 0, after[0] ?? 0, -1);
  const fromBottom = shorter > 0 && matching.adjoin(before.at(-1) ?? 0, after.at(-1) ?? 0, 1);
  // Code with a syntax error has an unreliable outline, so a gap that is equal throughout needs no more proof.
  const isUntouched =
    fromTop &&
    fromBottom &&
    before.length === after.length &&
    before.every((from, at) => matching.lookAlike(from, after[at] ?? 0));

  let top = isUntouched ? shorter : 0;
  let bottom = 0;
  while (fromTop && top < shorter && fits(matching, gap, top)) top++;
  while (fromBottom && !isUntouched && bottom < shorter && fits(matching, gap, -1 - bottom)) bottom++;
  if (top + bottom > shorter) {
    const [scan, longer] = before.length > shorter ? [matching.before, before] : [matching.after, after];
    top = bestCut(scan, longer, longer.length - shorter, shorter - bottom, top);
    bottom = shorter - top;
  } else if (mode === 'cautious' && top + bottom < shorter) {
    while (top > 0 && matching.before.weight(before[top - 1] ?? 0) === 0) top--;
    while (bottom > 0 && matching.before.weight(before.at(-bottom) ?? 0) === 0) bottom--;
  }
  for (let at = -bottom; at < top; at++) matching.link(before.at(at) ?? 0, after.at(at) ?? 0);
}

function fits(matching: Matching, gap: Gap, at: number): boolean {
  const from = gap.before.at(at) ?? 0;
  const to = gap.after.at(at) ?? 0;
  return matching.lookAlike(from, to) && matching.mayLink(from, to);
}

/**
 * Where `extra` lines were added or removed, when several places explain the text equally well: at the one
 * where they are most like a whole block.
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
