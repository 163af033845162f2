import { addDays, type Day } from '../time/day';
import type { Score } from './rating';

export interface Schedule {
  readonly ease: number;
  /** In days. */
  readonly interval: number;
  readonly repetitions: number;
  readonly due: Day;
}

const QUALITY: Readonly<Record<Score, number>> = { 0: 1, 1: 3, 2: 4, 3: 5 };
const MIN_EASE_HUNDREDTHS = 130;
/** A hundred years. Forced reviews would otherwise run off the calendar. */
const MAX_INTERVAL = 36_500;

export function newSchedule(day: Day): Schedule {
  return { ease: 2.5, interval: 0, repetitions: 0, due: day };
}

/** The schedule after a counted review on `day`. Ease is worked in hundredths, where the sums are exact. */
export function nextSchedule(schedule: Schedule, score: Score, day: Day): Schedule {
  const lapse = 5 - QUALITY[score];
  const hundredths = Math.max(
    MIN_EASE_HUNDREDTHS,
    Math.round(schedule.ease * 100) + 10 - lapse * (8 + lapse * 2),
  );
  const repetitions = score === 0 ? 0 : schedule.repetitions + 1;
  const grown = Math.min(MAX_INTERVAL, Math.max(1, Math.round((schedule.interval * hundredths) / 100)));
  const interval = repetitions <= 1 ? 1 : repetitions === 2 ? 6 : grown;
  return { ease: hundredths / 100, interval, repetitions, due: addDays(day, interval) };
}
