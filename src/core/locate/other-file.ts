import { symbolAround, type OutlineSymbol } from '../outline/outline';
import { lengthOf, type LineRange } from '../text/line-range';
import { align, type Alignment } from './align';
import { heuristicOutline } from './definitions/heuristic-outline';
import { locate } from './locate';
import type { Location } from './location';
import { metricsOf } from './scanning/line-metrics';
import { largestSurvivingPart, weightIn } from './surviving-part';
import type { Version } from './version';

/** The letters and digits that must be found together in another file, and their share of what is looked for. */
export const EVIDENCE = { weight: 60, namedWeight: 20, share: 0.7 };
/** The share of the code in their new place that the found lines must be. A long function has most lines somewhere. */
const MIN_DENSITY = 1 / 3;
/** The share that must be in equal lines for a candidate to be worth aligning. */
const MIN_SHARED = 0.15;
/** A line with fewer letters and digits is in many files. */
const DISTINCTIVE_WEIGHT = 8;
/** This many lines on one side of a short range count as its context, as does its function. */
const CONTEXT = 4;
/** A range with fewer lines is no evidence by itself. */
const SHORTEST_ALONE = 3;

/** The characters in a text, in all and in each distinct line with its repeats. */
interface Lengths {
  readonly total: number;
  readonly byLine: ReadonlyMap<string, number>;
}

const LENGTHS = new WeakMap<readonly string[], Lengths>();
const KEYS = new WeakMap<readonly string[], ReadonlySet<number>>();

/**
 * Where a range is in another file, to which its code may have moved. Files have many lines in common by chance, so a
 * short range counts only if the code around it moved too. Use `wasThere` to tell a move from a duplicate that was
 * always there.
 */
export function locateElsewhere(before: Version, range: LineRange, candidate: Version): Location {
  const { holder, ranges } = contextRangesOf(before, range);
  const contexts = ranges.filter((context) => sharesLines(before, context, candidate));
  if (contexts.length === 0) return { state: 'missing' };

  const alignment = align(before, candidate);
  const keptName = holder && alignment.definitions.after.some(({ name }) => name === holder.name);
  const hasMoved = contexts.some((context) =>
    isFound(alignment, context, !!keptName && context === holder.range),
  );
  return hasMoved ? locate(alignment, range) : { state: 'missing' };
}

/**
 * A quick test that fails only for candidates in which `locateElsewhere` would find nothing. It needs no outline of
 * them.
 */
export function prefilterFor(before: Version, range: LineRange): (candidate: Version) => boolean {
  const { ranges } = contextRangesOf(before, range);
  return (candidate) => ranges.some((context) => sharesLines(before, context, candidate));
}

/** Whether most of the range was in its file already. The alignment leads from the file to a former text of it. */
export function wasThere(backwards: Alignment, range: LineRange): boolean {
  return 2 * (largestSurvivingPart(backwards, range)?.weight ?? 0) >= weightIn(backwards.before.scan, range);
}

/** How much two texts have in common, from 0 to 1: the share of their text that is in equal lines, in any order. */
export function similarity(a: readonly string[], b: readonly string[]): number {
  const [left, right] = [lengthsOf(a), lengthsOf(b)];
  let shared = 0;
  for (const [text, length] of left.byLine) shared += Math.min(length, right.byLine.get(text) ?? 0);
  return shared === 0 ? 0 : (2 * shared) / (left.total + right.total);
}

/** The keys of the lines that are long enough to tell one file from another. */
export function distinctiveKeys(lines: readonly string[]): ReadonlySet<number> {
  const keys =
    KEYS.get(lines) ??
    new Set(lines.map(metricsOf).flatMap(({ key, weight }) => (weight >= DISTINCTIVE_WEIGHT ? key : [])));
  KEYS.set(lines, keys);
  return keys;
}

/** The result is cached, because a lost file is compared with many others, and each of those with many lost ones. */
function lengthsOf(lines: readonly string[]): Lengths {
  const known = LENGTHS.get(lines);
  if (known) return known;
  const lengths = { total: 0, byLine: new Map<string, number>() };
  for (const line of lines) {
    const text = line.trim();
    lengths.byLine.set(text, (lengths.byLine.get(text) ?? 0) + text.length);
    lengths.total += text.length;
  }
  LENGTHS.set(lines, lengths);
  return lengths;
}

/** The ranges around this one. It counts as moved if any of them did. */
function contextRangesOf(
  before: Version,
  range: LineRange,
): { holder: OutlineSymbol | undefined; ranges: LineRange[] } {
  const outline = before.outline.length > 0 ? before.outline : heuristicOutline(before.scan);
  const holder = symbolAround(outline, range);
  const ranges = [
    ...(holder ? [holder.range] : []),
    { start: Math.max(1, range.start - CONTEXT), end: range.end },
    { start: range.start, end: Math.min(before.lines.length, range.end + CONTEXT) },
    ...(lengthOf(range) >= SHORTEST_ALONE ? [range] : []),
  ];
  return { holder, ranges };
}

/** Whether the candidate has enough of the range's lines to be worth aligning. */
function sharesLines({ scan }: Version, range: LineRange, candidate: Version): boolean {
  let shared = 0;
  for (let line = range.start; line <= range.end; line++) {
    if (candidate.scan.occurrences(scan.key(line)) > 0) shared += scan.weight(line);
  }
  return shared >= MIN_SHARED * weightIn(scan, range);
}

function isFound(alignment: Alignment, range: LineRange, keptName: boolean): boolean {
  const part = largestSurvivingPart(alignment, range);
  if (!part || part.weight < EVIDENCE.share * weightIn(alignment.before.scan, range)) return false;
  if (keptName) return part.weight >= EVIDENCE.namedWeight;
  return (
    part.weight >= EVIDENCE.weight && part.weight >= MIN_DENSITY * weightIn(alignment.after.scan, part.range)
  );
}
