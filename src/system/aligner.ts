import { align } from '../core/locate/align';
import { locateElsewhere } from '../core/locate/other-file';
import type { Aligner } from '../study/ports/aligner';

/** Compares on the calling thread. */
export const inlineAligner: Aligner = {
  align: (before, after) => Promise.resolve(align(before, after)),
  locateElsewhere: (before, range, candidate) => Promise.resolve(locateElsewhere(before, range, candidate)),
};
