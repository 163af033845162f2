import type { Doubt } from '../doubts/doubt';
import { blocks, codeSpan, dotted, sentence } from '../notes/markdown-escaping';
import { reasonText } from '../plan/route-wording';
import type { Reason } from '../plan/suggestion-reason';
import { signed } from '../review/card';
import { SCORE_SYMBOLS } from '../review/rating';
import type { LineRange } from '../text/line-range';
import type { Day } from '../time/day';
import { doubtsIn, figuresOf, type Activity, type Figures } from './period-totals';
import { bullets, capped, functionIn, RATING_COLUMNS, ratingCells, section } from './markdown-layout';
import type { ReportContext } from './report-context';
import { isCounted, isWritten, type CardAttempt } from './rating-counts';

const MAX_FUNCTIONS = 40;

/** What lies ahead. Only today's report has it, since it is not a fact about any other day. */
export interface NextSteps {
  readonly segments: readonly {
    readonly path: string;
    readonly range: LineRange;
    readonly symbol?: string;
    readonly part?: { readonly number: number; readonly of: number };
    readonly unreadLines: number;
    readonly reason: Reason;
  }[];
  readonly dueByTomorrow: number;
  /** How many of the day's new lines are read now. */
  readonly stillRead: number;
}

export function dailyReport(
  page: ReportContext,
  day: Day,
  activity: Activity,
  ahead: NextSteps | undefined,
): string {
  const words = page.words.daily;
  const figures = figuresOf(activity, { from: day, to: day });
  const attempts = activity.attempts.filter(({ attempt }) => attempt.day === day);
  const isBlankDay = !activity.events.some((event) => event.day === day) && figures.doubtsClosed === 0;
  const answerList = (own: readonly CardAttempt[]): string =>
    bullets(own.map((each) => answerLine(page, each)));
  const doubts = doubtsIn(activity, figures);
  const doubtLines = (['opened', 'closed', 'notUnderstood'] as const).flatMap((what) =>
    doubts[what].map((doubt) => doubtLine(page, words[what], doubt)),
  );
  return blocks(
    `# ${words.title} · ${day}`,
    isBlankDay ? words.nothing : summary(page, figures),
    ahead && ahead.stillRead < figures.newLines && page.words.weekly.lost(ahead.stillRead, figures.newLines),
    section(words.read, bullets(figures.files.map((file) => fileLine(page, file)))),
    section(words.answers, answerList(attempts.filter(isCounted))),
    section(words.practice, answerList(attempts.filter((each) => !isCounted(each)))),
    section(words.doubtList, bullets(doubtLines)),
    ahead && section(words.next, aheadList(page, ahead)),
  );
}

export function summary(page: ReportContext, figures: Figures): string {
  const words = page.words.daily;
  const { ratings, newQuestions, reviews, practice } = figures;
  const cells = ratingCells(ratings);
  const counts = RATING_COLUMNS.map((symbol, index) => `${symbol} ${cells[index] ?? ''}`).join(' · ');
  return bullets([
    words.newLines(figures.newLines, figures.earned, figures.byHand),
    words.time(
      page.duration(figures.seconds),
      figures.attentionSeconds >= 30 ? page.duration(figures.attentionSeconds) : undefined,
    ),
    words.notes(figures.notes),
    words.asked(newQuestions, reviews, practice),
    ratings.average !== undefined &&
      words.ratings(
        practice > 0 ? newQuestions + reviews : undefined,
        counts,
        ratings.average.toFixed(2),
        figures.instant,
      ),
    figures.checkedByRun > 0 && words.checkedByRun(figures.checkedByRun, newQuestions + reviews + practice),
    words.doubts(figures.doubtsOpened, figures.doubtsClosed, figures.doubtsNotUnderstood),
  ]);
}

function fileLine(
  { code, words }: ReportContext,
  { path, newLines, functions }: Figures['files'][number],
): string {
  const names = capped(functions.map(codeSpan), MAX_FUNCTIONS, words.more).join(words.separator);
  return dotted(code(path), words.lines(newLines), names);
}

function answerLine(page: ReportContext, rated: CardAttempt): string {
  const { card, attempt } = rated;
  return dotted(
    `${SCORE_SYMBOLS[attempt.score]} ${sentence(signed(card.question, card.model))}`,
    page.entry(attempt.at.slice(11, 16), attempt.id),
    !isWritten(rated) && page.words.daily.silent,
    page.checkMark(card, attempt),
  );
}

function doubtLine(
  { code, words }: ReportContext,
  label: string,
  { text, model, anchor, symbol }: Doubt,
): string {
  return `${label} ${text ? sentence(signed(text, model)) : words.noText} · ${functionIn(anchor.path, symbol, code)}`;
}

function aheadList({ code, words, language }: ReportContext, { segments, dueByTomorrow }: NextSteps): string {
  const lines = segments.map(({ path, range, symbol, part, unreadLines, reason }) =>
    dotted(
      functionIn(path, symbol, () => code(path, range)),
      part && words.daily.part(part.number, part.of),
      words.lines(unreadLines),
      reasonText(reason, language, reason.kind === 'doubt' ? sentence : codeSpan),
    ),
  );
  return bullets([...lines, dueByTomorrow > 0 && words.daily.due(dueByTomorrow)]);
}
