import { lengthOf, type LineRange } from '../text/range';
import type { Alignment } from './align';
import type { Location } from './location';
import { projectMarks } from './marks';

/** Where a range of `before` is in `after`. */
export function locate(alignment: Alignment, range: LineRange): Location {
  const { read, changed } = projectMarks(alignment, [range]);
  const landed = [...read, ...changed];
  if (landed.length === 0) return { state: 'missing' };
  const found = {
    start: Math.min(...landed.map(({ start }) => start)),
    end: Math.max(...landed.map(({ end }) => end)),
  };
  const same = changed.length === 0 && read.length === 1 && lengthOf(found) === lengthOf(range);
  return { state: same ? 'same' : 'changed', range: found };
}
