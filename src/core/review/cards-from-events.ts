import { compareWithExisting } from '../import-export/compare-imported-card';
import { addTo } from '../group-by';
import type { JournalEvent } from '../journal/events';
import type { Fold } from '../journal/log';
import type { Card } from './card';
import { CARD_EVENTS, replayCard, type CardEvent } from './replay-card-events';

interface Replayed {
  readonly card: Card;
  readonly events: readonly CardEvent[];
}

/** All cards. Events may come before the one that makes their card; they wait for it. */
export class Deck {
  /** Both go by the `card` field of the events. */
  private readonly events = new Map<string, CardEvent[]>();
  private readonly replayed = new Map<string, Replayed[]>();

  add(event: CardEvent): void {
    addTo(this.events, event.card, event);
    this.replayed.delete(event.card);
  }

  get(id: string): Card | undefined {
    return this.find(id)?.card;
  }

  /** Removed ones too. */
  all(): Card[] {
    return [...this.events.keys()].flatMap((name) => this.named(name).map(({ card }) => card));
  }

  eventsOf(id: string): readonly CardEvent[] {
    return this.find(id)?.events ?? [];
  }

  private find(id: string): Replayed | undefined {
    return this.named(id)[0] ?? this.named(id.replace(/~[^~]*$/, '')).find(({ card }) => card.id === id);
  }

  private named(name: string): Replayed[] {
    const events = this.events.get(name);
    if (events && !this.replayed.has(name)) this.replayed.set(name, cardsIn(events));
    return this.replayed.get(name) ?? [];
  }
}

export const deckFold: Fold<Deck, CardEvent['type']> = {
  types: CARD_EVENTS,
  start: () => new Deck(),
  apply: (deck, event) => deck.add(event),
};

/** One card, unless writers that could not see each other gave one id to several. The later ones get a suffix. */
function cardsIn(events: readonly CardEvent[]): Replayed[] {
  const makings = events.filter((event) => event.type === 'card');
  const firstLike = (made: JournalEvent<'card'>): JournalEvent<'card'> =>
    makings.find((other) => other === made || isSameCard(made, other)) ?? made;
  const owners = new Map(makings.map((made) => [made.id, firstLike(made)]));
  const ownerOf = (event: CardEvent): JournalEvent<'card'> | undefined =>
    owners.get((event.type === 'card' ? event.id : (event.made ?? madeOn(event, makings)?.id)) ?? '') ??
    makings[0];
  return [...new Set(owners.values())].map((made, index) => {
    const own = events.filter((event) => ownerOf(event) === made);
    return { card: replayCard(index === 0 ? made.card : `${made.card}~${made.id}`, made, own), events: own };
  });
}

/** An attempt from before `made` existed belongs to the card that was made nearest to its lines. */
function madeOn(
  event: CardEvent,
  makings: readonly JournalEvent<'card'>[],
): JournalEvent<'card'> | undefined {
  const anchor = event.type === 'attempt' ? event.anchor : undefined;
  const distance = (made: JournalEvent<'card'>): number =>
    Math.abs((made.anchor?.range.start ?? 0) - (anchor?.range.start ?? 0));
  return makings
    .filter((made) => anchor && made.anchor?.path === anchor.path)
    .sort((a, b) => distance(a) - distance(b))[0];
}

function isSameCard(one: JournalEvent<'card'>, other: JournalEvent<'card'>): boolean {
  if (one.imported) return compareWithExisting({ ...one, imported: one.imported }, other) !== 'unrelated';
  const contentOf = ({ question, answer, path, anchor }: typeof one): string =>
    JSON.stringify([question, answer, anchor?.path ?? path, anchor?.range]);
  return contentOf(one) === contentOf(other);
}
