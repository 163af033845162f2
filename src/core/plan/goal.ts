import type { Tally } from '../reading/tally';
import { addDays, daysBetween, type Day } from '../time/day';
import { firstDayOf, linesGained, type LinesByDay } from './lines-by-day';

/** The finish is projected from this many days, days off included. */
const RECENT_DAYS = 14;

export interface Goal {
  readonly paths: readonly string[];
  readonly by: Day;
  /** The day on which it was set. */
  readonly set: Day;
}

export interface GoalStatus extends Goal {
  readonly lines: number;
  readonly read: number;
  readonly outlook: Outlook;
}

export type Outlook =
  /** Its targets hold no lines today, as on another branch. */
  | { readonly state: 'absent' }
  | { readonly state: 'reached' }
  | { readonly state: 'passed'; readonly finish: Day | undefined }
  | {
      readonly state: 'underway';
      /**
       * The lines needed on each remaining day, today included. The figure stays the same all day, however much is
       * read.
       */
      readonly linesPerDay: number;
      readonly readToday: number;
      /** Undefined if nothing was read lately. */
      readonly finish: Day | undefined;
    };

/** The tally and the lines by day are those of the goal's targets. */
export function goalStatus(
  goal: Goal,
  { lines, read }: Tally,
  linesByDay: LinesByDay,
  today: Day,
): GoalStatus {
  const status = (outlook: Outlook): GoalStatus => ({ ...goal, lines, read, outlook });
  if (lines === 0) return status({ state: 'absent' });
  if (read >= lines) return status({ state: 'reached' });
  const finish = projectedFinish(lines - read, linesByDay, today);
  if (goal.by < today) return status({ state: 'passed', finish });
  const readToday = linesGained(linesByDay, { from: today, to: today });
  const linesPerDay = Math.ceil((lines - read + readToday) / (daysBetween(today, goal.by) + 1));
  return status({ state: 'underway', linesPerDay, readToday, finish });
}

function projectedFinish(left: number, linesByDay: LinesByDay, today: Day): Day | undefined {
  // A morning on which nothing has been read yet is not a day off.
  const to = linesGained(linesByDay, { from: today, to: today }) > 0 ? today : addDays(today, -1);
  const days = Math.min(RECENT_DAYS, Math.max(1, daysBetween(firstDayOf(linesByDay) ?? to, to) + 1));
  const gained = linesGained(linesByDay, { from: addDays(to, 1 - days), to });
  return gained > 0 ? addDays(to, Math.ceil((left * days) / gained)) : undefined;
}
