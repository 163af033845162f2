import type { Outline, OutlineSymbol } from '../../outline/outline';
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
  // The signatures of overloads look like the implementation's, and are other code.
  const overloaded = new Set([definitions.before, definitions.after].flatMap(implementedStubs));
  const suffixOf = ({ qualifiedName, isStub }: OutlineSymbol): string =>
    isStub && overloaded.has(qualifiedName) ? ' stub' : '';
  const ofBefore = scopeByLine(before, definitions.before, (symbol) =>
    numberOf(
      (definitions.counterparts.get(symbol.qualifiedName) ?? `gone ${symbol.qualifiedName}`) +
        suffixOf(symbol),
    ),
  );
  const ofAfter = scopeByLine(after, definitions.after, (symbol) =>
    numberOf(symbol.qualifiedName + suffixOf(symbol)),
  );
  return new Scopes((from) => ofBefore[from] ?? 0, ofAfter);
}

function implementedStubs(outline: Outline): string[] {
  const stubs = new Set(outline.flatMap(({ isStub, qualifiedName }) => (isStub ? qualifiedName : [])));
  return outline.flatMap(({ isStub, qualifiedName }) =>
    !isStub && stubs.has(qualifiedName) ? qualifiedName : [],
  );
}

function scopeByLine(scan: Scan, outline: Outline, numberOf: (symbol: OutlineSymbol) => number): Int32Array {
  const scopes = new Int32Array(scan.count + 1);
  for (const symbol of outline)
    scopes.fill(numberOf(symbol), preambleStart(scan, symbol.range.start), symbol.range.end + 1);
  return scopes;
}
