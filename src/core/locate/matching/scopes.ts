import type { Version } from '../version';
import type { Counterparts } from './counterparts';

/** The scope of a line that no parser has seen. It may be in any function. */
export const UNKNOWN_SCOPE = -1;

/**
 * The function or type that each line is in, as a number that counterparts share. It keeps the `return` of a
 * deleted function from being found in the function that took its place.
 */
export class Scopes {
  readonly #joined: Set<string>;

  constructor(
    readonly ofBefore: Int32Array,
    readonly ofAfter: Int32Array,
    joined: Iterable<string> = [],
  ) {
    this.#joined = new Set(joined);
  }

  before(from: number): number {
    return this.ofBefore[from] ?? 0;
  }

  after(to: number): number {
    return this.ofAfter[to] ?? 0;
  }

  correspond(from: number, to: number): boolean {
    const old = this.before(from);
    const now = this.after(to);
    return (
      old === now || old === UNKNOWN_SCOPE || (this.#joined.size > 0 && this.#joined.has(`${old} ${now}`))
    );
  }

  /** Records that code went from one line's scope to the other's, so that more may have. */
  join(from: number, to: number): void {
    this.#joined.add(`${this.before(from)} ${this.after(to)}`);
  }

  withBefore(ofBefore: Int32Array): Scopes {
    return new Scopes(ofBefore, this.ofAfter, this.#joined);
  }
}

export function scopesOf(before: Version, after: Version, counterparts: Counterparts): Scopes {
  const ofBefore = new Int32Array(before.lines.length + 1);
  const ofAfter = new Int32Array(after.lines.length + 1);
  if (before.outline.length > 0 && after.outline.length > 0) {
    const numbers = new Map(after.outline.map(({ qualifiedName }, at) => [qualifiedName, at + 1]));
    paint(ofAfter, after, (name) => numbers.get(name));
    paint(
      ofBefore,
      before,
      (name, at) => numbers.get(counterparts.get(name) ?? '') ?? after.outline.length + at + 1,
    );
  }
  return new Scopes(ofBefore, ofAfter);
}

function paint(
  scopes: Int32Array,
  { outline, scan }: Version,
  numberOf: (qualifiedName: string, at: number) => number | undefined,
): void {
  outline.forEach(({ qualifiedName, range }, at) => {
    // The comment above a definition comes and goes with it.
    let start = range.start;
    while (/^\s*(?:#|\/\/|\/?\*)/.test(scan.text(start - 1))) start--;
    scopes.fill(numberOf(qualifiedName, at) ?? 0, start, range.end + 1);
  });
}
