import { addTo } from '../groups';
import type { JournalEvent } from '../journal/events';
import type { Fold } from '../journal/log';
import { sameRange } from '../text/range';
import type { Day } from '../time/day';
import type { Attempt, Card, CardAnchor } from './card';
import { newSchedule, nextSchedule } from './sm2';

const CARD_EVENTS = ['card', 'attempt', 'attach', 'reword', 'postpone', 'suspend', 'remove'] as const;
type CardEventType = (typeof CARD_EVENTS)[number];
export type CardEvent = JournalEvent<CardEventType>;

/** All cards. Events may come before the one that makes their card; they wait for it. */
export class Deck {
  private readonly events = new Map<string, CardEvent[]>();
  private readonly built = new Map<string, Card | undefined>();

  add(event: CardEvent): void {
    addTo(this.events, event.card, event);
    this.built.delete(event.card);
  }

  get(id: string): Card | undefined {
    const events = this.events.get(id);
    if (events && !this.built.has(id)) this.built.set(id, replay(events));
    return this.built.get(id);
  }

  /** Removed ones too. */
  all(): Card[] {
    return [...this.events.keys()].flatMap((id) => this.get(id) ?? []);
  }

  eventsOf(id: string): readonly CardEvent[] {
    return this.events.get(id) ?? [];
  }
}

export const deckFold: Fold<Deck, CardEventType> = {
  types: CARD_EVENTS,
  start: () => new Deck(),
  apply: (deck, event) => deck.add(event),
};

type Building = { -readonly [K in keyof Card]: Card[K] } & { attempts: Attempt[]; anchors: CardAnchor[] };

function replay(events: readonly CardEvent[]): Card | undefined {
  const made = events.find((event) => event.type === 'card');
  if (!made) return undefined;
  const card = newCard(made);
  const countedDays = new Set<Day>();
  for (const event of events) {
    if ('anchor' in event && event.anchor) addAnchor(card, { ...event.anchor, commit: event.commit });
    switch (event.type) {
      case 'attempt':
        addAttempt(card, event, countedDays);
        break;
      case 'attach':
        card.symbol = event.symbol;
        break;
      case 'reword':
        card.question = event.question;
        break;
      case 'postpone':
        card.postponedUntil = event.until;
        card.schedule = { ...card.schedule, due: event.until };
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
  return card;
}

function newCard(made: JournalEvent<'card'>): Building {
  const { card: id, question, kind, model, key, symbol, answer, difficulty, imported } = made;
  const attempts = (imported?.history ?? []).map(({ at, score, ...after }): Attempt => ({
    at,
    day: at.slice(0, 10),
    score,
    mode: 'counted',
    answer: '',
    after,
  }));
  return {
    ...{ id, question, kind, model, key, symbol, answer, difficulty, attempts },
    path: made.anchor?.path ?? made.path,
    anchors: [],
    added: imported?.added ?? made.day,
    schedule: imported?.schedule ?? newSchedule(made.day),
    status: 'active',
  };
}

function addAnchor(card: Building, anchor: CardAnchor): void {
  const isKnown = card.anchors.some(
    ({ path, snapshot, range }) =>
      path === anchor.path && snapshot === anchor.snapshot && sameRange(range, anchor.range),
  );
  if (!isKnown) card.anchors.push(anchor);
}

function addAttempt(card: Building, event: JournalEvent<'attempt'>, countedDays: Set<Day>): void {
  const { id, at, day, score, answer, correction, check, note, tutor, followUpAnswers } = event;
  // Two machines can each count a review on one day. The earlier stands.
  const mode = event.mode === 'counted' && countedDays.has(day) ? 'practice' : event.mode;
  if (mode !== 'practice') {
    countedDays.add(day);
    card.schedule = nextSchedule(card.schedule, score, day);
    card.postponedUntil = undefined;
  }
  const said = { answer, correction, check, tutor, followUpAnswers };
  card.attempts.push({ id, at, day, score, mode, ...said, note, after: card.schedule });
}
