import type { LineDelta } from '../../text/delta';
import type { LineRange } from '../../text/range';

/** Lines of an edited text: kept from its base, where they were `shift` lines higher, or else inserted. */
export interface Stretch extends LineRange {
  readonly shift: number | undefined;
}

/** The text of `count` lines that a delta produced, in order. Without a delta, all of it is new. */
export function stretchesOf(delta: LineDelta | undefined, count: number): Stretch[] {
  if (!delta) return [{ start: 1, end: count, shift: undefined }];
  const stretches: Stretch[] = [];
  let start = 1;
  let shift = 0;
  for (const { after, remove, insert } of delta) {
    const end = after + shift;
    stretches.push({ start, end, shift }, { start: end + 1, end: end + insert.length, shift: undefined });
    start = end + insert.length + 1;
    shift += insert.length - remove;
  }
  stretches.push({ start, end: count, shift });
  return stretches.filter((stretch) => stretch.start <= stretch.end);
}
