import { compareDays, type Day } from '../time/day';

/** Lines by the day on which they reached the state that they are in today. They add up to today's count. */
export type Growth = ReadonlyMap<Day, number>;

export function joinGrowth(parts: Iterable<Growth>): Growth {
  const sum = new Map<Day, number>();
  for (const part of parts) for (const [day, lines] of part) sum.set(day, (sum.get(day) ?? 0) + lines);
  return sum;
}

/** Both ends count. An absent one is open. */
export function linesGained(growth: Growth, { from = '', to }: { from?: Day; to?: Day }): number {
  let sum = 0;
  for (const [day, lines] of growth) if (day >= from && (to === undefined || day <= to)) sum += lines;
  return sum;
}

export function firstDayOf(growth: Growth): Day | undefined {
  return [...growth.keys()].sort(compareDays)[0];
}
