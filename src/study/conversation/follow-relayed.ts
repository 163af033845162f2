import { withRun } from '../../core/experiments/record';
import type { RelayedAnswer } from '../cards/relayed-answers';
import { draftKey, type Drafts } from './drafts';
import type { ConversationHost } from './host';
import type { QuestionRef } from './state';

/** Gives each answer that an agent passed on a frozen draft, for as long as it waits for its rating. */
export async function followRelayed(host: ConversationHost, drafts: Drafts): Promise<void> {
  for (const [root, { relayed, experimentRecords }] of host.studies()) {
    for (const { id, correction, check, ...draft } of drafts.all()) {
      // What the reader has added here outlasts a rating elsewhere.
      if (draft.root === root && relayed.endingOf(id) && `${correction}${check}`.trim() === '')
        drafts.drop(id);
    }
    for (const event of relayed.waiting()) {
      const { relay: id, agent, answer, day, tutor, followUpAnswers } = event;
      const before = drafts.find(id);
      if (before?.relayed?.event === event.id) continue;
      // Since then the reader may have run an experiment here, or asked the tutor.
      const run = JSON.stringify(event.experiment);
      const tried =
        event.experiment &&
        run !== before?.relayed?.run &&
        (await experimentRecords.ofEvent(id, event.experiment));
      const isTutored =
        before?.lesson?.tutor?.analogy ??
        before?.lesson?.tutor?.feedback.some(({ model }) => model !== agent);
      const question = questionOf(event);
      drafts.load([
        {
          ...{ text: '', correction: '', check: '', ...drafts.find(id) },
          ...{ id, root, key: draftKey(root, question), question },
          ...{ frozen: { answer, day }, relayed: { agent, event: event.id, run } },
          ...(tutor && !isTutored && { lesson: { tutor, followUpAnswers } }),
          ...(tried && withRun(drafts.find(id) ?? {}, { recorded: tried.recorded, result: tried.result })),
        },
      ]);
    }
  }
}

function questionOf({ card, attempts, doubt, ...asked }: RelayedAnswer): QuestionRef {
  if (attempts !== undefined) return { type: 'card', card, attempts, isForced: false };
  const { question, kind, model, key, symbol, anchor } = asked;
  return {
    type: 'new',
    prompt: { card, question, kind, model, key, symbol, anchor, isForced: false },
    doubt,
  };
}
