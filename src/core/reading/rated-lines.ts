import { compareEvents, type EventTime } from '../journal/order';
import type { Rating } from '../review/rating';
import { lengthOf, merge, subtract, type LineRange } from '../text/line-range';

/** One answer cannot explain more lines than this. A longer card is reviewed, but rates no line. */
export const MAX_EXPLAINED_LINES = 40;

/**
 * Whether a card that is now on these lines may rate them. Comments and formatters stretch a card that was
 * short enough when it was answered, so it may grow to twice that length.
 */
export function mayRate(anchors: readonly { readonly range: LineRange }[], now: LineRange): boolean {
  const wasShort = ({ range }: { range: LineRange }): boolean =>
    lengthOf(range) <= MAX_EXPLAINED_LINES && lengthOf(now) <= 2 * lengthOf(range);
  return lengthOf(now) <= MAX_EXPLAINED_LINES || anchors.some(wasShort);
}

export type RatedLines = Readonly<Record<Rating, readonly LineRange[]>>;

export interface RatedRange {
  readonly range: LineRange;
  /** The part of it that the card speaks for, if that is not all. */
  readonly only?: readonly LineRange[];
  readonly rating: Rating;
  readonly rated: EventTime;
}

/** Each line takes the rating of the narrowest card over it, and among equals the latest. */
export function rateLines(cards: readonly RatedRange[]): RatedLines {
  const rated: Record<Rating, LineRange[]> = { solid: [], shallow: [], missing: [] };
  const taken: LineRange[] = [];
  const ranked = cards.toSorted(
    (a, b) => lengthOf(a.range) - lengthOf(b.range) || compareEvents(b.rated, a.rated),
  );
  for (const { range, only = [range], rating } of ranked) {
    rated[rating].push(...subtract(only, taken));
    taken.push(...only);
  }
  return { solid: merge(rated.solid), shallow: merge(rated.shallow), missing: merge(rated.missing) };
}
