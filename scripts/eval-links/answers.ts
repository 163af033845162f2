import { createHash } from 'node:crypto';

/** What a resolver is asked. The programs in other languages read it as JSON, and print their answers so. */
export interface Request {
  readonly root: string;
  readonly groups: readonly (readonly string[])[];
  /** How many calls to draw from each group of files. */
  readonly sample: number;
}

export interface Place {
  readonly path: string;
  readonly line: number;
}

/** One call that the resolver itself found, at the end of its name. The column counts UTF-16 units from 0. */
export interface Answer extends Place {
  readonly column: number;
  /**
   * Where the functions and types that it reaches are named, with null for one outside the project. It is empty where
   * the resolver has no opinion: the receiver has no type, or the callee is a callback.
   */
  readonly targets: readonly (Place | null)[];
}

/** The same items are drawn on every run. */
export function draw<T>(items: readonly T[], count: number, keyOf: (item: T) => string): T[] {
  return items
    .map((item) => ({ item, ticket: createHash('sha1').update(keyOf(item)).digest('hex') }))
    .sort((a, b) => (a.ticket < b.ticket ? -1 : 1))
    .slice(0, count)
    .map(({ item }) => item);
}
