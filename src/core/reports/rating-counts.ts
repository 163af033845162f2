import { groupBy } from '../group-by';
import { compareEvents } from '../journal/order';
import { ratesLines, type Attempt, type Card } from '../review/card';
import { ratingOf, type Rating } from '../review/rating';
import type { Day } from '../time/day';

const MAX_WEAKEST = 5;
const SOLID_SCORE = 2;

export interface CardAttempt {
  readonly card: Card;
  readonly attempt: Attempt;
}

export interface RatingCounts extends Readonly<Record<Rating, number>> {
  /** From 0 to 3. Undefined without ratings. */
  readonly average: number | undefined;
}

/** Oldest first. An imported history has none of the reader's words, and was not made here. */
export function attemptsOn(cards: readonly Card[]): CardAttempt[] {
  return cards
    .flatMap((card) => card.attempts.filter(({ id }) => id).map((attempt) => ({ card, attempt })))
    .sort((a, b) => compareEvents(a.attempt, b.attempt));
}

/** Practice is left out: it often comes straight after seeing the answer. */
export function countRatings(attempts: readonly CardAttempt[]): RatingCounts {
  return tally(attempts.filter(isCounted));
}

function tally(attempts: readonly CardAttempt[]): RatingCounts {
  const scores = attempts.map(({ attempt }) => attempt.score);
  const counts = { solid: 0, shallow: 0, missing: 0 };
  for (const score of scores) counts[ratingOf(score)]++;
  const sum = scores.reduce<number>((total, score) => total + score, 0);
  return { ...counts, average: scores.length > 0 ? sum / scores.length : undefined };
}

export function isCounted({ attempt }: CardAttempt): boolean {
  return attempt.mode !== 'practice';
}

/** The reader's own words are in it. A silent answer leaves an entry that is all generated. */
export function isWritten({ attempt }: CardAttempt): boolean {
  return [attempt.answer, attempt.correction, attempt.check].some((text) => text?.trim());
}

export interface Weakness {
  /** One of the group's cards. */
  readonly card: Card;
  /** Of each card's latest rating. */
  readonly counts: RatingCounts;
  /** Every ❌ of the period, also those that a later rating replaced. */
  readonly missed: number;
}

/** The groups of cards whose latest ratings, up to the last day, average below ✅. Weakest first. */
export function weakest(
  attempts: readonly CardAttempt[],
  { from, to }: { readonly from: Day; readonly to: Day },
  groupOf: (card: Card) => string | undefined,
): Weakness[] {
  const standing = attempts.filter(
    (each) => ratesLines(each.attempt) && each.attempt.day <= to && each.card.status !== 'removed',
  );
  const latest = new Map(standing.map((each) => [each.card.id, each]));
  const recent = groupBy(
    standing.filter(({ attempt }) => attempt.day >= from),
    ({ card }) => groupOf(card),
  );
  const strength = ({ counts }: Weakness): number => counts.average ?? SOLID_SCORE;
  const failures = ({ counts }: Weakness): number => counts.missing + counts.shallow;
  return Array.from(groupBy(latest.values(), ({ card }) => groupOf(card)))
    .flatMap(([name, group]) =>
      name
        ? {
            card: group[0].card,
            counts: tally(group),
            missed: countRatings(recent.get(name) ?? []).missing,
          }
        : [],
    )
    .filter((weakness) => strength(weakness) < SOLID_SCORE)
    .sort((a, b) => strength(a) - strength(b) || failures(b) - failures(a))
    .slice(0, MAX_WEAKEST);
}
