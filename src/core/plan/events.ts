import * as z from 'zod';
import { anchor, day, id, pathOrRoot } from '../journal/fields';

/** Part of the stored format: see `journal/events.ts`. */
export const PLAN_EVENTS = {
  /** The route is the current one from now on. The event that begins a route has its title. */
  route: { route: id, title: z.optional(z.string()) },

  /** A stop: lines that the reader means to read. Whether they are read is derived. */
  plan: {
    anchor,
    symbol: z.optional(z.string()),
    /** Without it, the stop is on the route that has no title, which is current until another begins. */
    route: z.optional(id),
    /** Without it, the stop's id is the event's. */
    stop: z.optional(id),
    /** The earlier stop whose branch this one is in. */
    parent: z.optional(id),
    /** Without it, the reader chose the lines. A later release may add kinds. */
    reason: z.optional(z.object({ kind: z.string(), about: z.optional(z.string()) })),
  },

  /** The stop and its branch are off their route. It holds until it is cancelled. */
  prune: { stop: id },

  /** To have read these targets by the end of that study day. The latest goal holds. */
  goal: { paths: z.array(pathOrRoot).check(z.minLength(1)), by: day },
};
