import { contains, lengthOf, overlaps, type LineRange } from '../text/line-range';
import type { Alignment } from './align';
import { onlyAddsComment, onlyLosesComment } from './comment-edits';
import { counterpartRange, definitionCovered } from './definitions/whole-definition';
import { extentOf } from './range-extent';
import type { Location } from './location';
import { isReplacedAssignment } from './replaced-assignment';
import { largestSurvivingPart, weightIn } from './surviving-part';
import { blockEnd } from './scanning/blocks';
import type { Scan } from './scanning/scan';

/** The share of a range that must survive: of any lines, and of a definition that is gone. */
const SURVIVING = { lines: 0.3, definition: 0.7 };

/**
 * Where a range of `before` is in `after`. It is `changed` if a line in it was edited, deleted or inserted,
 * formatting and comments that only came or only went aside, and `missing` if too little is left to call it the same code.
 */
export function locate(alignment: Alignment, range: LineRange): Location {
  const { before, after } = alignment;
  const code = codeIn(before.scan, range);
  const found = code ? findCode(alignment, code) : findBlanks(alignment, range);
  if (!found) return { state: 'missing' };
  if (!code) return { state: 'same', range: found };

  // Blank lines at the ends stay part of the range, as far as they are still there.
  let { start, end } = found;
  const top = Math.max(1, start - (code.start - range.start));
  const bottom = Math.min(after.lines.length, end + (range.end - code.end));
  while (start > top && after.scan.key(start - 1) === 0) start--;
  while (end < bottom && after.scan.key(end + 1) === 0) end++;
  return { state: isIntact(alignment, code, found) ? 'same' : 'changed', range: { start, end } };
}

/** The range without the blank lines at its ends. */
function codeIn(scan: Scan, range: LineRange): LineRange | undefined {
  const start = scan.neighbour(range.start - 1, 1);
  const end = scan.neighbour(Math.min(range.end, scan.count) + 1, -1);
  return start <= end ? { start, end } : undefined;
}

function findCode(alignment: Alignment, range: LineRange): LineRange | undefined {
  const surviving = largestSurvivingPart(alignment, range);
  const definition = definitionCovered(alignment, range);
  const counterpart = definition && counterpartRange(alignment, definition, range, surviving?.range);
  if (counterpart || !surviving) return counterpart;

  const share = surviving.weight / weightIn(alignment.before.scan, range);
  const survives = definition
    ? share >= SURVIVING.definition
    : share >= SURVIVING.lines || (surviving.source.start === range.start && isKnownByHead(alignment, range));
  if (!survives) return undefined;
  const found = extentOf(alignment, range, surviving);
  const isReplaced =
    lengthOf(surviving.source) === 1 && isReplacedAssignment(alignment, surviving.source.start, found);
  return isReplaced ? undefined : found;
}

function findBlanks({ links }: Alignment, range: LineRange): LineRange | undefined {
  const first = links.targets.of(range.start);
  const all = first && { start: first.start, end: links.targets.last(range.end) };
  return all && lengthOf(all) === lengthOf(range) ? all : first;
}

/** Whether the range is one block, and its first line is unique or still under the same line. */
function isKnownByHead({ before, after, links }: Alignment, range: LineRange): boolean {
  const to = links.targets.first(range.start);
  const isInPlace =
    links.targets.last(before.scan.neighbour(range.start, -1)) === after.scan.neighbour(to, -1);
  return (
    blockEnd(before.scan, range.start, true) >= range.end &&
    (isInPlace || (before.scan.isUnique(range.start) && !links.isEdited(to)))
  );
}

/** Whether the two ranges hold the same lines in the same order. Comments may have come or gone, but not both, which is a rewording. */
function isIntact(alignment: Alignment, range: LineRange, found: LineRange): boolean {
  const { before, after, links } = alignment;
  let [reached, hasLost, hasGained] = [0, false, false];
  for (let from = range.start; from <= range.end; from = before.scan.neighbour(from, 1)) {
    const target = links.targets.of(from);
    if (!target && onlyLosesComment(alignment, from)) hasLost = true;
    else if (!target || !contains(found, target) || target.start < reached) return false;
    else reached = target.end;
  }
  for (let to = found.start; to <= found.end; to = after.scan.neighbour(to, 1)) {
    const source = links.sources.of(to);
    if (source && !overlaps(source, range)) return false;
    if (source && !links.isEdited(to)) continue;
    if (onlyAddsComment(alignment, to)) hasGained = true;
    else if (source && lengthOf(source) === 1 && onlyLosesComment(alignment, source.start)) hasLost = true;
    else return false;
  }
  return !(hasLost && hasGained);
}
