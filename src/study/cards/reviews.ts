import { isWithin } from '../../core/files/paths';
import { Refusal } from '../../core/refusal';
import { isLeech, referenceOf, type Reference } from '../../core/review/card';
import { dueDay, isDue, weakestFirst } from '../../core/review/due';
import { compareDays, type Day } from '../../core/time/day';
import type { Snapshots } from '../files/snapshots';
import type { Sources } from '../files/sources';
import type { Journal } from '../journal';
import type { Cards } from './cards';
import type { CardPlaces, PlacedCard } from './places';
import type { Prompt } from './prompt';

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
  /** To be shown only after the answer. */
  readonly reference: Reference | undefined;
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
        .sort((a, b) => compareDays(a.card.schedule.due, b.card.schedule.due)),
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

  /** Readies a card to be asked at its code's place today. The first review of changed code is forced. */
  async open(id: string, force = false): Promise<Review> {
    const card = this.cards.get(id);
    if (card.status === 'removed')
      throw new Refusal('The card {0} was removed. Restore it to review it.', id);
    const placed = await this.places.of(card);
    const { place, attached } = placed;
    const anchor =
      place && place.state !== 'missing'
        ? await this.files.snapshots.anchor(await this.files.sources.get(place.path), place.range)
        : undefined;
    const { question, kind, model, key, symbol } = placed.card;
    const isChanged = place?.state === 'changed';
    const isForced = force || isChanged;
    return {
      ...placed,
      reference: referenceOf(card),
      prompt: { card: id, question, kind, model, key, symbol, anchor, attached, isChanged, isForced },
    };
  }
}
