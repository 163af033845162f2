import type { LineDelta } from '../../text/delta';
import type { LineRange } from '../../text/range';
import { countWhile } from './bisect';

/** Lines of an edited text: kept from its base, where they were `shift` lines higher, or else inserted. */
export interface Stretch extends LineRange {
  readonly shift: number | undefined;
}

/** The text of `count` lines that a delta produced, in order. */
export function stretchesOf(delta: LineDelta, count: number): Stretch[] {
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

export function stretchAt(stretches: readonly Stretch[], line: number): Stretch | undefined {
  return stretches[countWhile(stretches.length, (at) => (stretches[at]?.end ?? line) < line)];
}
