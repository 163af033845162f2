import * as z from 'zod';
import { DOUBT_EVENTS } from '../doubts/events';
import { recordedExperiment } from '../experiments/record';
import { PLAN_EVENTS } from '../plan/events';
import { RELAY_EVENTS } from '../review/relay-events';
import { recordedCall } from '../traces/record';
import { LESSON_FIELDS } from '../tutor/feedback-schema';
import { anchor, commit, day, envelope, id, path, pathOrRoot, range, score, snapshot } from './fields';

// This is the stored format. Whatever a release has written must stay valid: add optional fields and new
// types, and change nothing. A field's comment is its contract.

/** The commit that was checked out when the event was written. */
const head = { commit: z.optional(commit) };

/** Names a card. Two clones can give one id to two cards, and then `made`, the id of the `card` event, says which. */
const onCard = { card: id, made: z.optional(id) };

const mode = z.enum(['counted', 'forced', 'practice']);
const words = z.optional(z.string());

export const EVENT_FIELDS = {
  /** Undoes other events, wherever they sort. A `cancel` cannot itself be cancelled. */
  cancel: { ids: z.array(id) },

  /** Settings that change how the journal is read. The latest value of each holds. */
  settings: { dayStartHour: z.optional(z.int().check(z.gte(0), z.lte(23))), notesFolder: z.optional(path) },

  /**
   * The encoding of a file that is not Unicode or, without a path, of all such files of which nothing else is known.
   * The latest holds. `stated` is whether the reader said so.
   */
  encoding: { path: z.optional(path), encoding: z.string(), stated: z.boolean() },

  /** The editor reads the file as it would one with this extension. Empty for a language without a grammar. The latest holds. */
  language: { path, extension: z.string().check(z.regex(/^\w*$/)) },

  track: { path: pathOrRoot, kind: z.enum(['file', 'folder']), ...head },

  /** A file or a folder has gone by both names. */
  rename: { from: path, to: path },

  read: {
    path,
    snapshot,
    ranges: z.array(range),
    how: z.enum(['attention', 'hand']),
    /** How many more lines of the file were read afterwards than before. */
    fresh: z.int().check(z.gte(0)),
    /** The seconds of attention that the lines took. */
    seconds: z.number().check(z.gte(0)),
    /** Qualified names of the functions that the lines lie in. */
    functions: z.array(z.string()),
    ...head,
  },

  /** Takes lines out of `read` events: all of them where `ranges` is absent. */
  unread: { marks: z.array(z.object({ id, ranges: z.optional(z.array(range)) })) },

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
    model: z.optional(z.string()),
    /** Names a generated question within its file. */
    key: z.optional(z.string()),
    anchor: z.optional(anchor),
    /** The file of a card that is about no lines in particular. */
    path: z.optional(path),
    /** The function or type that held the anchor. */
    symbol: z.optional(z.string()),
    /** An answer that came with the card rather than from an attempt. */
    answer: z.optional(z.string()),
    difficulty: z.optional(z.literal([1, 2, 3])),
    /** What another tool had stored. Reviews go on from `schedule`. */
    imported: z.optional(
      z.object({
        added: day,
        schedule: z.object({ ease: z.number(), interval: z.int(), repetitions: z.int(), due: day }),
        /** `at` is local time, as that tool wrote it. Peruse's own export has the rest, as an attempt does. */
        history: z.array(
          z.object({
            ...{ at: z.string(), score, ease: z.number(), interval: z.int(), due: day },
            ...{ mode: z.optional(mode), answer: words, correction: words, check: words, relayedBy: words },
            ...LESSON_FIELDS,
          }),
        ),
      }),
    ),
    ...head,
  },

  attempt: {
    ...onCard,
    score,
    mode,
    /** Empty for a silent answer and for "I don't know". */
    answer: z.string(),
    /** The `relay` that the answer came by, and its agent. The score and the correction are the reader's own. */
    relayed: z.optional(z.object({ relay: id, agent: z.string() })),
    correction: z.optional(z.string()),
    /** How the reader checked the answer. */
    check: z.optional(z.string()),
    /** The run that the answer was checked against. */
    experiment: z.optional(recordedExperiment),
    /** The other changes that were run on the answer, oldest first. */
    otherExperiments: z.optional(z.array(recordedExperiment)),
    /** The traced call that the answer was checked against. */
    call: z.optional(recordedCall),
    /** The earlier run that the review showed was of a function that has changed since. */
    oldRun: z.optional(z.boolean()),
    ...LESSON_FIELDS,
    /** The lines that were asked about. The card gains them as an anchor. */
    anchor: z.optional(anchor),
    /**
     * The `attach` event that chose those lines. If it is absent and `made` is present, they are the card's original
     * lines.
     */
    attached: z.optional(id),
    /** Whether the lines had changed since the card was last answered. */
    changed: z.optional(z.boolean()),
    /** The note that the attempt was written to. */
    note: z.optional(path),
    ...head,
  },

  /** The card is about these lines from now on. Its earlier lines are used only where these are missing. */
  attach: { ...onCard, anchor, symbol: z.optional(z.string()), ...head },
  reword: { ...onCard, question: z.string() },
  postpone: { ...onCard, until: day },
  /** Holds until it is cancelled, as does `remove`. */
  suspend: onCard,
  remove: onCard,

  ...DOUBT_EVENTS,
  ...PLAN_EVENTS,
  ...RELAY_EVENTS,
};

export type EventType = keyof typeof EVENT_FIELDS;

/** An event before the journal gives it a version, an id and a time. */
export type EventDraft<T extends EventType = EventType> = {
  [K in T]: { type: K } & z.infer<z.ZodObject<(typeof EVENT_FIELDS)[K]>>;
}[T];

export type JournalEvent<T extends EventType = EventType> = Readonly<
  EventDraft<T> & z.infer<z.ZodObject<typeof envelope>>
>;

/** Folds look for these on any event, so they are checked even on a type that does not have them. */
const onAnyEvent = { anchor: z.optional(anchor), ...head };

const schemas = new Map<string, z.ZodType>();

/** Undefined for a type that this release does not know. */
export function schemaOf(type: string): z.ZodType | undefined {
  if (!schemas.has(type) && Object.hasOwn(EVENT_FIELDS, type)) {
    // Every start checks every event, and a compiled schema does that several times faster.
    schemas.set(
      type,
      z.compile(z.object({ ...envelope, ...onAnyEvent, ...EVENT_FIELDS[type as EventType] })),
    );
  }
  return schemas.get(type);
}
