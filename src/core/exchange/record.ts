import type { Location } from '../locate/location';
import { isLeech, isMastered, referenceOf, type Attempt, type Card } from '../review/card';
import type { Score } from '../review/rating';
import { formatRange, type LineRange } from '../text/range';
import type { Day } from '../time/day';

/** A card as other programs see it. Scripts rely on these fields: add to them, and change none. */
export interface CardRecord {
  readonly id: string;
  readonly question: string;
  /** For a card that is `missing`, the file in which it was last seen. */
  readonly path: string | null;
  readonly start: number | null;
  readonly end: number | null;
  /** A card on a whole file is `same` for as long as the file exists. */
  readonly location: Location['state'] | null;
  readonly ease: number;
  readonly interval: number;
  readonly repetitions: number;
  readonly due: Day;
  readonly status: Card['status'];
  readonly kind: string;
  readonly symbol: string | null;
  /** What a review is checked against. */
  readonly answer: string | null;
  readonly difficulty: number | null;
  readonly added: Day;
  readonly leech: boolean;
  readonly mastered: boolean;
  readonly history: readonly AttemptRecord[];
}

export interface AttemptRecord {
  readonly at: string;
  readonly score: Score;
  readonly mode: Attempt['mode'];
  readonly ease: number;
  readonly interval: number;
  readonly due: Day;
  readonly answer: string;
  readonly correction: string | null;
  readonly check: string | null;
}

export interface Whereabouts {
  readonly path: string;
  readonly state: Location['state'];
  readonly range?: LineRange;
}

export function recordOf(card: Card, where: Whereabouts | undefined, due: Day): CardRecord {
  const { ease, interval, repetitions } = card.schedule;
  return {
    id: card.id,
    question: card.question,
    path: where?.path ?? null,
    start: where?.range?.start ?? null,
    end: where?.range?.end ?? null,
    location: where?.state ?? null,
    ease,
    interval,
    repetitions,
    due,
    status: card.status,
    kind: card.kind,
    symbol: card.symbol ?? null,
    answer: referenceOf(card)?.text ?? null,
    difficulty: card.difficulty ?? null,
    added: card.added,
    leech: isLeech(card),
    mastered: isMastered(card),
    history: card.attempts.map(attemptRecord),
  };
}

function attemptRecord({ at, score, mode, after, answer, correction, check }: Attempt): AttemptRecord {
  const { ease, interval, due } = after;
  return {
    at,
    score,
    mode,
    ease,
    interval,
    due,
    answer,
    correction: correction ?? null,
    check: check ?? null,
  };
}

/** `a.py:3-9`, `a.py`, or nothing for a card with no file. */
export function placeOf({ path, start, end }: Pick<CardRecord, 'path' | 'start' | 'end'>): string {
  return start === null || end === null ? (path ?? '') : `${path ?? ''}:${formatRange({ start, end })}`;
}
