import { groupBy, uniqueBy } from '../../core/group-by';
import { topFunctions } from '../../core/outline/outline';
import { EFFORT_EVENTS } from '../../core/plan/time-spent';
import { sumTallies } from '../../core/reading/tally';
import { linesGained } from '../../core/plan/lines-by-day';
import type { NextSteps } from '../../core/reports/daily';
import { isInPeriod, type Activity, type Period } from '../../core/reports/period-totals';
import type { LinkTargets } from '../../core/reports/report-context';
import { attemptsOn } from '../../core/reports/rating-counts';
import { MAX_NAMED, type CurrentProgress, type UnfinishedFile } from '../../core/reports/weekly';
import type { Card } from '../../core/review/card';
import { placeLabel } from '../../core/text/line-range';
import { addDays } from '../../core/time/day';
import type { Cards } from '../cards/cards';
import type { CardPlaces } from '../cards/locate-cards';
import type { Reviews } from '../cards/reviews';
import type { Doubts } from '../doubts/doubts';
import type { ProjectFiles } from '../files/project-files';
import type { Waiting } from '../files/project-index';
import type { Journal } from '../journal';
import type { Notes } from '../notes/notes';
import type { Plan } from '../plan/plan';
import type { ProgressSummaries } from '../plan/progress-summaries';
import type { Suggestions } from '../plan/suggestions';
import { tallyOf, type FileTally, type Progress } from '../reading/progress';
import type { NewLines } from './new-lines';
import { findEntries, type NoteEntries } from './note-entries';

/** The use cases that reports draw on. */
export interface ReportInputs extends ProjectFiles<'outlines' | 'aliases' | 'tree'> {
  readonly plan: Plan;
  readonly suggestions: Suggestions;
  readonly summaries: ProgressSummaries;
  readonly cards: Cards;
  readonly places: CardPlaces;
  readonly reviews: Reviews;
  readonly doubts: Doubts;
  readonly progress: Progress;
  readonly notes: Notes;
  readonly newLines: NewLines;
}

/** Gathers the data that reports are made of. */
export class ReportData {
  constructor(
    private readonly journal: Journal,
    private readonly useCases: ReportInputs,
  ) {}

  /** What the reader did, with the new lines of the period if there is one. */
  async activity(period?: Period): Promise<Activity & { entries: NoteEntries }> {
    const { log } = this.journal;
    const { cards, doubts, notes, newLines } = this.useCases;
    const noted = log.active('attempt', 'link').filter(({ day }) => !period || isInPeriod(period, day));
    const entries = await findEntries(noted, notes);
    return {
      newLines: period ? await newLines.during(period) : [],
      events: log.active(...EFFORT_EVENTS),
      attempts: attemptsOn(cards.all()),
      doubts: doubts.all(),
      closings: log.active('close'),
      ownNotes: entries.written,
      entries,
    };
  }

  /** Today's name for each path that a report may take from the journal, or undefined where the file is gone. */
  async filesToday({ newLines, doubts, ownNotes }: Activity): Promise<LinkTargets['files']> {
    const { cards, aliases, tree } = this.useCases;
    const recorded: { path?: string; snapshot?: string }[] = [
      ...cards.all(),
      ...newLines,
      ...[...doubts, ...ownNotes].map(({ anchor }) => anchor),
    ];
    const files = new Map<string, string | undefined>();
    for (const { path, snapshot } of uniqueBy(recorded.reverse(), (each) => each.path)) {
      if (path === undefined) continue;
      files.set(path, (await tree.kindOf(path)) ? path : await aliases.currentPath(path, snapshot));
    }
    return files;
  }

  async ahead(waiting?: Waiting): Promise<NextSteps> {
    const { suggestions, reviews, progress, summaries } = this.useCases;
    const today = this.journal.today();
    const started: FileTally[] = [];
    for await (const tally of progress.tallies(await progress.startedFiles())) started.push(tally);
    const { due, upcoming } = await reviews.queue();
    const tomorrow = addDays(today, 1);
    return {
      segments: await suggestions.list(waiting),
      stillRead: linesGained((await summaries.totalsOf(started)).read, { from: today, to: today }),
      dueByTomorrow: due.length + upcoming.filter((placed) => reviews.dueDay(placed) <= tomorrow).length,
    };
  }

  async present(week: Period): Promise<CurrentProgress> {
    const { files, targets, movedInto, totals, goal } = await this.useCases.summaries.summarize();
    const open = files.filter(({ read, lines }) => read < lines);
    const started = open.filter(({ read, changed }) => read + changed > 0);
    const unfinished: UnfinishedFile[] = [];
    for (const { path } of started.slice(0, MAX_NAMED)) unfinished.push(await this.unreadOf(path));
    return {
      today: this.journal.today(),
      targets: [...targets, ...movedInto.map((tally) => ({ path: tally.path, exists: true, tally }))],
      total: totals.tally,
      stillRead: linesGained(totals.read, week),
      goal: goal?.status,
      stops: ((await this.useCases.plan.current())?.stops ?? [])
        .filter(({ unread }) => unread.length > 0)
        .map(({ symbol, path, range, tally }) => ({
          name: symbol ?? placeLabel(path, range),
          unreadLines: tally.lines - tally.read,
        })),
      unfinished,
      moreUnfinished: started.length - unfinished.length,
      unstarted: open.filter(({ read, changed }) => read + changed === 0).map(({ path }) => path),
      pathOf: await this.cardPaths(),
    };
  }

  async cardPaths(): Promise<(card: Card) => string | undefined> {
    const paths = new Map((await this.useCases.places.all()).map(({ card, path }) => [card.id, path]));
    return (card) => paths.get(card.id) ?? card.path;
  }

  private async unreadOf(path: string): Promise<UnfinishedFile> {
    const progress = await this.useCases.progress.ofFile(path);
    const symbols = topFunctions(await this.useCases.outlines.of(progress.source));
    // Overloads are listed as one.
    const functions = [...groupBy(symbols, ({ qualifiedName }) => qualifiedName)]
      .map(([name, all]) => ({ name, ...sumTallies(all.map(({ range }) => tallyOf(progress, range))) }))
      .map(({ name, lines, read }) => ({ name, unreadLines: lines - read }))
      .filter(({ unreadLines }) => unreadLines > 0);
    const { lines, read } = tallyOf(progress);
    const inFunctions = functions.reduce((sum, { unreadLines }) => sum + unreadLines, 0);
    return { path, functions, linesOutside: lines - read - inFunctions };
  }
}
