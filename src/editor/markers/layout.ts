import { latestRating } from '../../core/review/card';
import { ratingOf } from '../../core/review/rating';
import { trimBlank } from '../../core/text/lines';
import { rangesOfLines, subtract, type LineRange } from '../../core/text/range';
import type { FileProgress } from '../../study/reading/progress';
import type { MarkerState } from './styles';

export type Layout = Readonly<Record<MarkerState, readonly LineRange[]>>;

/** Each line's one state. A rating shows over everything else, and reading again shows over a change. */
export function barsOf({ read, changed, rated }: FileProgress, pending: readonly LineRange[]): Layout {
  const ratedLines = [...rated.solid, ...rated.shallow, ...rated.missing];
  return {
    ...rated,
    read: subtract(read, ratedLines),
    pending: subtract(pending, [...ratedLines, ...read]),
    changed: subtract(changed, [...ratedLines, ...pending]),
  };
}

/** The first line of each card, of each read range and of each changed one. */
export function headsOf({ source, read, changed, cards }: FileProgress): Layout {
  const heads = new Map<number, MarkerState>();
  for (const [ranges, state] of [[read, 'read'] as const, [changed, 'changed'] as const]) {
    for (const range of ranges) heads.set(trimBlank(source.lines, range)?.start ?? range.start, state);
  }
  // Of cards that start on one line, the narrowest comes last and wins.
  for (const { card, place } of cards.toSorted((a, b) => b.place.range.end - a.place.range.end)) {
    const score = latestRating(card)?.score;
    if (place.state === 'changed') heads.set(place.range.start, 'changed');
    else heads.set(place.range.start, score === undefined ? 'pending' : ratingOf(score));
  }
  const linesOf = (wanted: MarkerState): LineRange[] =>
    rangesOfLines([...heads].filter(([, state]) => state === wanted).map(([line]) => line));
  return {
    pending: linesOf('pending'),
    read: linesOf('read'),
    changed: linesOf('changed'),
    solid: linesOf('solid'),
    shallow: linesOf('shallow'),
    missing: linesOf('missing'),
  };
}
