import type { Anchor } from '../journal/fields';
import type { Day } from '../time/day';
import type { Lesson } from '../tutor/lesson';
import type { Score } from './rating';
import type { Schedule } from './sm2';

export interface Card {
  readonly id: string;
  readonly question: string;
  /** A question kind, `own` or `tutor`. */
  readonly kind: string;
  /** The language model that wrote the question. */
  readonly model?: string;
  readonly key?: string;
  readonly symbol?: string;
  /** The file that it was made on, under the name that the file had then. */
  readonly path?: string;
  /** Oldest first. Its location is the best among them. */
  readonly anchors: readonly CardAnchor[];
  /** An answer that came with the card. */
  readonly answer?: string;
  readonly difficulty?: 1 | 2 | 3;
  readonly added: Day;
  /** Oldest first. */
  readonly attempts: readonly Attempt[];
  readonly schedule: Schedule;
  /** Set from a postponement until the next counted review. Even changed code waits for that day. */
  readonly postponedUntil?: Day;
  readonly status: 'active' | 'suspended' | 'removed';
}

export interface CardAnchor extends Anchor {
  readonly commit?: string;
}

/** Practice leaves the schedule alone. A forced review counts whenever it happens. */
export type AttemptMode = 'counted' | 'forced' | 'practice';

export interface Attempt extends Lesson {
  /** Its event's id. An imported attempt has none. */
  readonly id?: string;
  /** Local time. An imported attempt has no UTC offset. */
  readonly at: string;
  readonly day: Day;
  readonly score: Score;
  readonly mode: AttemptMode;
  readonly answer: string;
  readonly correction?: string;
  readonly check?: string;
  readonly note?: string;
  /** The card's figures after the attempt. */
  readonly after: Pick<Schedule, 'ease' | 'interval' | 'due'>;
}

export const OWN_KIND = 'own';

const RUN = 3;

export function countedAttempts(card: Card): Attempt[] {
  return card.attempts.filter((attempt) => attempt.mode !== 'practice');
}

/** The attempt whose rating the card's lines take. */
export function latestRating(card: Card): Attempt | undefined {
  return card.attempts.findLast((attempt) => attempt.mode !== 'practice');
}

/** Three ❌ in a row. A pass in practice, just after seeing the answer, does not hide three counted ones. */
export function isLeech(card: Card): boolean {
  const failed = (attempt: Attempt): boolean => attempt.score === 0;
  return endsInRun(card.attempts, failed) || endsInRun(countedAttempts(card), failed);
}

/** A label only: the card keeps its schedule. */
export function isMastered(card: Card): boolean {
  return endsInRun(countedAttempts(card), (attempt) => attempt.score >= 2);
}

function endsInRun(attempts: readonly Attempt[], test: (attempt: Attempt) => boolean): boolean {
  return attempts.length >= RUN && attempts.slice(-RUN).every(test);
}

export interface Reference {
  readonly kind: 'correction' | 'answer';
  readonly text: string;
}

/** What a review is checked against: the latest correction, else the latest answer, a wrong one last of all. */
export function referenceOf(card: Card): Reference | undefined {
  const correction = card.attempts.findLast((attempt) => attempt.correction)?.correction;
  if (correction) return { kind: 'correction', text: correction };
  const answered = card.attempts.filter((attempt) => attempt.answer);
  const text = answered.findLast(({ score }) => score > 0)?.answer ?? card.answer ?? answered.at(-1)?.answer;
  return text ? { kind: 'answer', text } : undefined;
}

/** For a list, where there is no room for a sentence on who wrote the question. */
export function signed(question: string, model: string | undefined): string {
  return model ? `${question} [🤖 ${model}]` : question;
}
