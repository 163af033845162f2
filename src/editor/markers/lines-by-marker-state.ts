import { latestRating } from '../../core/review/card';
import { ratingOf } from '../../core/review/rating';
import { trimBlank } from '../../core/text/lines';
import { merge, overlaps, rangesOfLines, subtract, type LineRange } from '../../core/text/line-range';
import type { OpenFile } from '../workspace/open-files';
import { MARKER_STATES, type MarkerState } from './decoration-styles';

export type Layout = Readonly<Record<MarkerState, readonly LineRange[]>>;

/** The bars and the icons of a file, without its pending lines. */
interface Layouts {
  readonly bars: Layout;
  readonly icons: Layout;
}

const known = new WeakMap<OpenFile, Layouts>();

export function layoutBy(linesIn: (state: MarkerState) => readonly LineRange[]): Layout {
  return Object.fromEntries(MARKER_STATES.map((state) => [state, linesIn(state)])) as Layout;
}

export function layoutsOf(file: OpenFile): Layouts {
  const layouts = known.get(file) ?? { bars: barsOf(file), icons: iconsOf(file) };
  known.set(file, layouts);
  return layouts;
}

/** Adds the pending lines, which show over changed lines and over no other state. */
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

/** Each line's one state. An open doubt shows over a rating, and a rating over everything else. */
function barsOf(file: OpenFile): Layout {
  const { read, changed, rated } = file.progress;
  const doubt = merge(doubtLines(file));
  const over = [...rated.solid, ...rated.shallow, ...rated.missing, ...doubt];
  return {
    solid: subtract(rated.solid, doubt),
    shallow: subtract(rated.shallow, doubt),
    missing: subtract(rated.missing, doubt),
    doubt,
    read: subtract(read, over),
    pending: [],
    changed: subtract(changed, over),
  };
}

/** The lines that get an icon: the first of each card and doubt, of each read range and of each changed one. */
function iconsOf(file: OpenFile): Layout {
  const { source, read, changed, cards } = file.progress;
  const icons = new Map<number, MarkerState>();
  for (const [ranges, state] of [[read, 'read'] as const, [changed, 'changed'] as const]) {
    for (const range of ranges) icons.set(trimBlank(source.lines, range)?.start ?? range.start, state);
  }
  // Of cards that start on one line, the narrowest comes last and wins.
  for (const { card, place } of cards.toSorted((a, b) => b.place.range.end - a.place.range.end)) {
    const score = latestRating(card)?.score;
    if (place.state === 'changed') icons.set(place.range.start, 'changed');
    else icons.set(place.range.start, score === undefined ? 'pending' : ratingOf(score));
  }
  for (const { start } of doubtLines(file)) icons.set(start, 'doubt');
  const lines = [...icons.keys()];
  return layoutBy((state) => rangesOfLines(lines.filter((line) => icons.get(line) === state)));
}

/** A doubt marks its first line only, so that the rest still shows what was read. */
function doubtLines({ doubts }: OpenFile): LineRange[] {
  return doubts.flatMap(({ place }) =>
    'range' in place ? [{ start: place.range.start, end: place.range.start }] : [],
  );
}
