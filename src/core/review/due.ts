import type { Location } from '../locate/location';
import { compareDays, type Day } from '../time/day';
import { latestRating, type AttemptMode, type Card } from './card';
import type { Score } from './rating';

/** The state of a card's code, or undefined for a card with none. */
export type CodeState = Location['state'] | undefined;

/** A card whose code changed is due at once. One whose code is gone cannot be asked, and never is. */
export function isDue(card: Card, code: CodeState, today: Day): boolean {
  if (card.status !== 'active' || code === 'missing') return false;
  return dueDay(card, code, today) <= today;
}

export function dueDay(card: Card, code: CodeState, today: Day): Day {
  const { due } = card.schedule;
  return code === 'changed' && !card.postponedUntil && today < due ? today : due;
}

/** Whether a rating given today would move the schedule. */
export function modeOf(card: Card, score: Score, today: Day, isForced: boolean): AttemptMode {
  if (isForced) return 'forced';
  const last = card.attempts.at(-1);
  // After a flight west, a day on which the card was already rated can still lie ahead.
  if (last && last.day >= today) return 'practice';
  return today < card.schedule.due && score > 0 ? 'practice' : 'counted';
}

/** Lowest latest score first, then lowest ease, then longest overdue. A new card ranks with ⚠️. */
export function weakestFirst(a: Card, b: Card): number {
  const strength = (card: Card): number => latestRating(card)?.score ?? 1;
  return (
    strength(a) - strength(b) ||
    a.schedule.ease - b.schedule.ease ||
    compareDays(a.schedule.due, b.schedule.due)
  );
}
