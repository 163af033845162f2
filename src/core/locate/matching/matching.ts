import { meansTheSame } from '../scanning/significant-tokens';
import type { Scan } from '../scanning/scan';
import type { Links } from './line-links';
import type { Scopes } from '../definitions/scopes';

/**
 * An alignment in progress. Throughout this folder, `from` is a line of `before`, `to` is a line of `after`, and a
 * line is free while it has no link.
 */
export class Matching {
  #unmatchedBefore: readonly number[];
  #unmatchedAfter: readonly number[];

  /** `unmatchedBefore` are the lines to find, and `offered` the lines of `after` that may be free, both in order. */
  constructor(
    readonly before: Scan,
    readonly after: Scan,
    readonly scopes: Scopes,
    readonly links: Links,
    unmatchedBefore: readonly number[],
    offered: readonly number[],
  ) {
    this.#unmatchedBefore = unmatchedBefore.filter((from) => before.key(from) !== 0);
    this.#unmatchedAfter = offered;
  }

  /** The non-blank lines of `before` that are still to be found. */
  unmatchedBefore(): readonly number[] {
    return (this.#unmatchedBefore = this.#unmatchedBefore.filter((from) => !this.links.targets.has(from)));
  }

  /** The non-blank lines of `after` that have no source yet. */
  unmatchedAfter(): readonly number[] {
    const isFree = (to: number): boolean => this.after.key(to) !== 0 && !this.links.sources.has(to);
    return (this.#unmatchedAfter = this.#unmatchedAfter.filter(isFree));
  }

  areFree(from: number, to: number): boolean {
    return !this.links.targets.has(from) && !this.links.sources.has(to);
  }

  /** Whether the lines are free and in functions that correspond. */
  mayLink(from: number, to: number): boolean {
    return this.areFree(from, to) && this.scopes.correspond(from, to);
  }

  haveSameKey(from: number, to: number): boolean {
    return this.before.key(from) === this.after.key(to) && this.before.key(from) !== 0;
  }

  /** Whether the lines' neighbours on one side are linked to each other, or are both an end of the file. */
  areNeighboursLinked(from: number, to: number, step: 1 | -1): boolean {
    const next = this.before.neighbour(from, step);
    return this.targetEdge(next, step) === this.after.neighbour(to, step);
  }

  /** The first (1) or last (-1) line that `from` is linked to, or -1 if it has no link. */
  targetEdge(from: number, step: 1 | -1): number {
    if (from < 1) return 0;
    if (from > this.before.count) return this.after.count + 1;
    return (step === 1 ? this.links.targets.first(from) : this.links.targets.last(from)) || -1;
  }

  link(from: number, to: number): void {
    this.links.add(from, to, !meansTheSame(this.before, from, this.after, to));
  }
}

export interface Pair {
  readonly from: number;
  readonly to: number;
}

export interface ScoredPair extends Pair {
  readonly score: number;
}
