import type { Outline } from '../../outline/outline';
import type { Scan } from '../scanning/scan';
import type { Definitions } from './definitions';
import { preambleStart } from './heuristic-outline';

/** The scope of a line that no parser has seen. It may be in any function. */
const UNKNOWN = -1;

/**
 * The function or type that each line is in, as a number that counterparts share. It keeps the `return` of a
 * deleted function from being found in the function that took its place.
 */
export class Scopes {
  readonly #joined: Set<string>;

  constructor(
    readonly before: (from: number) => number,
    private readonly ofAfter: Int32Array,
    joined: Iterable<string> = [],
  ) {
    this.#joined = new Set(joined);
  }

  after(to: number): number {
    return this.ofAfter[to] ?? 0;
  }

  correspond(from: number, to: number): boolean {
    const old = this.before(from);
    const now = this.after(to);
    return old === now || old === UNKNOWN || (this.#joined.size > 0 && this.#joined.has(`${old} ${now}`));
  }

  /** Records that code moved from one line's scope to the other's, which allows further links between the two. */
  join(from: number, to: number): void {
    this.#joined.add(`${this.before(from)} ${this.after(to)}`);
  }

  /** The scopes after an edit of the earlier text. `oldLines` has each line's former number, or 0 for a new line. */
  renumbered(oldLines: readonly number[]): Scopes {
    const before = (from: number): number => {
      const old = oldLines[from - 1];
      return old ? this.before(old) : UNKNOWN;
    };
    return new Scopes(before, this.ofAfter, this.#joined);
  }
}

export function scopesOf(before: Scan, after: Scan, definitions: Definitions): Scopes {
  const numbers = new Map<string, number>();
  const numberOf = (name: string): number => {
    if (!numbers.has(name)) numbers.set(name, numbers.size + 1);
    return numbers.get(name) ?? 0;
  };
  const ofBefore = scopeByLine(before, definitions.before, (name) =>
    numberOf(definitions.counterparts.get(name) ?? `gone ${name}`),
  );
  return new Scopes((from) => ofBefore[from] ?? 0, scopeByLine(after, definitions.after, numberOf));
}

function scopeByLine(scan: Scan, outline: Outline, numberOf: (qualifiedName: string) => number): Int32Array {
  const scopes = new Int32Array(scan.count + 1);
  for (const { qualifiedName, range } of outline) {
    scopes.fill(numberOf(qualifiedName), preambleStart(scan, range.start), range.end + 1);
  }
  return scopes;
}
