import { compareEvents, type EventTime } from '../journal/order';
import type { Rating } from '../review/rating';
import { lengthOf, merge, subtract, type LineRange } from '../text/line-range';

/** One answer cannot explain more lines than this. A longer card is reviewed, but rates no line. */
export const MAX_EXPLAINED_LINES = 40;

/**
 * Whether a card that is now on these lines may rate them. Edits stretch a card that was
 * short enough when it was answered, so it may grow to twice that length.
 */
export function mayRate(anchors: readonly { readonly range: LineRange }[], now: LineRange): boolean {
  const wasShort = ({ range }: { range: LineRange }): boolean =>
    lengthOf(range) <= MAX_EXPLAINED_LINES && lengthOf(now) <= 2 * lengthOf(range);
  return lengthOf(now) <= MAX_EXPLAINED_LINES || anchors.some(wasShort);
}

export type RatedLines = Readonly<Record<Rating, readonly LineRange[]>>;

export interface RatedRange {
  readonly card: string;
  readonly range: LineRange;
  /** The part of it that the card speaks for. */
  readonly only: readonly LineRange[];
  readonly rating: Rating;
  readonly rated: EventTime;
}

/** Each line takes the rating of the narrowest card over it, and among equals the latest. `ratedByCard` says which that is. */
export function rateLines(cards: readonly RatedRange[]): {
  rated: RatedLines;
  ratedByCard: ReadonlyMap<string, readonly LineRange[]>;
} {
  const ratedByCard = new Map<string, LineRange[]>();
  const taken: LineRange[] = [];
  const ranked = cards.toSorted(
    (a, b) => lengthOf(a.range) - lengthOf(b.range) || compareEvents(b.rated, a.rated),
  );
  for (const { card, only } of ranked) {
    ratedByCard.set(card, subtract(only, taken));
    taken.push(...only);
  }
  const linesOf = (wanted: Rating): LineRange[] =>
    merge(cards.flatMap(({ card, rating }) => (rating === wanted && ratedByCard.get(card)) || []));
  const rated = { solid: linesOf('solid'), shallow: linesOf('shallow'), missing: linesOf('missing') };
  return { rated, ratedByCard };
}
