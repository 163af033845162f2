import { baseName } from '../../core/files/paths';
import { blocks, codeSpan } from '../../core/notes/markdown';
import { Refusal } from '../../core/refusal';
import { weekOf } from '../../core/reports/calendar';
import { dailyReport } from '../../core/reports/daily';
import { figuresOf, type Activity, type Figures, type Period } from '../../core/reports/figures';
import { STANDING_PAGES } from '../../core/notes/note-names';
import { notesIndex } from '../../core/reports/notes-index';
import { Page } from '../../core/reports/page';
import { pitfallsList } from '../../core/reports/pitfalls';
import { printed, regenerating, type Report } from '../../core/reports/regenerate';
import { weeklyReport } from '../../core/reports/weekly';
import type { Language } from '../../core/text/language';
import { isDay, type Day } from '../../core/time/day';
import type { Journal } from '../journal';
import type { Runtime } from '../ports/runtime';
import { Turns } from '../turns';
import { Findings, type Reported } from './findings';

/** A week is named by any of its days. */
export type Topic =
  { readonly kind: 'day' | 'week'; readonly day: Day } | { readonly kind: 'index' | 'pitfalls' };

/** The reports, as Markdown. Making one records nothing in the journal. */
export class Reports {
  private readonly turns = new Turns();
  private readonly findings: Findings;

  constructor(
    private readonly journal: Journal,
    private readonly known: Reported,
    private readonly runtime: Runtime,
  ) {
    this.findings = new Findings(journal, known);
  }

  /** Writes it to the notes folder, around whatever the reader has written there. Returns its path. */
  save(topic: Topic, language: Language): Promise<string> {
    return this.turns.take(async () => {
      const path = this.pathOf(topic);
      const report = await this.compose(topic, path, language);
      await this.known.notes.edit(path, (file) =>
        regenerating(file, report, (text) => this.runtime.hash(text)),
      );
      return path;
    });
  }

  /** Writes nothing. Its links lead from the root. */
  async text(topic: Topic, language: Language): Promise<string> {
    const path = this.pathOf(topic);
    return printed(await this.known.notes.read(path), await this.compose(topic, baseName(path), language));
  }

  async figures(period: Period): Promise<Figures> {
    return figuresOf(await this.findings.activity(period), period);
  }

  /** Refuses a day that is none, or that has not begun. */
  private pathOf(topic: Topic): string {
    const { notesFolder } = this.journal.settings;
    if (!('day' in topic)) return `${notesFolder}/${STANDING_PAGES[topic.kind]}`;
    const today = this.journal.today();
    if (!isDay(topic.day)) throw new Refusal('Give the day as year, month and day, such as {0}.', today);
    const first = topic.kind === 'week' ? weekOf(topic.day).from : topic.day;
    if (first > today) throw new Refusal('{0} has not come yet, so there is nothing to report.', topic.day);
    return `${notesFolder}/${first}-${topic.kind === 'week' ? 'weekly' : 'daily'}-report.md`;
  }

  private async compose(topic: Topic, path: string, language: Language): Promise<Report> {
    const activity = await this.findings.activity(periodOf(topic));
    const { notes: entries, unreadable } = activity.entries;
    const spell = (linked: string): string => this.known.tree.seenFrom(path, linked);
    const page = new Page(
      path,
      { files: await this.findings.filesToday(activity), entries, spell },
      language,
    );
    const { daily, weekly, editedCopy, unreadNote } = page.words;
    const leftOut = unreadable.map((name) => unreadNote(codeSpan(name)));
    return {
      generated: blocks(await this.body(topic, page, activity), ...leftOut),
      reflections: 'day' in topic ? { day: daily, week: weekly }[topic.kind].reflections : [],
      editedCopy,
    };
  }

  private async body(topic: Topic, page: Page, activity: Activity): Promise<string> {
    switch (topic.kind) {
      case 'day': {
        const ahead = topic.day === this.journal.today() ? await this.findings.ahead() : undefined;
        return dailyReport(page, topic.day, activity, ahead);
      }
      case 'week': {
        const week = weekOf(topic.day);
        return weeklyReport(page, week, activity, await this.findings.present(week));
      }
      case 'index':
        return notesIndex(page, activity, await this.findings.cardPaths());
      case 'pitfalls':
        return pitfallsList(page, activity, await this.findings.cardPaths());
    }
  }
}

export function periodOf(topic: Topic): Period | undefined {
  if (!('day' in topic)) return undefined;
  return topic.kind === 'week' ? weekOf(topic.day) : { from: topic.day, to: topic.day };
}
