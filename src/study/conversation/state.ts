import * as z from 'zod';
import { anchoredChange, finishedExperiment } from '../../core/experiments/record';
import { anchor, day, id, path, score } from '../../core/journal/fields';
import { keptCall } from '../../core/traces/record';
import { LESSON_FIELDS } from '../../core/tutor/feedback-schema';
import type { Prompt } from '../cards/prompt';

// What outlasts a reload: ids, and what the reader typed. All else is derived from the journal and the files.

const text = z.string().optional();
const count = z.int().nonnegative();

export const promptSchema = z.object({
  card: id,
  question: z.string(),
  kind: z.string(),
  ...{ model: text, key: text, hint: text, symbol: text, attached: text, doubt: text },
  anchor: anchor.optional(),
  isChanged: z.boolean().optional(),
  isForced: z.boolean(),
}) satisfies z.ZodType<Prompt>;

/** The traced call that a question is about, until a rating records it. */
const call = keptCall.optional();

/** Which question is meant. One that is no card yet is in no journal, so its prompt is kept here. */
const questionRef = z.discriminatedUnion('type', [
  z.object({ type: z.literal('card'), card: id, attempts: count.optional(), isForced: z.boolean(), call }),
  /** The prompt of an `own` question has no words yet. */
  z.object({ type: z.literal(['new', 'own']), prompt: promptSchema, doubt: text, call }),
]);

const typed = z.object({
  text: z.string().catch(''),
  correction: z.string().catch(''),
  check: z.string().catch(''),
  followUp: z.object({ question: z.string(), answer: z.string() }).optional().catch(undefined),
});

const tried = z.object({
  /** The last experiment that found something. */
  experiment: finishedExperiment.optional().catch(undefined),
  /** Those before it on the same answer, oldest first. */
  others: z.array(finishedExperiment).optional().catch(undefined),
  /** The id of the suspected bug that it belongs to. */
  suspicion: text.catch(undefined),
});

const asking = z.object({
  type: z.literal('asking'),
  root: z.string(),
  scope: anchor,
  cursor: count.optional(),
  omitsMinor: z.boolean().optional(),
  /** How many more questions may be dealt with. */
  limit: count.optional(),
  /** The keys of the questions that the reader passed over. They come again after the others. */
  passed: z.array(z.string()),
  /** How many parts the scope has, if it is too long for one answer. */
  parts: count,
  /** Set while going part by part, from 0. */
  part: count.optional(),
  /** Whether the scope is in one function that can be traced. */
  isTraceable: z.boolean().optional(),
  /** The questions on traced calls that are still to come. They go before all others. */
  calls: z.array(questionRef).optional(),
  /** Where a generated question stands among those on offer, from 0. */
  offer: z.object({ index: count, count, isMinor: z.boolean().optional() }).optional(),
});

/** Each field is read by itself, so a damaged one takes no typed text with it. */
export const draftSchema = typed.extend({
  id,
  root: z.string().catch(''),
  /** Names the question, so that the reader finds the draft again when they come back to it. */
  key: z.string().catch(''),
  question: questionRef.optional().catch(undefined),
  /** The run that the question came up in, which goes on when the answer is taken up again. */
  run: asking.optional().catch(undefined),
  /** Once there is one, the evidence is out, and `text` is no longer the answer. */
  frozen: z.object({ answer: z.string(), day: day.optional() }).optional().catch(undefined),
  /** The answer came through an agent. The draft's id is the relay's, and `event` and `run` are the event and the experiment that were last taken from it. */
  relayed: z.object({ agent: z.string(), event: id, run: text }).optional().catch(undefined),
  lesson: z.object(LESSON_FIELDS).optional().catch(undefined),
  /** The text whose lines the lesson cites. */
  lessonSnapshot: text.catch(undefined),
  ...tried.shape,
});

const sittingCard = z.object({
  root: z.string(),
  id,
  /** The card was rated ⚠️ or ❌ earlier in this sitting, and comes round once more as practice. */
  isRepeat: z.boolean(),
  /** How the card stood when it joined, by which the sitting tells what has happened to it since. */
  was: z.object({ attempts: count, postponedUntil: day.optional(), isSetAside: z.boolean() }),
  outcome: z.union([score, z.literal('skipped')]).optional(),
});

const sitting = z.object({
  type: z.literal('sitting'),
  cards: z.array(sittingCard),
  /** The index of the card that is being asked. */
  at: count,
  isForced: z.boolean(),
});

const page = z.discriminatedUnion('step', [
  z.object({ step: z.literal(['idle', 'rated', 'ended']), id }),
  /** Its id is its draft's. */
  z.object({ step: z.literal('question'), id, root: z.string(), key: z.string(), question: questionRef }),
  /** A change of the reader's own, apart from any question. */
  tried.extend({ step: z.literal('experiment'), id, root: z.string(), change: anchoredChange }),
]);

const position = z.object({ run: z.discriminatedUnion('type', [asking, sitting]).optional(), page });

const noteEntry = z.object({ note: path, title: z.string(), text: z.string(), isFirst: z.boolean() });
const savedRating = z.object({
  card: id,
  mode: z.enum(['counted', 'forced', 'practice']),
  isGone: z.boolean().optional(),
  events: z.array(id).readonly(),
  entry: noteEntry,
});

const effect = z.discriminatedUnion('type', [
  z.object({ type: z.literal('rate'), score, savedRating }),
  z.object({ type: z.literal('dismiss'), events: z.array(id) }),
  z.object({ type: z.literal('park'), doubt: id }),
  z.object({ type: z.literal('discard'), events: z.array(id).optional() }),
]);

const undoable = z.object({ id, day, effect, prompt: promptSchema, draft: draftSchema, before: position });

/** Entries whose rating is saved, and which could not be added to the notes. */
export const unwrittenSchema = z.array(z.object({ root: z.string(), entry: noteEntry }));

export const stateSchema = position.extend({ undoable: z.array(undoable), unwritten: unwrittenSchema });

export type State = z.infer<typeof stateSchema>;
/** Where the reader is: the run of questions, if there is one, and the page in front of them. */
export type Position = z.infer<typeof position>;
export type QuestionPage = Extract<Position['page'], { step: 'question' }>;
export type ExperimentPage = Extract<Position['page'], { step: 'experiment' }>;
export type Tried = z.infer<typeof tried>;
export type QuestionRef = z.infer<typeof questionRef>;
export type AskingRun = z.infer<typeof asking>;
export type Sitting = z.infer<typeof sitting>;
export type SittingCard = z.infer<typeof sittingCard>;
export type CardRef = Pick<SittingCard, 'root' | 'id'>;
/** Something that the reader did to a question, with the moment just before it. */
export type Undoable = z.infer<typeof undoable>;
/** The contents of the text boxes. */
export type Typed = z.infer<typeof typed>;
/** All that the reader has given to one question, and not rated yet. */
export type Draft = z.infer<typeof draftSchema>;
