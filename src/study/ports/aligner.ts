import type { Alignment } from '../../core/locate/align';
import type { Location } from '../../core/locate/location';
import type { Version } from '../../core/locate/version';
import type { LineRange } from '../../core/text/range';

/** The comparisons of whole texts. They take long enough to be felt, so an editor runs them on another thread. */
export interface Aligner {
  align(before: Version, after: Version): Promise<Alignment>;
  locateElsewhere(before: Version, range: LineRange, candidate: Version): Promise<Location>;
}
