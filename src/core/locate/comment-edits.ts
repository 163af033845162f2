import type { Alignment } from './align';
import { isComment, type Token } from './scanning/tokens';
import type { Version } from './version';

// Readers annotate as they go, and their comments must not pass for changes to the code.

/** Whether this new or edited line of `after` is a comment, or is its old self with a comment after it. */
export function onlyAddsComment({ before, after, links }: Alignment, line: number): boolean {
  const source = links.sources.of(line);
  return isWithComment(source ? before.scan.tokens(source.start) : [], after.scan.tokens(line));
}

/** Whether this line of `before` is a comment that is gone, or is its new self with a comment after it. */
export function onlyLosesComment({ before, after, links }: Alignment, line: number): boolean {
  const target = links.targets.of(line);
  if (target && target.end > target.start) return false;
  return isWithComment(target ? after.scan.tokens(target.start) : [], before.scan.tokens(line));
}

function isWithComment(old: readonly Token[], now: readonly Token[]): boolean {
  if (old.length > 0 && (now.length <= old.length || old.some(isComment))) return false;
  return now.every((token, index) => (index < old.length ? token === old[index] : isComment(token)));
}

/** Whether this edited line of `after` is its old self with a comment after it, or with more in its comment. */
export function onlyExtendsComment({ before, after, links }: Alignment, line: number): boolean {
  const from = links.sources.first(line);
  const codeOf = ({ scan }: Version, at: number): string =>
    scan
      .tokens(at)
      .filter((token) => !isComment(token))
      .join(' ');
  return (
    after.scan.text(line).startsWith(before.scan.text(from).trimEnd()) &&
    codeOf(before, from) === codeOf(after, line)
  );
}

/** Whether the line holds no code. */
export function isCommentLine({ scan }: Version, line: number): boolean {
  return scan.tokens(line).every(isComment);
}
