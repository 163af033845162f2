/** A calendar day, `YYYY-MM-DD`. Days compare as strings. */
export type Day = string;

/** An instant, with the offset from UTC that the reader's clock had then. */
export interface Moment {
  readonly epochMs: number;
  /** East of Greenwich is positive. */
  readonly offsetMinutes: number;
}

/** What the reader's clock says. */
export interface Now {
  readonly epochMs: number;
  readonly today: Day;
}

/** When something was recorded. */
export interface Dated {
  readonly at: string;
  readonly day: Day;
}

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;
const LAST_DAY_MS = Date.parse('9999-12-31');

/** Goes by the wall clock, so a day on which the clocks change still starts at `startHour`. */
export function studyDay(moment: Moment, startHour: number): Day {
  return dayAt(wallClockMs(moment) - startHour * HOUR_MS);
}

/** Whether a fast clock dated it on a later day. After a flight west the day can lie ahead, but not the time. */
export function isInFuture({ at, day }: Dated, { epochMs, today }: Now): boolean {
  return day > today && Date.parse(at) > epochMs;
}

export function addDays(day: Day, days: number): Day {
  return dayAt(Math.min(Date.parse(day) + days * DAY_MS, LAST_DAY_MS));
}

export function daysBetween(from: Day, to: Day): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

export function isDay(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && dayAt(time) === text;
}

/** Local time with its offset: `2026-03-15T10:00:12.000+08:00`. */
export function timestamp(moment: Moment): string {
  const offset = new Date(Math.abs(moment.offsetMinutes) * MINUTE_MS).toISOString().slice(11, 16);
  const local = new Date(wallClockMs(moment)).toISOString().slice(0, -1);
  return `${local}${moment.offsetMinutes < 0 ? '-' : '+'}${offset}`;
}

function wallClockMs({ epochMs, offsetMinutes }: Moment): number {
  return epochMs + offsetMinutes * MINUTE_MS;
}

function dayAt(ms: number): Day {
  return new Date(ms).toISOString().slice(0, 10);
}
