import { hasLine, type LineRange } from '../text/line-range';
import type { Alignment } from './align';
import type { SurvivingPart } from './surviving-part';
import { blockEnd } from './scanning/blocks';
import type { Scan } from './scanning/scan';

/** The lines of `after` that a range now covers: its surviving part, and what was written in place of its ends. */
export function extentOf(alignment: Alignment, range: LineRange, surviving: SurvivingPart): LineRange {
  const { before, after, links, scopes } = alignment;
  const isNew = (to: number, beside: number): boolean =>
    after.scan.key(to) !== 0 && !links.sources.has(to) && scopes.after(to) === scopes.after(beside);
  let { start, end } = surviving.range;
  for (let from = surviving.source.start; from > range.start && isNew(start - 1, start); from--) start--;

  // A range that ended with a whole statement or block still does, even if that has grown.
  const last = lastBlock(before.scan, range);
  const head = last ? links.targets.first(last.head) : 0;
  if (last && hasLine(surviving.range, head)) {
    const grown = blockEnd(after.scan, head, last.clauses);
    if (grown >= end && holdsOnly(alignment, range, { start: end + 1, end: grown }))
      return { start, end: grown };
  }
  for (let from = surviving.source.end; from < range.end && isNew(end + 1, end); from++) end++;
  return { start, end };
}

/** The outermost block that begins in the range and ends where it ends. */
function lastBlock(scan: Scan, range: LineRange): { head: number; clauses: boolean } | undefined {
  for (let head = range.start; head <= range.end;) {
    if (blockEnd(scan, head, true) === range.end) return { head, clauses: true };
    const end = blockEnd(scan, head, false);
    if (end === range.end) return { head, clauses: false };
    head = scan.neighbour(end < range.end ? end : head, 1);
  }
  return undefined;
}

/** Whether no code in these lines of `after` came from outside the range. */
function holdsOnly({ after, links }: Alignment, range: LineRange, lines: LineRange): boolean {
  for (let to = lines.start; to <= lines.end; to++) {
    const from = links.sources.first(to);
    if (from !== 0 && after.scan.weight(to) > 0 && !hasLine(range, from)) return false;
  }
  return true;
}
