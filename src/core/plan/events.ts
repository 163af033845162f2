import * as z from 'zod';
import { anchor, day, pathOrRoot } from '../journal/fields';

/** Part of the stored format: see `journal/events.ts`. */
export const PLAN_EVENTS = {
  /** Lines that the reader means to read. It holds until it is cancelled; whether they are read is derived. */
  plan: { anchor, symbol: z.optional(z.string()) },

  /** To have read these targets by the end of that study day. The latest goal holds. */
  goal: { paths: z.array(pathOrRoot).check(z.minLength(1)), by: day },
};
