import type { Location } from '../locate/location';
import { isInFuture, type Day, type Now } from '../time/day';
import { latestRating, type AttemptMode, type Card } from './card';
import type { Score } from './rating';

/** The state of a card's code, or undefined for a card with none. */
export type CodeState = Location['state'] | undefined;

/**
 * The card without the delay that a fast clock put on it. Nobody knows on which day such a rating was really given,
 * so the card is due, and its next rating counts.
 */
export function asOf(card: Card, present: Now): Card {
  if (card.scheduled && isInFuture(card.scheduled, present)) {
    const schedule = { ...card.schedule, due: present.today };
    return { ...card, schedule, postponedUntil: undefined, ratedOn: undefined };
  }
  const ratedOn = card.attempts.findLast((attempt) => !isInFuture(attempt, present))?.day;
  return ratedOn === card.ratedOn ? card : { ...card, ratedOn };
}

/** A card whose code changed is due at once. One whose code is gone cannot be asked, and never is. */
export function isDue(card: Card, code: CodeState, today: Day): boolean {
  if (card.status !== 'active' || code === 'missing') return false;
  return dueDay(card, code, today) <= today;
}

export function dueDay(card: Card, code: CodeState, today: Day): Day {
  const { due } = card.schedule;
  return code === 'changed' && !card.postponedUntil && today < due ? today : due;
}

/**
 * Whether a rating given today would move the schedule. An answer that no longer holds on changed code always does.
 * One that still holds has not been remembered any longer for that, so it earns no more than on the old code.
 */
export function modeOf(
  card: Card,
  score: Score,
  today: Day,
  { isForced, isChanged }: { readonly isForced: boolean; readonly isChanged?: boolean },
): AttemptMode {
  if (isForced || (isChanged && score === 0)) return 'forced';
  // After a flight west, a day on which the card was already rated can still lie ahead.
  if (card.ratedOn !== undefined && card.ratedOn >= today) return 'practice';
  return today < card.schedule.due && score > 0 ? 'practice' : 'counted';
}

/** Lowest latest score first, then lowest ease, then longest overdue. A new card ranks with ⚠️. */
export function weakestFirst(a: Card, b: Card): number {
  const strength = (card: Card): number => latestRating(card)?.score ?? 1;
  return (
    strength(a) - strength(b) ||
    a.schedule.ease - b.schedule.ease ||
    a.schedule.due.localeCompare(b.schedule.due)
  );
}
