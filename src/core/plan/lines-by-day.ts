import type { Day } from '../time/day';

/** Counts of lines by the day on which they reached today's state. They add up to today's count. */
export type LinesByDay = ReadonlyMap<Day, number>;

export function sumLinesByDay(parts: Iterable<LinesByDay>): LinesByDay {
  const sum = new Map<Day, number>();
  for (const part of parts) for (const [day, lines] of part) sum.set(day, (sum.get(day) ?? 0) + lines);
  return sum;
}

/** The lines gained from one day to another, inclusive. Either end may be left open. */
export function linesGained(linesByDay: LinesByDay, { from = '', to }: { from?: Day; to?: Day }): number {
  let sum = 0;
  for (const [day, lines] of linesByDay) if (day >= from && (to === undefined || day <= to)) sum += lines;
  return sum;
}

export function firstDayOf(linesByDay: LinesByDay): Day | undefined {
  return [...linesByDay.keys()].sort()[0];
}
