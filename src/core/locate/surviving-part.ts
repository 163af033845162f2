import { lengthOf, type LineRange } from '../text/line-range';
import type { Alignment } from './align';
import { blockEnd } from './scanning/blocks';
import { diceSimilarity } from './scanning/word-features';
import type { Scan } from './scanning/scan';

/** Two parts with at most this many lines between them always count as together. */
const NEAR = 2;

/** Lines of a range that are still together. */
export interface SurvivingPart {
  /** The part's lines in `after`. */
  readonly range: LineRange;
  /** The part's lines in `before`. */
  readonly source: LineRange;
  /** How much code survived, on the scale of `weightIn`. An edited line counts in part. */
  readonly weight: number;
}

/** The largest part of a range that is in one place. */
export function largestSurvivingPart(alignment: Alignment, range: LineRange): SurvivingPart | undefined {
  const { before, after, links } = alignment;
  const pieces: SurvivingPart[] = [];
  for (let from = range.start; from <= range.end; from++) {
    const target = links.targets.of(from);
    if (!target || before.scan.key(from) === 0) continue;
    const kept = links.isEdited(target.start)
      ? (1 + diceSimilarity(before.scan.features(from), after.scan.features(target.start))) / 2
      : 1;
    pieces.push({
      range: target,
      source: { start: from, end: from },
      weight: kept * lineWeight(before.scan, from),
    });
  }

  const parts: SurvivingPart[] = [];
  for (const piece of pieces.sort((a, b) => a.range.start - b.range.start)) {
    const last = parts.at(-1);
    if (last && areTogether(alignment, range, last.range.end, piece.range.start)) {
      parts[parts.length - 1] = {
        range: hull(last.range, piece.range),
        source: hull(last.source, piece.source),
        weight: last.weight + piece.weight,
      };
    } else parts.push(piece);
  }
  return parts.sort((a, b) => b.weight - a.weight)[0];
}

/** How much code the lines hold. Bare punctuation counts a little, so that every line of code has some weight. */
export function weightIn(scan: Scan, range: LineRange): number {
  let weight = 0;
  for (let line = range.start; line <= range.end; line++) weight += lineWeight(scan, line);
  return weight;
}

function lineWeight(scan: Scan, line: number): number {
  return scan.key(line) === 0 ? 0 : scan.weight(line) + 1;
}

/** Two lines of `after` are apart if much other old code lies between them, or if they went to distant functions. */
function areTogether(
  { before, after, links, scopes }: Alignment,
  range: LineRange,
  upper: number,
  lower: number,
): boolean {
  const wereInOne = scopes.before(links.sources.first(upper)) === scopes.before(links.sources.first(lower));
  const areInTwo = scopes.after(upper) !== scopes.after(lower);
  if (wereInOne && areInTwo && lower - upper > lengthOf(range) + NEAR) return false;
  let foreign = 0;
  for (let to = upper + 1; to < lower; to++) {
    if (links.sources.has(to) && after.scan.weight(to) > 0) foreign++;
  }
  if (foreign <= Math.max(NEAR, lengthOf(range) / 2)) return true;
  // A block's head stays with its body, whatever has moved in between.
  const [head, held] = [links.sources.first(upper), links.sources.first(lower)];
  return (
    head < held && blockEnd(before.scan, head, false) >= held && blockEnd(after.scan, upper, false) >= lower
  );
}

function hull(a: LineRange, b: LineRange): LineRange {
  return { start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) };
}
