import { lengthOf, type LineRange } from '../text/range';
import { align } from './align';
import { locate } from './locate';
import type { Location } from './location';
import type { Version } from './version';

/** Where a range is in another file, to which its code may have moved. */
export function locateElsewhere(before: Version, range: LineRange, candidate: Version): Location {
  const location = locate(align(before, candidate), range);
  return location.state === 'same' && lengthOf(range) > 2 ? location : { state: 'missing' };
}

/** The share of lines that two texts have in common, from 0 to 1, in any order. */
export function similarity(a: readonly string[], b: readonly string[]): number {
  const first = new Set(a.map((line) => line.trim()));
  const second = new Set(b.map((line) => line.trim()));
  const common = [...first].filter((line) => second.has(line)).length;
  return (2 * common) / (first.size + second.size || 1);
}
