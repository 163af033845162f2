import type { LineDelta } from '../text/line-delta';
import { isBlank } from '../text/lines';
import { rangesOfLines, type LineRange } from '../text/line-range';
import { isCommentLine } from './comment-edits';
import type { Dialect } from './scanning/dialect';
import { NOTHING_OPEN } from './scanning/lexer-state';
import { isComment, tokensOf } from './scanning/tokens';
import type { Version } from './version';

/**
 * Follows lines by counting where a text is its base with only comments added, which spares a parse after each
 * comment that the reader types. It answers only for lines that are unchanged, and the rest need an alignment.
 */
export class CommentOnlyDiff {
  private constructor(
    private readonly base: readonly string[],
    private readonly after: Version,
    /** For each line of the base, and for one past its end, the number of that line in `after`. */
    private readonly lineNumbers: Int32Array,
  ) {}

  /** Undefined if `after` differs from the base in anything but new comments and blank lines. */
  static between(base: readonly string[], after: Version): CommentOnlyDiff | undefined {
    const { dialect } = after.scan;
    const lineNumbers = new Int32Array(base.length + 2);
    let from = 1;
    for (const [at, text] of after.lines.entries()) {
      const old = base[from - 1];
      if (text === old || (old !== undefined && extendsWithComment(old, text, dialect)))
        lineNumbers[from++] = at + 1;
      else if (!looksLikeComment(text, dialect)) return undefined;
    }
    lineNumbers[from] = after.lines.length + 1;
    return from > base.length ? new CommentOnlyDiff(base, after, lineNumbers) : undefined;
  }

  /** Where the marked lines of the base with this delta are. */
  marks(delta: LineDelta, marked: readonly LineRange[]): LineRange[] | undefined {
    if (this.removesCode(delta)) return undefined;
    const found = marked.map((range) => this.follow(delta, range));
    return found.every((lines) => lines !== undefined) ? rangesOfLines(found.flat()) : undefined;
  }

  /** Where a range of the base with this delta is, if only comments have come between its lines. */
  range(delta: LineDelta, range: LineRange): LineRange | undefined {
    if (this.removesCode(delta)) return undefined;
    const lines = new Set(this.follow(delta, range));
    const ordered = [...lines];
    const [start, end] = [ordered[0], ordered.at(-1)];
    if (start === undefined || end === undefined) return undefined;
    for (let line = start; line < end; line++) {
      if (!lines.has(line) && !isCommentLine(this.after, line)) return undefined;
    }
    return { start, end };
  }

  /** Whether `after` has code that this version lacks, which may lengthen a block or start another function. */
  private removesCode(delta: LineDelta): boolean {
    const isGone = (old: string, insert: readonly string[]): boolean =>
      !insert.some((text) => text.startsWith(old)) && !looksLikeComment(old, this.after.scan.dialect);
    return delta.some(
      ({ after: kept, remove, insert }) =>
        remove > 0 && this.base.slice(kept, kept + remove).some((old) => isGone(old, insert)),
    );
  }

  private follow(delta: LineDelta, { start, end }: LineRange): number[] | undefined {
    const found: number[] = [];
    const next = (): number => start + found.length;
    /** How far the delta has moved the base's lines so far. */
    let shift = 0;
    for (const { after: kept, remove, insert } of delta) {
      if (kept + shift >= end) break;
      while (next() <= kept + shift) found.push(this.lineOfKept(next() - shift));
      if (next() <= kept + shift + insert.length) {
        const lineNumbers = this.linesOfInserted(insert, kept, kept + remove + 1);
        found.push(...lineNumbers.slice(next() - kept - shift - 1, end - kept - shift));
      }
      shift += insert.length - remove;
    }
    while (next() <= end) found.push(this.lineOfKept(next() - shift));
    return found.includes(0) ? undefined : found;
  }

  /** Where a line of the base is in `after`, or 0 if it gained a comment at its end. */
  private lineOfKept(line: number): number {
    const place = this.lineNumbers[line] ?? 0;
    return line <= this.base.length && this.after.lines[place - 1] === this.base[line - 1] ? place : 0;
  }

  /** Where inserted lines are in `after`, or 0 for each that is not in order between the same two lines of the base. */
  private linesOfInserted(texts: readonly string[], above: number, below: number): number[] {
    const limit = this.lineNumbers[below] ?? 0;
    let place = this.lineNumbers[above] ?? limit;
    return texts.map((text) => {
      do place++;
      while (place < limit && this.after.lines[place - 1] !== text);
      return place < limit ? place : 0;
    });
  }
}

function extendsWithComment(old: string, text: string, dialect: Dialect): boolean {
  return !isBlank(old) && text.startsWith(old) && looksLikeComment(text.slice(old.length), dialect);
}

/** Whether the text is blank or a one-line comment. The lines above are not read, so it may really be in a string. */
function looksLikeComment(text: string, dialect: Dialect): boolean {
  return !dialect.multilineOpener.test(text) && tokensOf(text, NOTHING_OPEN, dialect).every(isComment);
}
