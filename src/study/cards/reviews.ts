import { isWithin } from '../../core/files/paths';
import { Refusal } from '../../core/refusal';
import { isLeech } from '../../core/review/card';
import { dueDay, isDue, weakestFirst } from '../../core/review/due';
import type { Passage } from '../../core/text/source';
import type { Day } from '../../core/time/day';
import type { Snapshots } from '../files/snapshots';
import type { Sources } from '../files/sources';
import type { Journal } from '../journal';
import type { Cards } from './cards';
import type { CardPlaces, PlacedCard } from './locate-cards';
import { anchorOf, type Prompt } from './prompt';

/** Every card that is not removed is in exactly one of the first four lists. */
export interface Queue {
  /** Weakest first. */
  readonly due: readonly PlacedCard[];
  /** Soonest first. */
  readonly upcoming: readonly PlacedCard[];
  readonly missing: readonly PlacedCard[];
  readonly suspended: readonly PlacedCard[];
  readonly leeches: readonly PlacedCard[];
}

export interface Review extends PlacedCard {
  readonly prompt: Prompt;
  readonly passage: Passage | undefined;
}

/** Which cards to ask, and when. */
export class Reviews {
  constructor(
    private readonly journal: Journal,
    private readonly cards: Cards,
    private readonly places: CardPlaces,
    private readonly files: { sources: Sources; snapshots: Snapshots },
  ) {}

  async queue(): Promise<Queue> {
    const all = await this.places.all();
    const today = this.journal.today();
    const active = all.filter(({ card }) => card.status === 'active');
    const askable = active.filter(({ place }) => place?.state !== 'missing');
    const isDueToday = ({ card, place }: PlacedCard): boolean => isDue(card, place?.state, today);
    return {
      due: askable.filter(isDueToday).sort((a, b) => weakestFirst(a.card, b.card)),
      upcoming: askable
        .filter((placed) => !isDueToday(placed))
        .sort((a, b) => a.card.schedule.due.localeCompare(b.card.schedule.due)),
      missing: active.filter(({ place }) => place?.state === 'missing'),
      suspended: all.filter(({ card }) => card.status === 'suspended'),
      leeches: active.filter(({ card }) => isLeech(card)),
    };
  }

  /** Changed code brings the day forward to today. */
  dueDay({ card, place }: PlacedCard): Day {
    return dueDay(card, place?.state, this.journal.today());
  }

  /** The cards of a file or a folder, due or not, weakest first. */
  async toPractise(path: string): Promise<PlacedCard[]> {
    const { due, upcoming } = await this.queue();
    return [...due, ...upcoming]
      .filter((placed) => placed.path !== undefined && isWithin(path, placed.path))
      .sort((a, b) => weakestFirst(a.card, b.card));
  }

  /** Readies a card to be rated at its code's place today. */
  async open(id: string, force = false): Promise<Review> {
    if (this.cards.get(id).status === 'removed')
      throw new Refusal('The card {0} was removed. Restore it to review it.', id);
    const review = await this.current(id, force);
    if (review.passage) await this.files.snapshots.keep(review.passage.source);
    return review;
  }

  /** As `open`, but it saves no snapshot. */
  async current(id: string, force: boolean): Promise<Review> {
    const placed = await this.places.of(this.cards.get(id));
    const { place, attached } = placed;
    const passage = place && place.state !== 'missing' ? place : undefined;
    const { question, kind, model, key, symbol } = placed.card;
    const isChanged = place?.state === 'changed';
    const prompt = { card: id, question, kind, model, key, symbol, attached, isChanged };
    return {
      ...placed,
      passage,
      prompt: { ...prompt, anchor: passage && anchorOf(passage), isForced: force },
    };
  }
}
