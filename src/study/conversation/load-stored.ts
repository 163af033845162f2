import * as z from 'zod';
import { currentKey } from '../../core/questions/stored-keys';
import { LESSON_FIELDS } from '../../core/tutor/feedback-schema';
import { draftKey } from './drafts';
import type { ConversationHost } from './host';
import {
  draftSchema,
  promptSchema,
  stateSchema,
  unwrittenSchema,
  type Draft,
  type QuestionRef,
  type State,
} from './state';

const lesson = z.object(LESSON_FIELDS).optional();

/** The open question, as the panel of version 0.1 stored it. */
const formerState = z.object({
  state: z.object({
    step: z.literal(['answer', 'check']),
    turn: z.object({ root: z.string(), prompt: promptSchema, origin: z.object({ kind: z.string() }) }),
    answer: z.string().optional(),
    lesson,
  }),
});

/** An unrated answer, as the command of version 0.1 stored it. Only a review had four scores. */
const formerAnswer = z.object({
  prompt: promptSchema,
  said: z.looseObject({ answer: z.string() }),
  scores: z.array(z.number()),
});

/** Reads what was stored. A state that is not valid starts idle, and leaves the drafts alone. */
export async function load(host: ConversationHost): Promise<{ state: State; drafts: Draft[] }> {
  const drafts = (await host.drafts.all()).flatMap(([id, stored]) => draftFrom(id, stored, host) ?? []);
  const stored = host.state?.load();
  const state = stateSchema.safeParse(stored).data;
  if (state) return { state, drafts };

  const { unwritten = [] } = z.object({ unwritten: unwrittenSchema }).safeParse(stored).data ?? {};
  const idle: State = { page: { step: 'idle', id: host.newId() }, undoable: [], unwritten };
  const former = formerState.safeParse(stored).data?.state;
  if (!former) return { state: idle, drafts };
  const { root, prompt, origin } = former.turn;
  const question = questionFrom(prompt, origin.kind === 'review');
  const key = draftKey(root, question);
  const typed = drafts.find((draft) => draft.key === key);
  const page = { step: 'question', id: typed?.id ?? host.newId(), root, key, question } as const;
  const frozen = former.answer === undefined ? undefined : { answer: former.answer };
  const draft = draftSchema.parse({ ...typed, ...page, frozen, lesson: former.lesson });
  // Were the former state read again, it would replace what the draft has gained since.
  await host.drafts
    .keep(draft.id, draft)
    .then(() => host.state?.save({ ...idle, page }))
    .catch(host.onError);
  return { state: { ...idle, page }, drafts: [...drafts.filter((other) => other !== typed), draft] };
}

function draftFrom(id: string, stored: unknown, host: ConversationHost): Draft | undefined {
  if (typeof stored !== 'object') return undefined;
  const former = formerAnswer.safeParse(stored).data;
  // The panel of version 0.1 kept a draft under its key, with a suffix for a review.
  const key = id.replace(/\S+:\w+$/, currentKey).replace(/ (review|repeat)$/, '');
  if (!former) return draftSchema.safeParse({ key, ...stored, id }).data;
  const [root] = host.studies().keys();
  const question = questionFrom(former.prompt, former.scores.length === 4);
  return draftSchema.safeParse({ ...former.said, id, root, question, frozen: former.said }).data;
}

function questionFrom(prompt: z.infer<typeof promptSchema>, isReview: boolean): QuestionRef {
  return isReview
    ? { type: 'card', card: prompt.card, isForced: prompt.isForced }
    : { type: 'new', prompt, doubt: prompt.doubt };
}
