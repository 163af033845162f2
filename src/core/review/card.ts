import type { RecordedExperiment } from '../experiments/record';
import type { Anchor } from '../journal/fields';
import { hasLine, type LineRange } from '../text/line-range';
import type { Dated, Day } from '../time/day';
import type { RecordedCall } from '../traces/record';
import type { Lesson } from '../tutor/feedback-schema';
import type { Score } from './rating';
import type { Schedule } from './sm2';

export interface Card {
  readonly id: string;
  /** How events name it. `card` is its id, unless another card took that first. */
  readonly ref: { readonly card: string; readonly made: string };
  readonly question: string;
  /** A question kind, `own` or `tutor`. */
  readonly kind: string;
  /** The language model that wrote the question. */
  readonly model?: string;
  readonly key?: string;
  readonly symbol?: string;
  /** The file that it was made on, under the name that the file had then. */
  readonly path?: string;
  /** The code that it was made on, and then each that it was attached to. It is on the last that is there. */
  readonly attachments: readonly Attachment[];
  /** Those of all its attachments. */
  readonly anchors: readonly CardAnchor[];
  /** An answer that came with the card. */
  readonly answer?: string;
  readonly difficulty?: 1 | 2 | 3;
  readonly added: Day;
  /** Oldest first. */
  readonly attempts: readonly Attempt[];
  readonly schedule: Schedule;
  /** The event from whose day the due day was counted. An imported due day has none. */
  readonly scheduled?: Dated;
  /** The day of its latest rating, practice included. */
  readonly ratedOn?: Day;
  /** Set from a postponement until the next counted review. Even changed code waits for that day. */
  readonly postponedUntil?: Day;
  readonly status: 'active' | 'suspended' | 'removed';
}

/** Code that the reader chose for a card, in each version in which they saw it. */
export interface Attachment {
  /** The `attach` event. The code that the card was made on has none. */
  readonly event?: string;
  readonly symbol?: string;
  /** Oldest first. Its location is the best among them. */
  readonly anchors: readonly CardAnchor[];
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
  readonly order?: number;
  readonly day: Day;
  readonly score: Score;
  readonly mode: AttemptMode;
  readonly answer: string;
  /** The agent that passed the answer on. */
  readonly relayedBy?: string;
  readonly correction?: string;
  readonly check?: string;
  readonly experiment?: RecordedExperiment;
  readonly otherExperiments?: readonly RecordedExperiment[];
  readonly call?: RecordedCall;
  /** The earlier run that it was shown was of a function that had changed since. */
  readonly isRunOld?: boolean;
  readonly note?: string;
  /** The card's lines at the time. */
  readonly range?: LineRange;
  /** The code had changed, or the card had moved, since the attempt before. */
  readonly isOnNewCode?: boolean;
  /** The card's figures after the attempt. */
  readonly after: Pick<Schedule, 'ease' | 'interval' | 'due'>;
}

export const OWN_KIND = 'own';

const RUN = 3;

export function countedAttempts(card: Card): Attempt[] {
  return card.attempts.filter((attempt) => attempt.mode !== 'practice');
}

/** Whether the card's lines take its rating. On new code even practice does, since no earlier rating speaks for that. */
export function ratesLines(attempt: Attempt): boolean {
  return attempt.mode !== 'practice' || attempt.isOnNewCode === true;
}

export function latestRating(card: Card): Attempt | undefined {
  return card.attempts.findLast(ratesLines);
}

/** An answer about a call that was traced in older code says nothing of today's lines. */
export function isAboutOldCall(card: Card | undefined, attempt: Pick<Attempt, 'isRunOld' | 'call'>): boolean {
  return !!attempt.isRunOld && [attempt, ...(card?.attempts ?? [])].some(({ call }) => call);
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
  /** The answer that a correction is to, without which it may say little. */
  readonly corrects?: string;
  /** It is an answer that the reader rated ❌. */
  readonly isWrong?: true;
}

/**
 * What a review is checked against: the latest correction, else the latest answer, a wrong one last of all. What was
 * said of older code serves only until the reader answers anew, or finds that it no longer holds.
 */
export function referenceOf(card: Card): Reference | undefined {
  let passed: string | undefined;
  let wrong: string | undefined;
  const answer = (text: string | undefined): Reference | undefined => {
    if (text) return { kind: 'answer', text };
    return wrong ? { kind: 'answer', text: wrong, isWrong: true } : undefined;
  };
  for (const attempt of card.attempts.toReversed()) {
    if (attempt.correction) {
      const upToIt = card.attempts.slice(0, card.attempts.indexOf(attempt) + 1);
      const corrects = upToIt.findLast((each) => each.answer)?.answer;
      return { kind: 'correction', text: attempt.correction, corrects };
    }
    if (attempt.answer && attempt.score > 0) passed ??= attempt.answer;
    else if (attempt.answer) wrong ??= attempt.answer;
    if (attempt.isOnNewCode && (passed !== undefined || attempt.score === 0)) return answer(passed);
  }
  return answer(passed ?? card.answer);
}

/** Where the card's code was when the reference was written, if that cites lines of it which have moved since. */
export function linesCitedBy(
  card: Card,
  { text, corrects }: Reference,
  today: LineRange,
): LineRange | undefined {
  const then = card.attempts.findLast(
    ({ answer, correction }) => answer === text || correction === text,
  )?.range;
  const numbers = `${text} ${corrects ?? ''}`.match(/\d+/g) ?? [];
  return then && then.start !== today.start && numbers.some((each) => hasLine(then, Number(each)))
    ? then
    : undefined;
}

/** A run that passed without reaching all the changed lines has not checked the case that they are for. */
export function isCheckedByRun(attempt: {
  readonly experiment?: Pick<RecordedExperiment, 'outcome' | 'missedLines'>;
  readonly call?: unknown;
}): boolean {
  const { outcome = 'unreached', missedLines } = attempt.experiment ?? {};
  return !!attempt.call || (outcome !== 'unreached' && !missedLines);
}

/** The attempt whose run an answer was set against: its own, or for a review the last one on the same code. */
export function runBehind(card: Card, attempt: Attempt): Attempt | undefined {
  const last = card.attempts
    .slice(0, card.attempts.indexOf(attempt) + 1)
    .findLast((each) => isCheckedByRun(each) || each.isOnNewCode || each.isRunOld);
  return last && isCheckedByRun(last) ? last : undefined;
}

/** The card was reviewed on changed code, and no answer has been written since. */
export function isAnswerOlderThanCode({ attempts }: Card): boolean {
  const last = attempts.findLast(({ answer, isOnNewCode }) => answer !== '' || isOnNewCode);
  return last?.answer === '';
}

/** How the reader last checked an answer to the card. */
export function latestCheck(attempts: readonly { readonly check?: string | null }[]): string | undefined {
  return attempts.findLast(({ check }) => check)?.check ?? undefined;
}

/** For a list, where there is no room for a sentence on who wrote the question. */
export function signed(question: string, model: string | undefined): string {
  return model ? `${question} [🤖 ${model}]` : question;
}
