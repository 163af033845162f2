import type { Doubt } from '../doubts/doubt';
import { groupBy } from '../group-by';
import type { JournalEvent } from '../journal/events';
import { ratesLines, runBehind } from '../review/card';
import { secondsSpent, type EFFORT_EVENTS } from '../plan/time-spent';
import { ratingOf } from '../review/rating';
import type { Day } from '../time/day';
import { countRatings, isCounted, isWritten, type CardAttempt, type RatingCounts } from './rating-counts';

/** The lines that one day added to one file. */
export interface DayOfFile {
  readonly day: Day;
  readonly path: string;
  readonly earned: number;
  readonly byHand: number;
  readonly functions: readonly string[];
}

/** What the reader has done, on any day. */
export interface Activity {
  /** Only for the days that are reported on. */
  readonly newLines: readonly DayOfFile[];
  /** Those that are not cancelled, oldest first. */
  readonly events: readonly JournalEvent<(typeof EFFORT_EVENTS)[number]>[];
  readonly attempts: readonly CardAttempt[];
  readonly doubts: readonly Doubt[];
  readonly closings: readonly JournalEvent<'close'>[];
  /** The links in the notes under which the reader has written something. */
  readonly ownNotes: readonly JournalEvent<'link'>[];
}

/** A run of days, with both ends included. */
export interface Period {
  readonly from: Day;
  readonly to: Day;
}

export interface Figures extends Period {
  /** `earned` and `byHand` add up to it. */
  readonly newLines: number;
  readonly earned: number;
  readonly byHand: number;
  readonly seconds: number;
  /** The part of the time in which attention earned lines. */
  readonly attentionSeconds: number;
  readonly files: readonly { path: string; newLines: number; functions: readonly string[] }[];
  readonly notes: number;
  readonly ratings: RatingCounts;
  /** How many of the solid ratings are ✅✅. */
  readonly instant: number;
  /** The ratings are those of new questions and of reviews, and not those of practice. */
  readonly newQuestions: number;
  readonly reviews: number;
  readonly practice: number;
  /** How many answers were checked against an experiment or a traced call. */
  readonly checkedByRun: number;
  readonly doubtsOpened: number;
  readonly doubtsClosed: number;
  /** Those that were answered with ⚠️ or ❌. They are not among the closed. */
  readonly doubtsNotUnderstood: number;
}

export function figuresOf(activity: Activity, period: Period): Figures {
  const isIn = (day: Day | undefined): boolean => isInPeriod(period, day);
  const events = activity.events.filter(({ day }) => isIn(day));
  const readings = events.filter((event) => event.type === 'read');
  const attempts = activity.attempts.filter(({ attempt }) => isIn(attempt.day));
  const counted = attempts.filter(isCounted);
  const newQuestions = counted.filter(({ card, attempt }) => card.attempts[0] === attempt).length;
  const doubts = doubtsIn(activity, period);
  const added = activity.newLines.filter(({ day }) => isIn(day));
  const byDay = [...groupBy(events, ({ day }) => day).values()];
  return {
    ...period,
    newLines: linesIn(added),
    earned: added.reduce((sum, { earned }) => sum + earned, 0),
    byHand: added.reduce((sum, { byHand }) => sum + byHand, 0),
    seconds: Math.round(byDay.reduce((sum, day) => sum + secondsSpent(day), 0)),
    attentionSeconds: readings.reduce((sum, { seconds }) => sum + seconds, 0),
    files: Array.from(
      groupBy(added, ({ path }) => path),
      ([path, own]) => ({
        path,
        newLines: linesIn(own),
        functions: [...new Set(own.flatMap(({ functions }) => functions))],
      }),
    ),
    notes: attempts.filter(isWritten).length + activity.ownNotes.filter(({ day }) => isIn(day)).length,
    ratings: countRatings(attempts),
    instant: counted.filter(({ attempt }) => attempt.score === 3).length,
    newQuestions,
    reviews: counted.length - newQuestions,
    practice: attempts.length - counted.length,
    checkedByRun: attempts.filter(({ card, attempt }) => runBehind(card, attempt)).length,
    doubtsOpened: doubts.opened.length,
    doubtsClosed: doubts.closed.length,
    doubtsNotUnderstood: doubts.notUnderstood.length,
  };
}

/** An answer ends a doubt whatever its rating, and hands it on to a card. The card's rating at the period's end decides. */
export function doubtsIn(
  { doubts, closings, attempts }: Activity,
  period: Period,
): Record<'opened' | 'closed' | 'notUnderstood', Doubt[]> {
  const hasWeakAnswer = ({ id }: Doubt): boolean => {
    const closing = closings.find(({ doubt }) => doubt === id);
    const answer =
      closing &&
      attempts.findLast(
        ({ card, attempt }) =>
          card.ref.card === closing.card && attempt.day <= period.to && ratesLines(attempt),
      );
    return answer !== undefined && ratingOf(answer.attempt.score) !== 'solid';
  };
  const ended = doubts.filter(({ closed }) => isInPeriod(period, closed));
  return {
    opened: doubts.filter(({ opened }) => isInPeriod(period, opened)),
    closed: ended.filter((doubt) => !hasWeakAnswer(doubt)),
    notUnderstood: ended.filter(hasWeakAnswer),
  };
}

export function isInPeriod({ from, to }: Period, day: Day | undefined): boolean {
  return day !== undefined && from <= day && day <= to;
}

function linesIn(added: readonly DayOfFile[]): number {
  return added.reduce((sum, { earned, byHand }) => sum + earned + byHand, 0);
}
