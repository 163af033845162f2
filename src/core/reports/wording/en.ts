import type { QuestionKind } from '../../questions/question';
import { formatCount } from '../markdown-layout';

const count = (number: number, noun: string): string =>
  `${formatCount(number)} ${noun}${number === 1 ? '' : 's'}`;

/** Strings that are passed in are Markdown already. */
export const ENGLISH = {
  separator: ', ',
  lines: (lines: number) => count(lines, 'line'),
  more: (more: number) => `and ${formatCount(more)} more`,
  duration: (hours: number, minutes: number) => (hours > 0 ? `${hours} h ${minutes} min` : `${minutes} min`),
  weekdays: ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'],
  unverified: 'unverified',
  runOnOldCode: 'unverified since the code changed',
  checkedByRun: 'checked by a run',
  noText: 'A doubt without words',
  noFile: 'Cards with no file',
  unreadNote: (name: string) =>
    `${name} is left out, because its encoding is not known. Save it as UTF-8 to have it counted.`,
  warning: 'Do not edit this part. What you write below it is kept.',
  editedCopy: 'An earlier version, with your edits',

  daily: {
    title: 'Daily report',
    nothing: 'Nothing was recorded on this day.',
    newLines: (all: number, earned: number, byHand: number) =>
      `**New lines:** ${formatCount(all)} (${formatCount(earned)} earned by attention, ${formatCount(byHand)} marked by hand or by an answer)`,
    time: (all: string, attention: string | undefined) =>
      `**Time:** ${all}${attention ? ` (${attention} of it earned lines)` : ''}`,
    notes: (notes: number) => `**Notes in your own words:** ${formatCount(notes)}`,
    ratings: (outsidePractice: number | undefined, counts: string, average: string, instant: number) =>
      `**Ratings${outsidePractice ? ` of the ${formatCount(outsidePractice)} outside practice` : ''}:** ${counts} (average ${average}, where ❌ is 0, ⚠️ 1 and ✅ 2${instant > 0 ? `; the ✅ include ${formatCount(instant)} rated ✅✅, which is 3` : ''})`,
    asked: (fresh: number, reviews: number, practice: number) =>
      `**Answered:** ${formatCount(fresh + reviews + practice)} (${count(fresh, 'new question')}, ${count(reviews, 'review')}, ${formatCount(practice)} as practice)`,
    checkedByRun: (checked: number, all: number) =>
      `**Checked by a run, new or earlier:** ${formatCount(checked)} of ${count(all, 'answer')}`,
    doubts: (opened: number, closed: number, notUnderstood: number) =>
      `**Doubts:** ${opened} opened, ${closed} closed${notUnderstood > 0 ? `, ${notUnderstood} not understood yet` : ''}`,
    read: 'What you read',
    answers: 'What you answered',
    practice: 'Practice (not in the ratings)',
    silent: 'no written answer',
    doubtList: 'Doubts',
    opened: 'Opened:',
    closed: 'Closed:',
    notUnderstood: 'Not understood yet, now a card:',
    next: 'What is next',
    due: (cards: number) => `${count(cards, 'card')} to review by tomorrow`,
    part: (number: number, of: number) => `part ${number} of ${of}`,
    reflections: ['What I understand now', 'What still puzzles me', 'What I will do differently'],
  },

  weekly: {
    title: (from: string, to: string) => `Weekly report · ${from} to ${to}`,
    days: 'Day by day',
    columns: {
      day: 'Day',
      newLines: 'New lines',
      notes: 'Notes',
      average: 'Average (✅ is 2)',
      missed: 'All ❌ this week',
      total: 'Total',
    },
    lost: (stillRead: number, recorded: number) =>
      `${formatCount(stillRead)} of these ${formatCount(recorded)} lines count as read now. The rest have since been changed or deleted, or are no longer tracked.`,
    progress: (day: string) => `Progress on ${day}`,
    progressColumns: ['Target', 'Lines', 'Read', 'Explained', 'Edited since read'],
    absent: 'not there now',
    allTargets: 'All targets',
    goal: 'Goal',
    aim: (targets: string, by: string, share: string) => `Read ${targets} by ${by}. So far: ${share}.`,
    goalAbsent: 'Its files are not there now.',
    reached: 'You have reached it.',
    passed: (left: number) => `The day has passed, with ${count(left, 'line')} left.`,
    needs: (lines: number) => `It needs ${count(lines, 'line')} a day.`,
    finish: (day: string) => `At your recent pace you finish on ${day}.`,
    noFinish: 'There is no recent reading from which to project a finish.',
    weakFunctions: 'Weakest functions',
    weakKinds: 'Weakest kinds of question',
    latestRatings:
      'Each card counts once, with its latest rating by the end of the week. The last column also counts a ❌ that a later rating replaced.',
    function: 'Function',
    kind: 'Kind',
    unread: 'Still unread',
    outside: (lines: number) => `${count(lines, 'line')} outside functions`,
    onRoute: 'On your route:',
    unstarted: 'Not started:',
    reflections: ['What I learned this week', 'Where I was wrong', 'Next week'],
  },

  index: {
    title: 'Notes by question',
    empty: 'No notes yet. Each answer that you write and rate is listed here.',
    legend:
      'An answer is _unverified_ unless a run, then or earlier, tried the same lines, or you recorded how you checked it.',
  },

  pitfalls: {
    title: 'Pitfalls',
    rule: 'An answer is listed here when you rate it ❌, or rate it ⚠️ and correct it.',
    thought: 'What I thought',
    truth: 'What is true',
    check: 'How I checked',
    noThought: 'No written answer.',
    noTruth: 'Not corrected yet.',
    noCheck: 'No recorded check settles this, so it is unverified.',
    refuted: 'It is not a bug.',
  },

  kinds: {
    guard: 'Guards',
    idiom: 'Idioms',
    data: 'Data structures',
    state: 'States',
    ownership: 'Ownership',
    delegation: 'Delegation',
    loop: 'Loops',
    ordering: 'Order of steps',
    contrast: 'Contrasts',
    threshold: 'Thresholds',
    imports: 'Imports',
    suspect: 'Suspect code',
    error: 'Error handling',
    dispatch: 'Dispatch',
    alternative: 'Alternatives',
    concurrency: 'Concurrency',
    retry: 'Retries and fallbacks',
    predict: 'Predictions',
    across: 'Other code and tests',
    explain: 'Explanations',
    own: 'Your own questions',
  } satisfies Record<QuestionKind | 'own', string>,
};
