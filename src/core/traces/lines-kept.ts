import { diffArrays } from 'diff';
import { linesIn } from '../text/lines';
import type { Passage } from '../text/source';

/** Where each line is now. Code counts as the same when a comment or a formatter has moved its lines. */
export function linesKept(then: Passage, today: Passage): Map<number, number> {
  const trimmed = ({ source, range }: Passage): string[] =>
    linesIn(source.lines, range).map((line) => line.trim());
  const kept = new Map<number, number>();
  let [from, to] = [then.range.start, today.range.start];
  for (const { added, removed, count } of diffArrays(trimmed(then), trimmed(today))) {
    if (!added && !removed) for (let at = 0; at < count; at++) kept.set(from + at, to + at);
    if (!added) from += count;
    if (!removed) to += count;
  }
  return kept;
}
