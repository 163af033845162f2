import type { Alignment } from './align';
import { isComment } from './scanning/tokens';
import type { Version } from './version';

// Readers annotate as they go, and their comments must not pass for changes to the code.

/** Whether this new or edited line of `after` is a comment, or is its old self with a comment after it. */
export function onlyAddsComment({ before, after, links }: Alignment, line: number): boolean {
  const source = links.sources.of(line);
  const old = source ? before.scan.tokens(source.start) : [];
  const now = after.scan.tokens(line);
  if (old.length > 0 && (now.length <= old.length || old.some(isComment))) return false;
  return now.every((token, index) => (index < old.length ? token === old[index] : isComment(token)));
}

/** Whether the line holds no code. */
export function isCommentLine({ scan }: Version, line: number): boolean {
  return scan.tokens(line).every(isComment);
}
