import { blocks, codeSpan, inline } from '../notes/markdown-escaping';
import type { GoalStatus } from '../plan/goal';
import { formatPercent, type Tally } from '../reading/tally';
import type { Card } from '../review/card';
import type { Day } from '../time/day';
import { daysOf, weekdayOf } from './calendar';
import { summary } from './daily';
import { figuresOf, type Activity, type Figures, type Period } from './period-totals';
import {
  bullets,
  capped,
  formatCount,
  functionIn,
  RATING_COLUMNS,
  ratingCells,
  section,
  table,
} from './markdown-layout';
import type { ReportContext } from './report-context';
import { weakest } from './rating-counts';

export const MAX_NAMED = 40;

/** The study as it is on the day on which the report is made. */
export interface CurrentProgress {
  readonly today: Day;
  readonly targets: readonly { readonly path: string; readonly exists: boolean; readonly tally: Tally }[];
  readonly total: Tally;
  /** How many of the week's new lines are read now. */
  readonly stillRead: number;
  readonly goal: GoalStatus | undefined;
  /** What is left of the current route. */
  readonly stops: UnfinishedFile['functions'];
  /** The files that were started and not finished: the first `MAX_NAMED`, and how many more there are. */
  readonly unfinished: readonly UnfinishedFile[];
  readonly moreUnfinished: number;
  readonly unstarted: readonly string[];
  /** Today's name for a card's file. */
  readonly pathOf: (card: Card) => string | undefined;
}

export interface UnfinishedFile {
  readonly path: string;
  readonly functions: readonly { readonly name: string; readonly unreadLines: number }[];
  readonly linesOutside: number;
}

export function weeklyReport(
  page: ReportContext,
  week: Period,
  activity: Activity,
  present: CurrentProgress,
): string {
  const words = page.words.weekly;
  const total = figuresOf(activity, week);
  return blocks(
    `# ${words.title(week.from, week.to)}`,
    summary(page, total),
    section(
      words.days,
      dayTable(page, activity, total, present.today),
      present.stillRead < total.newLines && words.lost(present.stillRead, total.newLines),
    ),
    section(words.progress(present.today), progressTable(page, present)),
    present.goal && section(words.goal, goalSentences(page, present.goal)),
    weaknesses(page, activity, week, present),
    section(words.unread, unreadList(page, present)),
  );
}

function dayTable({ words }: ReportContext, activity: Activity, total: Figures, today: Day): string {
  const { columns } = words.weekly;
  const cells = ({ newLines, notes, ratings }: Figures): string[] => [
    formatCount(newLines),
    formatCount(notes),
    ...ratingCells(ratings),
  ];
  // After a flight west, a day with events can still lie ahead. It has a row, so that the rows add up.
  const days = daysOf(total).filter(
    (day) => day <= today || activity.events.some((event) => event.day === day),
  );
  return table(
    [columns.day, columns.newLines, columns.notes, ...RATING_COLUMNS, columns.average],
    [
      ...days.map((day) => [
        `${words.weekdays[weekdayOf(day)] ?? ''} ${day}`,
        ...cells(figuresOf(activity, { from: day, to: day })),
      ]),
      [columns.total, ...cells(total)].map((cell) => `**${cell}**`),
    ],
  );
}

function progressTable(
  { words: { weekly: words } }: ReportContext,
  { targets, total }: CurrentProgress,
): string {
  const cells = ({ lines, read, explained, changed }: Tally): string[] => [
    formatCount(lines),
    ...[read, explained].map((part) => `${formatCount(part)} (${formatPercent(part, lines)})`),
    formatCount(changed),
  ];
  const rows = targets.map(({ path, exists, tally }) =>
    exists ? [codeSpan(path), ...cells(tally)] : [`${codeSpan(path)} (${words.absent})`, '–', '–', '–', '–'],
  );
  if (rows.length > 1) rows.push([words.allTargets, ...cells(total)].map((cell) => `**${cell}**`));
  return table(words.progressColumns, rows);
}

function goalSentences({ words: { weekly: words, separator } }: ReportContext, goal: GoalStatus): string {
  const { outlook, lines, read } = goal;
  const share = `${formatCount(read)}/${formatCount(lines)} (${formatPercent(read, lines)})`;
  return bullets([
    words.aim(goal.paths.map(codeSpan).join(separator), goal.by, share),
    outlook.state === 'absent' && words.goalAbsent,
    outlook.state === 'reached' && words.reached,
    outlook.state === 'passed' && words.passed(lines - read),
    outlook.state === 'underway' && words.needs(outlook.linesPerDay),
    'finish' in outlook && (outlook.finish ? words.finish(outlook.finish) : words.noFinish),
  ]);
}

function weaknesses(
  { words, code }: ReportContext,
  { attempts }: Activity,
  week: Period,
  { pathOf }: CurrentProgress,
): string {
  const kinds = new Map(Object.entries(words.kinds));
  const list = (heading: string, column: string, nameOf: (card: Card) => string | undefined): string => {
    const rows = weakest(attempts, week, nameOf).map(({ card, counts, missed }) => [
      nameOf(card) ?? '',
      ...ratingCells(counts),
      formatCount(missed),
    ]);
    const { columns, latestRatings } = words.weekly;
    return section(
      heading,
      rows.length > 0 && latestRatings,
      table([column, ...RATING_COLUMNS, columns.average, columns.missed], rows),
    );
  };
  return blocks(
    list(words.weekly.weakFunctions, words.weekly.function, (card) => {
      const path = pathOf(card);
      return path && card.symbol && functionIn(path, card.symbol, code);
    }),
    list(words.weekly.weakKinds, words.weekly.kind, ({ kind }) => kinds.get(kind) ?? inline(kind)),
  );
}

function unreadList(
  { words, code }: ReportContext,
  { stops, unfinished, moreUnfinished, unstarted }: CurrentProgress,
): string {
  const named = (items: readonly string[]): string[] => capped(items, MAX_NAMED, words.more);
  const sized = (functions: UnfinishedFile['functions']): string[] =>
    named(functions.map(({ name, unreadLines }) => `${codeSpan(name)} (${words.lines(unreadLines)})`));
  const files = unfinished.map(({ path, functions, linesOutside }) => {
    // Beside a route, a file's other functions are not what the reader has set out to read.
    const total = functions.reduce((sum, { unreadLines }) => sum + unreadLines, linesOutside);
    if (stops.length > 0) return `${code(path)} (${words.lines(total)})`;
    const parts = sized(functions);
    if (linesOutside > 0) parts.push(words.weekly.outside(linesOutside));
    return [code(path), ...parts].join('\n  - ');
  });
  return bullets([
    stops.length > 0 && [words.weekly.onRoute, ...sized(stops)].join('\n  - '),
    ...files,
    moreUnfinished > 0 && words.more(moreUnfinished),
    unstarted.length > 0 &&
      [words.weekly.unstarted, ...named(unstarted.map((path) => code(path)))].join('\n  - '),
  ]);
}
