import type { JournalEvent } from '../journal/events';
import { sameRange } from '../text/line-range';
import type { Attachment, Attempt, Card, CardAnchor } from './card';
import { newSchedule, nextSchedule } from './sm2';

export const CARD_EVENTS = ['card', 'attempt', 'attach', 'reword', 'postpone', 'suspend', 'remove'] as const;

export type CardEvent = JournalEvent<(typeof CARD_EVENTS)[number]>;

type Growing = Attachment & { anchors: CardAnchor[] };

type Unplaced = Omit<Card, 'anchors' | 'attachments'>;

type Building = { -readonly [K in keyof Unplaced]: Unplaced[K] } & { attempts: Attempt[] };

/** The card that `made` began, after all its events, which come oldest first. */
export function replayCard(id: string, made: JournalEvent<'card'>, events: readonly CardEvent[]): Card {
  const card = newCard(id, made);
  const first: Growing = { symbol: made.symbol, anchors: [] };
  const attachments = [first];
  let answered: Growing | undefined = first;
  addAnchor(first, made);
  for (const event of events) {
    switch (event.type) {
      case 'attempt': {
        // An attempt from before `made` existed was on the lines that were attached last.
        const attachment = event.made
          ? attachments.find((each) => each.event === event.attached)
          : attachments.at(-1);
        const isNewText = attachment !== undefined && addAnchor(attachment, event);
        // An attempt from before `changed` existed only hints at it, so it must bring an answer to replace the old one.
        const isReplacement = event.mode === 'forced' && isNewText && event.score > 0 && event.answer !== '';
        const isChanged = event.changed ?? isReplacement;
        addAttempt(card, event, isChanged || attachment !== answered);
        answered = attachment;
        break;
      }
      case 'attach':
        card.symbol = event.symbol;
        attachments.push({
          event: event.id,
          symbol: event.symbol,
          anchors: [{ ...event.anchor, commit: event.commit }],
        });
        break;
      case 'reword':
        card.question = event.question;
        break;
      case 'postpone':
        card.postponedUntil = event.until;
        card.schedule = { ...card.schedule, due: event.until };
        card.scheduled = { at: event.at, day: event.day };
        break;
      case 'suspend':
        if (card.status === 'active') card.status = 'suspended';
        break;
      case 'remove':
        card.status = 'removed';
        break;
      case 'card':
        break;
    }
  }
  const anchors = attachments.flatMap((each) => each.anchors);
  return { ...card, attachments, anchors, ratedOn: card.attempts.at(-1)?.day };
}

function newCard(id: string, made: JournalEvent<'card'>): Building {
  const { question, kind, model, key, symbol, answer, difficulty, imported } = made;
  const attempts = (imported?.history ?? []).map(
    ({ ease, interval, due, mode = 'counted', answer = '', ...said }): Attempt => ({
      ...said,
      mode,
      answer,
      day: said.at.slice(0, 10),
      after: { ease, interval, due },
    }),
  );
  return {
    ...{ id, question, kind, model, key, symbol, answer, difficulty, attempts },
    ref: { card: made.card, made: made.id },
    path: made.anchor?.path ?? made.path,
    added: imported?.added ?? made.day,
    schedule: imported?.schedule ?? newSchedule(made.day),
    scheduled: imported ? undefined : { at: made.at, day: made.day },
    status: 'active',
  };
}

/** Returns whether the event's anchor was new. */
function addAnchor({ anchors }: Growing, { anchor, commit }: JournalEvent<'card' | 'attempt'>): boolean {
  const isNew =
    anchor !== undefined &&
    !anchors.some(
      ({ path, snapshot, range }) =>
        path === anchor.path && snapshot === anchor.snapshot && sameRange(range, anchor.range),
    );
  if (isNew) anchors.push({ ...anchor, commit });
  return isNew;
}

function addAttempt(card: Building, event: JournalEvent<'attempt'>, isOnNewCode: boolean): void {
  const { id, at, order, day, score, answer, correction, check, note, tutor, followUpAnswers } = event;
  // Two machines can each count a review on one day. The earlier stands.
  const counted = card.attempts.findLast((each) => each.id !== undefined && each.mode !== 'practice');
  const mode = event.mode === 'counted' && counted?.day === day ? 'practice' : event.mode;
  if (mode !== 'practice') {
    card.schedule = nextSchedule(card.schedule, score, day);
    card.scheduled = { at, day };
    card.postponedUntil = undefined;
  }
  const said = {
    answer,
    relayedBy: event.relayed?.agent,
    correction,
    check,
    experiment: event.experiment,
    otherExperiments: event.otherExperiments,
    call: event.call,
    isRunOld: event.oldRun,
    range: event.anchor?.range,
    tutor,
    followUpAnswers,
  };
  card.attempts.push({ id, at, order, day, score, mode, ...said, note, isOnNewCode, after: card.schedule });
}
