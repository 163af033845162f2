import { eachLine, type LineRange } from '../../text/line-range';

/** For each line of one text, a range of lines in the other. */
export class LinkTable {
  readonly #first: Int32Array;
  readonly #last: Int32Array;

  constructor(readonly count: number) {
    this.#first = new Int32Array(count + 2);
    this.#last = new Int32Array(count + 2);
  }

  /** 0 if the line has no link. */
  first(line: number): number {
    return this.#first[line] ?? 0;
  }

  last(line: number): number {
    return this.#last[line] ?? 0;
  }

  has(line: number): boolean {
    return this.first(line) !== 0;
  }

  of(line: number): LineRange | undefined {
    return this.has(line) ? { start: this.first(line), end: this.last(line) } : undefined;
  }

  linesOf(line: number): number[] {
    const range = this.of(line);
    return range ? eachLine(range) : [];
  }

  include(line: number, other: number): void {
    this.#first[line] = Math.min(this.first(line) || other, other);
    this.#last[line] = Math.max(this.last(line), other);
  }

  /** Empties the line's range, and returns the lines that were in it. */
  take(line: number): number[] {
    const lines = this.linesOf(line);
    this.#first[line] = this.#last[line] = 0;
    return lines;
  }
}
