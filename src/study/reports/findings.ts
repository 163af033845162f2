import { baseName } from '../../core/files/paths';
import { groupBy } from '../../core/groups';
import type { JournalEvent } from '../../core/journal/events';
import { topFunctions } from '../../core/outline/outline';
import { EFFORT_EVENTS } from '../../core/plan/effort';
import { linesGained } from '../../core/plan/growth';
import type { Ahead } from '../../core/reports/daily';
import type { Activity, Period } from '../../core/reports/figures';
import { writtenUnder } from '../../core/reports/own-notes';
import { attemptsOn } from '../../core/reports/ratings';
import { MAX_NAMED, type Present, type UnfinishedFile } from '../../core/reports/weekly';
import type { Card } from '../../core/review/card';
import { addDays } from '../../core/time/day';
import type { Cards } from '../cards/cards';
import type { CardPlaces } from '../cards/places';
import type { Reviews } from '../cards/reviews';
import type { Doubts } from '../doubts/doubts';
import type { Outlines } from '../files/outlines';
import type { Journal } from '../journal';
import type { Planning } from '../plan/planning';
import type { NoteFiles } from '../ports/stores';
import { tallyOf, type Progress } from '../reading/progress';

/** The use cases that reports draw on. */
export interface Reported extends Planning {
  readonly cards: Cards;
  readonly places: CardPlaces;
  readonly reviews: Reviews;
  readonly doubts: Doubts;
  readonly progress: Progress;
  readonly outlines: Outlines;
}

/** Gathers what a report says. */
export class Findings {
  constructor(
    private readonly journal: Journal,
    private readonly known: Reported,
    private readonly notes: NoteFiles,
  ) {}

  /** It reads no source file. */
  async activity(): Promise<Activity> {
    const { log, settings } = this.journal;
    const ownNotes: JournalEvent<'link'>[] = [];
    for (const [name, links] of groupBy(log.standing('link'), ({ note }) => baseName(note))) {
      const note = `${settings.notesFolder}/${name}`;
      ownNotes.push(...writtenUnder(links, note, await this.notes.read(note)));
    }
    return {
      events: log.standing(...EFFORT_EVENTS),
      attempts: attemptsOn(this.known.cards.all()),
      doubts: this.known.doubts.all(),
      ownNotes,
    };
  }

  async ahead(): Promise<Ahead> {
    const { plan, next, reviews } = this.known;
    const planned = (await plan.waiting()).map((each) => ({ ...each, reason: { kind: 'planned' as const } }));
    const { due, upcoming } = await reviews.queue();
    const tomorrow = addDays(this.journal.today(), 1);
    return {
      segments: planned.length > 0 ? planned : await next.offers(),
      dueByTomorrow: due.length + upcoming.filter((placed) => reviews.dueDay(placed) <= tomorrow).length,
    };
  }

  async present(week: Period): Promise<Present> {
    const { files, targets, standing, goal } = await this.known.surveys.take();
    const open = files.filter(({ read, lines }) => read < lines);
    const started = open.filter(({ read, changed }) => read + changed > 0);
    const unfinished: UnfinishedFile[] = [];
    for (const { path } of started.slice(0, MAX_NAMED)) unfinished.push(await this.unreadOf(path));
    return {
      today: this.journal.today(),
      targets,
      total: standing.tally,
      standing: linesGained(standing.read, week),
      goal: goal?.status,
      unfinished,
      moreUnfinished: started.length - unfinished.length,
      unstarted: open.filter(({ read, changed }) => read + changed === 0).map(({ path }) => path),
      pathOf: await this.cardPaths(),
    };
  }

  async cardPaths(): Promise<(card: Card) => string | undefined> {
    const paths = new Map((await this.known.places.all()).map(({ card, path }) => [card.id, path]));
    return (card) => paths.get(card.id) ?? card.path;
  }

  private async unreadOf(path: string): Promise<UnfinishedFile> {
    const progress = await this.known.progress.ofFile(path);
    const functions = topFunctions(await this.known.outlines.of(progress.source))
      .map(({ qualifiedName, range }) => ({ name: qualifiedName, ...tallyOf(progress, range) }))
      .map(({ name, lines, read }) => ({ name, unreadLines: lines - read }))
      .filter(({ unreadLines }) => unreadLines > 0);
    const { lines, read } = tallyOf(progress);
    const inFunctions = functions.reduce((sum, { unreadLines }) => sum + unreadLines, 0);
    return { path, functions, linesOutside: lines - read - inFunctions };
  }
}
