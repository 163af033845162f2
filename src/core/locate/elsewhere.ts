import { symbolAround } from '../outline/outline';
import { lengthOf, type LineRange } from '../text/range';
import { align, type Alignment } from './align';
import { sketchOf } from './definitions/sketch';
import { locate } from './locate';
import type { Location } from './location';
import { remainsOf, weightIn } from './remains';
import type { Version } from './version';

/** The letters and digits that must be found together in another file, and their share of what is looked for. */
const EVIDENCE = { weight: 60, namedWeight: 20, share: 0.7 };
/** Besides its function, this many lines on one side of a short range may vouch for it. */
const CONTEXT = 4;
/** The share that must be in equal lines for a candidate to be worth aligning. */
const PROMISING = 0.15;
/** A range with fewer lines is no evidence by itself. */
const SHORTEST_ALONE = 3;

/**
 * Where a range is in another file, to which its code may have moved. Files have many lines in common by chance,
 * so a short range counts only if the code around it moved too. Two texts cannot tell a move from a twin that
 * was always there: offer only files that changed.
 */
export function locateElsewhere(before: Version, range: LineRange, candidate: Version): Location {
  const outline = before.outline.length > 0 ? before.outline : sketchOf(before.scan);
  const holder = symbolAround(outline, range);
  const witnesses = [
    ...(holder ? [holder.range] : []),
    { start: Math.max(1, range.start - CONTEXT), end: range.end },
    { start: range.start, end: Math.min(before.lines.length, range.end + CONTEXT) },
    ...(lengthOf(range) >= SHORTEST_ALONE ? [range] : []),
  ].filter((witness) => sharesLines(before, witness, candidate));
  if (witnesses.length === 0) return { state: 'missing' };

  const alignment = align(before, candidate);
  const keptName = holder && alignment.definitions.after.some(({ name }) => name === holder.name);
  const hasMoved = witnesses.some((witness) =>
    isFound(
      alignment,
      witness,
      keptName && witness === holder.range ? EVIDENCE.namedWeight : EVIDENCE.weight,
    ),
  );
  return hasMoved ? locate(alignment, range) : { state: 'missing' };
}

/** How much two texts have in common, from 0 to 1: the share of their text that is in equal lines, in any order. */
export function similarity(a: readonly string[], b: readonly string[]): number {
  const unmatched = new Map<string, number>();
  let total = 0;
  let shared = 0;
  for (const line of a) {
    const text = line.trim();
    unmatched.set(text, (unmatched.get(text) ?? 0) + 1);
    total += text.length;
  }
  for (const line of b) {
    const text = line.trim();
    const left = unmatched.get(text) ?? 0;
    if (left > 0) {
      unmatched.set(text, left - 1);
      shared += text.length;
    }
    total += text.length;
  }
  return total === 0 ? 0 : (2 * shared) / total;
}

/** Most candidates are unrelated, and fail this before they cost an alignment. */
function sharesLines({ scan }: Version, range: LineRange, candidate: Version): boolean {
  let shared = 0;
  for (let line = range.start; line <= range.end; line++) {
    if (candidate.scan.occurrences(scan.key(line)) > 0) shared += scan.weight(line);
  }
  return shared >= PROMISING * weightIn(scan, range);
}

function isFound(alignment: Alignment, range: LineRange, needed: number): boolean {
  const weight = remainsOf(alignment, range)?.weight ?? 0;
  return weight >= needed && weight >= EVIDENCE.share * weightIn(alignment.before.scan, range);
}
