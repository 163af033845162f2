import { latestRating } from '../../core/review/card';
import { ratingOf } from '../../core/review/rating';
import { trimBlank } from '../../core/text/lines';
import { overlaps, rangesOfLines, subtract, type LineRange } from '../../core/text/range';
import type { OpenFile } from '../workspace/open-files';
import type { MarkerState } from './styles';

export type Layout = Readonly<Record<MarkerState, readonly LineRange[]>>;

/** What a file shows, whatever is pending. */
interface Layouts {
  readonly bars: Layout;
  readonly heads: Layout;
}

const known = new WeakMap<OpenFile, Layouts>();

export function layoutsOf(file: OpenFile): Layouts {
  const layouts = known.get(file) ?? { bars: barsOf(file), heads: headsOf(file) };
  known.set(file, layouts);
  return layouts;
}

/** Reading again shows over a change, and over nothing else. */
export function withPending(bars: Layout, lines: readonly LineRange[]): Layout {
  if (lines.length === 0) return bars;
  const near = (ranges: readonly LineRange[]): LineRange[] =>
    ranges.filter((range) => lines.some((each) => overlaps(each, range)));
  const pending = subtract(
    lines,
    [bars.read, bars.solid, bars.shallow, bars.missing, bars.doubt].flatMap(near),
  );
  return { ...bars, pending, changed: subtract(bars.changed, pending) };
}

/** Each line's one state. A rating shows over everything else. */
function barsOf(file: OpenFile): Layout {
  const { read, changed, rated } = file.progress;
  const ratedLines = [...rated.solid, ...rated.shallow, ...rated.missing];
  const doubt = subtract(doubtLines(file), ratedLines);
  const over = [...ratedLines, ...doubt];
  return { ...rated, doubt, read: subtract(read, over), pending: [], changed: subtract(changed, over) };
}

/** The first line of each card and doubt, of each read range and of each changed one. */
function headsOf(file: OpenFile): Layout {
  const { source, read, changed, cards } = file.progress;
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
  for (const { start } of doubtLines(file)) heads.set(start, 'doubt');
  const linesOf = (wanted: MarkerState): LineRange[] =>
    rangesOfLines([...heads].filter(([, state]) => state === wanted).map(([line]) => line));
  return {
    pending: linesOf('pending'),
    read: linesOf('read'),
    changed: linesOf('changed'),
    solid: linesOf('solid'),
    shallow: linesOf('shallow'),
    missing: linesOf('missing'),
    doubt: linesOf('doubt'),
  };
}

/** A doubt marks its first line only, so that the rest still shows what was read. */
function doubtLines({ doubts }: OpenFile): LineRange[] {
  return doubts.flatMap(({ place }) =>
    'range' in place ? [{ start: place.range.start, end: place.range.start }] : [],
  );
}
