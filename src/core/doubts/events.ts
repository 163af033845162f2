import * as z from 'zod';
import { recordedExperiment } from '../experiments/record';
import { anchor, commit, id } from '../journal/fields';

/** Part of the stored format: see `journal/events.ts`. */
export const DOUBT_EVENTS = {
  doubt: {
    doubt: id,
    /** It may be empty: one key parks a doubt. */
    text: z.string(),
    anchor,
    symbol: z.optional(z.string()),
    /** The functions that its lines call. Reading one of them brings the doubt back. */
    calls: z.array(z.string()),
    /** The key, the kind and the hint of the generated question that it was. */
    key: z.optional(z.string()),
    kind: z.optional(z.string()),
    hint: z.optional(z.string()),
    /** The language model that wrote that question. */
    model: z.optional(z.string()),
    commit: z.optional(commit),
  },

  /** The latest value of each field holds. A doubt with a `stage` is a suspected bug. */
  investigate: {
    doubt: id,
    text: z.optional(z.string()),
    stage: z.optional(z.enum(['suspected', 'confirmed', 'refuted', 'reported'])),
    expected: z.optional(z.string()),
    prediction: z.optional(z.string()),
    experiment: z.optional(z.string()),
    /** An experiment that Peruse ran. `experiment` is the reader's own account of one. */
    tried: z.optional(recordedExperiment),
    fix: z.optional(z.string()),
    url: z.optional(z.string()),
  },

  /** One more place on the way to a suspected bug. */
  trace: { doubt: id, anchor, symbol: z.optional(z.string()), text: z.string(), commit: z.optional(commit) },

  /** Ends a doubt: answered if it names the card that it became, and otherwise dropped. */
  close: { doubt: id, card: z.optional(id) },
};
