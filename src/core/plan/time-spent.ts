import { addTo } from '../group-by';
import type { JournalEvent } from '../journal/events';
import type { Fold } from '../journal/log';
import { PACES } from '../reading/attention';
import type { Day } from '../time/day';

/** A longer gap between events is a break, and so is a clock that was set back. */
const BREAK_MS = 10 * 60_000;
/** The pace is measured over about `enough` of the latest lines, and needs at least `least`. */
const PACE_LINES = { least: 40, enough: 1000 };

export const EFFORT_EVENTS = ['read', 'attempt', 'doubt', 'link'] as const;
type Effort = JournalEvent<(typeof EFFORT_EVENTS)[number]>;

/** The events that take time, by study day, oldest first. */
export const effortFold: Fold<Map<Day, Effort[]>, Effort['type']> = {
  types: EFFORT_EVENTS,
  start: () => new Map(),
  apply: (days, event) => addTo(days, event.day, event),
};

/**
 * The clock time that these events took, without breaks. A reading's own `seconds` leave out rereading and thinking.
 * The events must come oldest first.
 */
export function secondsSpent(events: readonly Effort[]): number {
  return stretchesOf(events).reduce((sum, stretch) => sum + durationOf(stretch), 0);
}

/** The seconds that a new line has lately taken this reader. Undefined until there is enough to go by. */
export function measuredPace(days: ReadonlyMap<Day, readonly Effort[]>): number | undefined {
  let lines = 0;
  let seconds = 0;
  for (const stretch of latestReading(days)) {
    if (lines >= PACE_LINES.enough) break;
    // If a stretch starts with a mark by hand, the time spent on those lines is unknown.
    const timed = stretch.filter(({ how }, index) => index > 0 || how === 'attention');
    const fresh = timed.reduce((sum, event) => sum + event.fresh, 0);
    const duration = durationOf(stretch);
    // A stretch faster than skimming means that the reader was marking what they had read earlier.
    if (duration < (fresh * PACES.skim) / 2) continue;
    lines += fresh;
    seconds += duration;
  }
  return lines >= PACE_LINES.least ? seconds / lines : undefined;
}

function* latestReading(days: ReadonlyMap<Day, readonly Effort[]>): Generator<JournalEvent<'read'>[]> {
  for (const events of [...days.values()].reverse())
    yield* stretchesOf(events.filter((event) => event.type === 'read')).reverse();
}

function stretchesOf<T extends Effort>(events: readonly T[]): T[][] {
  const stretches: T[][] = [];
  let last = -Infinity;
  for (const event of events) {
    const time = Date.parse(event.at);
    if (time - last > BREAK_MS || time < last) stretches.push([]);
    stretches.at(-1)?.push(event);
    last = time;
  }
  return stretches;
}

function durationOf(stretch: readonly Effort[]): number {
  const [first, last] = [stretch[0], stretch.at(-1)];
  if (!first || !last) return 0;
  const paid = (event: Effort): number => (event.type === 'read' ? event.seconds : 0);
  const span = (Date.parse(last.at) - Date.parse(first.at)) / 1000;
  return Math.max(
    span + paid(first),
    stretch.reduce((sum, event) => sum + paid(event), 0),
  );
}
