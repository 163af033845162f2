import * as z from 'zod';
import { anchor, commit, id } from '../journal/fields';

/** Part of the stored format: see `journal/events.ts`. */
export const DOUBT_EVENTS = {
  doubt: {
    doubt: id,
    /** It may be empty: one key parks a doubt. */
    text: z.string(),
    anchor,
    symbol: z.string().optional(),
    /** The functions that its lines call. Reading one of them brings the doubt back. */
    calls: z.array(z.string()),
    /** The key of the generated question that it was. */
    key: z.string().optional(),
    /** The language model that wrote that question. */
    model: z.string().optional(),
    commit: commit.optional(),
  },

  /** The latest value of each field holds. A doubt with a `stage` is a suspected bug. */
  investigate: {
    doubt: id,
    text: z.string().optional(),
    stage: z.enum(['suspected', 'confirmed', 'refuted', 'reported']).optional(),
    expected: z.string().optional(),
    prediction: z.string().optional(),
    experiment: z.string().optional(),
    fix: z.string().optional(),
    url: z.string().optional(),
  },

  /** One more place on the way to a suspected bug. */
  trace: { doubt: id, anchor, symbol: z.string().optional(), text: z.string(), commit: commit.optional() },

  /** Ends a doubt: answered if it names the card that it became, and otherwise dropped. */
  close: { doubt: id, card: id.optional() },
};
