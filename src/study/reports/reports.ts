import { basename } from 'node:path/posix';
import pLimit from 'p-limit';
import { blocks, codeSpan } from '../../core/notes/markdown-escaping';
import { Refusal } from '../../core/refusal';
import { weekOf } from '../../core/reports/calendar';
import { dailyReport } from '../../core/reports/daily';
import { figuresOf, type Activity, type Figures, type Period } from '../../core/reports/period-totals';
import { UNDATED_PAGES } from '../../core/notes/note-names';
import { notesIndex } from '../../core/reports/notes-index';
import { ReportContext } from '../../core/reports/report-context';
import { pitfallsList } from '../../core/reports/pitfalls';
import { printableReport, updateEdit, type Report } from '../../core/reports/update-report-file';
import { weeklyReport } from '../../core/reports/weekly';
import type { Language } from '../../core/text/human-language';
import { isDay, type Day } from '../../core/time/day';
import type { Waiting } from '../files/project-index';
import type { Journal } from '../journal';
import type { Runtime } from '../ports/runtime';
import { ReportData, type ReportInputs } from './report-data';

/** Which report to make. A week is named by any of its days. */
export type ReportRequest =
  { readonly kind: 'day' | 'week'; readonly day: Day } | { readonly kind: 'index' | 'pitfalls' };

/** Makes the reports, as Markdown. Making one records nothing in the journal. */
export class Reports {
  private readonly queue = pLimit(1);
  private readonly data: ReportData;

  constructor(
    private readonly journal: Journal,
    private readonly useCases: ReportInputs,
    private readonly runtime: Runtime,
  ) {
    this.data = new ReportData(journal, useCases);
  }

  /** Writes the report to the notes folder, and keeps whatever the reader has written in it. Returns its path. */
  save(request: ReportRequest, language: Language, waiting?: Waiting): Promise<string> {
    return this.queue(async () => {
      const path = this.pathOf(request);
      const report = await this.compose(request, path, language, waiting);
      await this.useCases.notes.edit(path, (file) =>
        updateEdit(file, report, (text) => this.runtime.hash(text)),
      );
      return path;
    });
  }

  /** Returns the report without writing it. Its links are relative to the root. */
  async text(request: ReportRequest, language: Language, waiting?: Waiting): Promise<string> {
    const path = this.pathOf(request);
    return printableReport(
      await this.useCases.notes.read(path),
      await this.compose(request, basename(path), language, waiting),
    );
  }

  async figures(period: Period): Promise<Figures> {
    return figuresOf(await this.data.activity(period), period);
  }

  /** The report's file. Refuses an invalid day, and one that has not begun. */
  private pathOf(request: ReportRequest): string {
    const { notesFolder } = this.journal.settings;
    if (!('day' in request)) return `${notesFolder}/${UNDATED_PAGES[request.kind]}`;
    const today = this.journal.today();
    if (!isDay(request.day)) throw new Refusal('Give the day as year, month and day, such as {0}.', today);
    const first = request.kind === 'week' ? weekOf(request.day).from : request.day;
    if (first > today) throw new Refusal('{0} has not come yet, so there is nothing to report.', request.day);
    return `${notesFolder}/${first}-${request.kind === 'week' ? 'weekly' : 'daily'}-report.md`;
  }

  private async compose(
    request: ReportRequest,
    path: string,
    language: Language,
    waiting?: Waiting,
  ): Promise<Report> {
    const activity = await this.data.activity(periodOf(request));
    const { notes: entries, unreadable } = activity.entries;
    const spell = (linked: string): string => this.useCases.tree.seenFrom(path, linked);
    const page = new ReportContext(
      path,
      { files: await this.data.filesToday(activity), entries, spell },
      language,
    );
    const { daily, weekly, editedCopy, warning, unreadNote } = page.words;
    const leftOut = unreadable.map((name) => unreadNote(codeSpan(name)));
    return {
      generated: blocks(await this.body(request, page, activity, waiting), ...leftOut),
      reflections: 'day' in request ? { day: daily, week: weekly }[request.kind].reflections : [],
      editedCopy,
      warning,
    };
  }

  private async body(
    request: ReportRequest,
    page: ReportContext,
    activity: Activity,
    waiting?: Waiting,
  ): Promise<string> {
    switch (request.kind) {
      case 'day': {
        const ahead = request.day === this.journal.today() ? await this.data.ahead(waiting) : undefined;
        return dailyReport(page, request.day, activity, ahead);
      }
      case 'week': {
        const week = weekOf(request.day);
        return weeklyReport(page, week, activity, await this.data.present(week));
      }
      case 'index':
        return notesIndex(page, activity, await this.data.cardPaths());
      case 'pitfalls':
        return pitfallsList(page, activity, await this.data.cardPaths());
    }
  }
}

export function periodOf(request: ReportRequest): Period | undefined {
  if (!('day' in request)) return undefined;
  return request.kind === 'week' ? weekOf(request.day) : { from: request.day, to: request.day };
}
