import * as z from 'zod';
import { isBelowRoot, ROOT } from '../files/paths';
import type { LineRange } from '../text/line-range';

/** A line range in one snapshot. An anchor never changes: its place today is always derived. */
export interface Anchor {
  readonly path: string;
  readonly snapshot: string;
  readonly range: LineRange;
}

/** No file that Peruse reads is longer, so no range in a journal may reach further. */
export const MAX_LINES = 100_000;

const line = z.int().check(z.gte(1), z.lte(MAX_LINES));

export const id = z.string().check(z.minLength(1));
export const day = z.iso.date();
export const path = z.string().check(z.refine(isBelowRoot, 'the path leads outside the root'));
export const pathOrRoot = z.union([z.literal(ROOT), path]);
export const snapshot = z.string().check(z.regex(/^[0-9a-f]{64}$/));
export const commit = z.string().check(z.regex(/^[0-9a-f]{40,64}$/));
export const score = z.literal([0, 1, 2, 3]);
export const range = z
  .object({ start: line, end: line })
  .check(z.refine(({ start, end }) => start <= end, 'the range ends before it starts'));
export const anchor = z.object({ path, snapshot, range });

export const FORMAT_VERSION = 1;

/** What every event has besides its type. */
export const envelope = {
  v: z.literal(FORMAT_VERSION),
  id,
  /** Local time with its UTC offset. */
  at: z.iso.datetime({ offset: true }),
  /** Stands in for `at`, as milliseconds since 1970, where `at` would sort before an event that the writer had seen. */
  order: z.optional(z.number()),
  /** The study day. */
  day,
};
