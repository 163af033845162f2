import * as z from 'zod';
import { DOUBT_EVENTS } from '../doubts/events';
import { PLAN_EVENTS } from '../plan/events';
import { LESSON_FIELDS } from '../tutor/lesson';
import { anchor, commit, day, envelope, id, path, pathOrRoot, range, score, snapshot } from './fields';

// This is the stored format. Whatever a release has written must stay valid: add optional fields and new
// types, and change nothing. A field's comment is its contract.

/** The commit that was checked out when the event was written. */
const head = { commit: commit.optional() };

export const BODIES = {
  /** Undoes other events, wherever they sort. A `cancel` cannot itself be cancelled. */
  cancel: { ids: z.array(id) },

  /** Settings that change how the journal is read. The latest value of each holds. */
  settings: { dayStartHour: z.int().min(0).max(23).optional(), notesFolder: path.optional() },

  track: { path: pathOrRoot, kind: z.enum(['file', 'folder']), ...head },

  /** A file or a folder has gone by both names. */
  rename: { from: path, to: path },

  read: {
    path,
    snapshot,
    ranges: z.array(range),
    how: z.enum(['attention', 'hand']),
    /** How many more lines of the file were read afterwards than before. */
    fresh: z.int().min(0),
    /** The attention that paid for the lines. */
    seconds: z.number().min(0),
    /** Qualified names of the functions that the lines lie in. */
    functions: z.array(z.string()),
    ...head,
  },

  /** Takes lines out of `read` events: all of them where `ranges` is absent. */
  unread: { marks: z.array(z.object({ id, ranges: z.array(range).optional() })) },

  /** Lines that a note links to, so that the link can follow them. */
  link: { anchor, note: path, ...head },

  /** A question that the reader does not want to be offered again. */
  dismiss: { path, key: z.string() },

  card: {
    card: id,
    question: z.string(),
    /** A question kind, `own` or `tutor`. */
    kind: z.string(),
    /** The language model that wrote the question. */
    model: z.string().optional(),
    /** Names a generated question within its file. */
    key: z.string().optional(),
    anchor: anchor.optional(),
    /** The file of a card that is about no lines in particular. */
    path: path.optional(),
    /** The function or type that held the anchor. */
    symbol: z.string().optional(),
    /** An answer that came with the card rather than from an attempt. */
    answer: z.string().optional(),
    difficulty: z.literal([1, 2, 3]).optional(),
    /** What another tool had stored. Reviews go on from `schedule`. */
    imported: z
      .object({
        added: day,
        schedule: z.object({ ease: z.number(), interval: z.int(), repetitions: z.int(), due: day }),
        /** `at` is local time, as that tool wrote it. */
        history: z.array(z.object({ at: z.string(), score, ease: z.number(), interval: z.int(), due: day })),
      })
      .optional(),
    ...head,
  },

  attempt: {
    card: id,
    score,
    mode: z.enum(['counted', 'forced', 'practice']),
    /** Empty for a silent answer and for "I don't know". */
    answer: z.string(),
    correction: z.string().optional(),
    /** How the reader checked the answer. */
    check: z.string().optional(),
    ...LESSON_FIELDS,
    /** The lines that were asked about. The card gains them as an anchor. */
    anchor: anchor.optional(),
    /** The note that the attempt was written to. */
    note: path.optional(),
    ...head,
  },

  attach: { card: id, anchor, symbol: z.string().optional(), ...head },
  reword: { card: id, question: z.string() },
  postpone: { card: id, until: day },
  /** Holds until it is cancelled, as does `remove`. */
  suspend: { card: id },
  remove: { card: id },

  ...DOUBT_EVENTS,
  ...PLAN_EVENTS,
};

export type EventType = keyof typeof BODIES;

/** An event before the journal gives it a version, an id and a time. */
export type Draft<T extends EventType = EventType> = {
  [K in T]: { type: K } & z.infer<z.ZodObject<(typeof BODIES)[K]>>;
}[T];

export type JournalEvent<T extends EventType = EventType> = Readonly<
  Draft<T> & z.infer<z.ZodObject<typeof envelope>>
>;

/** Folds look for these on any event, so they are checked even on a type that does not have them. */
const onAnyEvent = { anchor: anchor.optional(), ...head };

const schemas = new Map<string, z.ZodType>();

/** Undefined for a type that this release does not know. */
export function schemaOf(type: string): z.ZodType | undefined {
  if (!schemas.has(type) && Object.hasOwn(BODIES, type)) {
    // Every start checks every event, and a compiled schema does that several times faster.
    schemas.set(type, z.compile(z.object({ ...envelope, ...onAnyEvent, ...BODIES[type as EventType] })));
  }
  return schemas.get(type);
}
