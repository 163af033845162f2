import type { Rating } from '../review/rating';
import { lengthOf, merge, overlaps, subtract, type LineRange } from '../text/range';

/** One answer cannot explain more lines than this. A longer card is reviewed, but rates no line. */
export const MAX_EXPLAINED_LINES = 40;

export type RatedLines = Readonly<Record<Rating, readonly LineRange[]>>;

export interface RatedRange {
  readonly range: LineRange;
  readonly rating: Rating;
  /** When it was rated, in milliseconds. */
  readonly time: number;
}

/** Each line takes the rating of the narrowest card over it, and among equals the latest. */
export function rateLines(cards: readonly RatedRange[]): RatedLines {
  const rated: Record<Rating, LineRange[]> = { solid: [], shallow: [], missing: [] };
  const taken: LineRange[] = [];
  const ranked = cards
    .filter(({ range }) => lengthOf(range) <= MAX_EXPLAINED_LINES)
    .sort((a, b) => lengthOf(a.range) - lengthOf(b.range) || b.time - a.time);
  for (const { range, rating } of ranked) {
    rated[rating].push(
      ...subtract(
        [range],
        taken.filter((other) => overlaps(other, range)),
      ),
    );
    taken.push(range);
  }
  return { solid: merge(rated.solid), shallow: merge(rated.shallow), missing: merge(rated.missing) };
}
