import type { LineRange } from '../text/line-range';

const COMMENT_LINE = /^\s*(?:\/\/|\/\*|\*(?:\s|\/|$)|#(?:\s|\[|$))/;

/** The range of a definition, with the comment that stands directly above it. */
export function withComment(textOf: (line: number) => string, { start, end }: LineRange): LineRange {
  while (start > 1 && COMMENT_LINE.test(textOf(start - 1))) start--;
  return { start, end };
}
