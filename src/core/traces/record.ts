import * as z from 'zod';
import { anchor, type Anchor } from '../journal/fields';
import { clipped } from '../text/lines';
import type { Passage } from '../text/source';
import { outcomeOf, tracedCallSchema, type TracedCall } from './traced-call';
import type { Value } from './value-parts';

const LONGEST_TEST_NAME = 300;

/** What an event holds of a traced call. It has none of the values. */
export const recordedCall = z.object({
  /** The function, in the text that ran. */
  anchor,
  test: z.string().max(LONGEST_TEST_NAME),
  lines: z.array(z.int().positive()),
  outcome: z.enum(['returned', 'raised', 'unfinished']),
});

/** The part that an event holds, and the part that stays on this machine. */
export const keptCall = z.object({ recorded: recordedCall, values: tracedCallSchema });

export type RecordedCall = z.infer<typeof recordedCall>;
export type KeptCall = z.infer<typeof keptCall>;

/** A traced call, ready to be shown. */
export interface ShownCall {
  readonly recorded: RecordedCall;
  /** The test's name, without its file if that is gone. */
  readonly test: string;
  /** Absent if it was recorded on another machine. */
  readonly values?: TracedCall;
  /** The function has changed since. */
  readonly isOld: boolean;
  /** In today's text if the lines can all be found there, and else in the text that ran, unless that is missing. */
  readonly path?: CallPath;
}

export interface CallPath extends Passage {
  readonly isToday: boolean;
  /** How often each line ran. Without the values, that is given as once. */
  readonly counts: ReadonlyMap<number, number>;
}

/** What the reader may see of a call before they answer. */
export interface CallInput {
  /** One for each name. Absent if the call was recorded on another machine. */
  readonly given?: readonly Value[];
  /** A test's name often gives the answer away, so beside the arguments it is only a hint. */
  readonly test?: string;
  readonly isOld: boolean;
}

/** In today's text, if they can all be found there. */
export function linesRunIn({ recorded, path }: ShownCall): number[] {
  return path ? [...path.counts.keys()] : recorded.lines;
}

export function toKeep(values: TracedCall, at: Anchor): KeptCall {
  const test = clipped(values.test, LONGEST_TEST_NAME);
  return { recorded: { anchor: at, test, lines: values.lines, outcome: outcomeOf(values) }, values };
}
