import type { LineRange } from '../../text/range';
import type { Stretch } from '../scanning/stretches';

/**
 * Which lines of an earlier text became which lines of a later one. A line that was wrapped anew is linked to
 * several lines in a row, and otherwise to one or none.
 */
export class Links {
  /** By earlier line: where it went. */
  readonly targets: Spans;
  /** By later line: where it came from. */
  readonly sources: Spans;
  readonly #edited: Uint8Array;

  constructor(beforeCount: number, afterCount: number) {
    this.targets = new Spans(beforeCount);
    this.sources = new Spans(afterCount);
    this.#edited = new Uint8Array(afterCount + 1);
  }

  add(from: number, to: number, edited: boolean): void {
    this.targets.include(from, to);
    this.sources.include(to, from);
    if (edited) this.#edited[to] = 1;
  }

  /** The links of the lines that an edit of the earlier text keeps, by their new numbers. */
  keptBy(stretches: readonly Stretch[], beforeCount: number): Links {
    const kept = new Links(beforeCount, this.#edited.length - 1);
    for (const stretch of stretches) kept.#take(this, stretch);
    return kept;
  }

  #take(base: Links, { start, end, shift }: Stretch): void {
    if (shift === undefined) return;
    this.targets.copy(base.targets, start - shift, end - shift, shift);
    for (let from = start; from <= end; from++) {
      const first = this.targets.first(from);
      const last = this.targets.last(from);
      for (let to = first; to !== 0 && to <= last; to++) {
        // A blank line inside a span is no part of it.
        if (first !== last && !base.sources.has(to)) continue;
        this.sources.include(to, from);
        if (base.#edited[to] === 1) this.#edited[to] = 1;
      }
    }
  }

  /** Frees a later line, and all that was wrapped together with it. Returns the earlier lines set free. */
  release(to: number): number[] {
    const freed: number[] = [];
    const pending = [to];
    for (let line = pending.pop(); line !== undefined; line = pending.pop()) {
      this.#edited[line] = 0;
      for (const from of this.sources.take(line)) {
        const others = this.targets.take(from);
        if (others.length > 0) freed.push(from);
        for (const other of others) pending.push(other);
      }
    }
    return freed;
  }

  /** Whether a later line differs from its source in more than formatting. */
  isEdited(to: number): boolean {
    return this.#edited[to] === 1;
  }

  editedLines(): number[] {
    const lines: number[] = [];
    for (let to = this.#edited.indexOf(1); to >= 0; to = this.#edited.indexOf(1, to + 1)) lines.push(to);
    return lines;
  }
}

/** For each line of one text, a range of lines in the other. */
export class Spans {
  readonly #bounds: Int32Array;

  constructor(count: number) {
    this.#bounds = new Int32Array(2 * count + 2);
  }

  /** 0 if the line has no link. */
  first(line: number): number {
    return this.#bounds[2 * line] ?? 0;
  }

  last(line: number): number {
    return this.#bounds[2 * line + 1] ?? 0;
  }

  has(line: number): boolean {
    return this.first(line) !== 0;
  }

  of(line: number): LineRange | undefined {
    return this.has(line) ? { start: this.first(line), end: this.last(line) } : undefined;
  }

  include(line: number, other: number): void {
    const first = this.first(line);
    if (first === 0 || other < first) this.#bounds[2 * line] = other;
    if (other > this.last(line)) this.#bounds[2 * line + 1] = other;
  }

  /** Takes over the ranges of another's lines `start` to `end`, which are `shift` lower here. */
  copy(other: Spans, start: number, end: number, shift: number): void {
    this.#bounds.set(other.#bounds.subarray(2 * start, 2 * end + 2), 2 * (start + shift));
  }

  /** Empties the line's range, and returns the lines that were in it. */
  take(line: number): number[] {
    const lines: number[] = [];
    if (this.has(line))
      for (let other = this.first(line); other <= this.last(line); other++) lines.push(other);
    this.#bounds.fill(0, 2 * line, 2 * line + 2);
    return lines;
  }
}
