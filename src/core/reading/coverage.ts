import { trimBlank } from '../text/lines';
import { merge, subtract, type LineRange } from '../text/line-range';

/** What is known of a text's lines. The two lists are merged and never overlap; the rest is unread. */
export interface Coverage {
  readonly read: readonly LineRange[];
  readonly changed: readonly LineRange[];
}

export const NO_COVERAGE: Coverage = { read: [], changed: [] };

/** Joins what several marks say of one text. A line is read if any of them matches it. */
export function joinCoverage(lines: readonly string[], parts: readonly Coverage[]): Coverage {
  const read = withBlankGaps(lines, merge(parts.flatMap((part) => part.read)));
  const changed = subtract(
    parts.flatMap((part) => part.changed),
    read,
  );
  return { read, changed };
}

/** Blank lines are read where they lie between read lines, or between one and the edge of the file. */
function withBlankGaps(lines: readonly string[], read: readonly LineRange[]): LineRange[] {
  if (read.length === 0) return [];
  const gaps = subtract([{ start: 1, end: lines.length }], read);
  return merge([...read, ...gaps.filter((gap) => !trimBlank(lines, gap))]);
}

/** The stretches of `within` that are still to be read, without the blank lines around them. */
export function unreadIn(
  lines: readonly string[],
  read: readonly LineRange[],
  within: LineRange,
): LineRange[] {
  return subtract([within], read).flatMap((gap) => trimBlank(lines, gap) ?? []);
}

export function isAllRead(lines: readonly string[], read: readonly LineRange[], within: LineRange): boolean {
  return unreadIn(lines, read, within).length === 0;
}
