import { compareDays, type Day } from '../time/day';

/** Lines by the day on which they reached the state that they are in today. They add up to today's count. */
export type LinesByDay = ReadonlyMap<Day, number>;

export function sumLinesByDay(parts: Iterable<LinesByDay>): LinesByDay {
  const sum = new Map<Day, number>();
  for (const part of parts) for (const [day, lines] of part) sum.set(day, (sum.get(day) ?? 0) + lines);
  return sum;
}

/** Both ends count. An absent one is open. */
export function linesGained(linesByDay: LinesByDay, { from = '', to }: { from?: Day; to?: Day }): number {
  let sum = 0;
  for (const [day, lines] of linesByDay) if (day >= from && (to === undefined || day <= to)) sum += lines;
  return sum;
}

export function firstDayOf(linesByDay: LinesByDay): Day | undefined {
  return [...linesByDay.keys()].sort(compareDays)[0];
}
