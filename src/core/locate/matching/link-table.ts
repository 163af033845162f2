import type { LineRange } from '../../text/line-range';

/** For each line of one text, a range of lines in the other. */
export abstract class LinkTable {
  /** 0 if the line has no link. */
  abstract first(line: number): number;
  abstract last(line: number): number;
  protected abstract set(line: number, first: number, last: number): void;

  has(line: number): boolean {
    return this.first(line) !== 0;
  }

  of(line: number): LineRange | undefined {
    return this.has(line) ? { start: this.first(line), end: this.last(line) } : undefined;
  }

  include(line: number, other: number): void {
    const first = this.first(line);
    if (first === 0) this.set(line, other, other);
    else this.set(line, Math.min(first, other), Math.max(this.last(line), other));
  }

  /** Empties the line's range, and returns the lines that were in it. */
  take(line: number): number[] {
    const lines: number[] = [];
    for (let other = this.first(line); other !== 0 && other <= this.last(line); other++) lines.push(other);
    this.set(line, 0, 0);
    return lines;
  }
}

export class ArrayLinkTable extends LinkTable {
  /** The first and the last line of each range. */
  readonly #bounds: Int32Array;

  constructor(count: number) {
    super();
    this.#bounds = new Int32Array(2 * count + 4);
  }

  first(line: number): number {
    return this.#bounds[2 * line] ?? 0;
  }

  last(line: number): number {
    return this.#bounds[2 * line + 1] ?? 0;
  }

  protected set(line: number, first: number, last: number): void {
    this.#bounds[2 * line] = first;
    this.#bounds[2 * line + 1] = last;
  }
}

/** Stores only what differs from the table that it inherits from. */
export class OverlayLinkTable extends LinkTable {
  readonly #own = new Map<number, LineRange>();

  constructor(private readonly inherited: (line: number, edge: 'first' | 'last') => number) {
    super();
  }

  first(line: number): number {
    return this.#own.get(line)?.start ?? this.inherited(line, 'first');
  }

  last(line: number): number {
    return this.#own.get(line)?.end ?? this.inherited(line, 'last');
  }

  protected set(line: number, start: number, end: number): void {
    this.#own.set(line, { start, end });
  }
}
