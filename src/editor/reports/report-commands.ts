import * as vscode from 'vscode';
import { effortFold } from '../../core/plan/time-spent';
import { Refusal } from '../../core/refusal';
import { weekOf } from '../../core/reports/calendar';
import type { Day } from '../../core/time/day';
import type { ReportRequest } from '../../study/reports/reports';
import { registerCommands } from '../common/commands';
import { withIndexingProgress } from '../common/indexing-progress';
import { l10n } from '../common/l10n';
import { whenPhrase } from '../common/labels';
import { withStatusProgress } from '../common/notifications';
import { pick, separator } from '../common/prompts';
import { settings } from '../common/settings';
import { trackedRoot } from '../workspace/command-context';
import type { Root } from '../workspace/root';
import type { Studies } from '../workspace/studies';

type ReportItem = vscode.QuickPickItem & { request?: ReportRequest };

/** The command brings a report up to date in the notes folder, and opens it rendered. */
export function registerReports(studies: Studies): vscode.Disposable {
  return registerCommands({
    /** A caller may pass a root's id, or `{ kind }` for the present report of that kind. */
    async openReport(given?: string | { kind?: unknown }) {
      const root = await trackedRoot(studies, given);
      const { journal, reading, reports } = root.study;
      await reading.flush();
      if (journal.log.size === 0)
        throw new Refusal('There is nothing to report yet. Track a file or a folder first.');
      const items = [...presentReports(journal.today()), ...earlierReports(journal.today(), root)];
      const named =
        typeof given === 'object' && items.find(({ request }) => request && request.kind === given.kind);
      const { request } = named || (await pick(items, l10n.t('Which report?')));
      if (!request) return;
      const path = await withStatusProgress(l10n.t('Writing the report'), () =>
        withIndexingProgress((waiting) => reports.save(request, settings.language(), waiting)),
      );
      await vscode.commands.executeCommand('markdown.showPreview', root.uriOf(path));
    },
  });
}

function presentReports(day: Day): ReportItem[] {
  return [
    { label: `$(calendar) ${l10n.t('Today')}`, request: { kind: 'day', day } },
    { label: `$(calendar) ${l10n.t('This week')}`, request: { kind: 'week', day } },
    { label: `$(list-tree) ${l10n.t('Index of notes')}`, request: { kind: 'index' } },
    { label: `$(warning) ${l10n.t('My pitfalls')}`, request: { kind: 'pitfalls' } },
  ];
}

/** The earlier weeks and days on which something was done, latest first. */
function earlierReports(today: Day, { study }: Root): ReportItem[] {
  const studied = [...study.journal.log.state(effortFold).keys()];
  const days = studied
    .filter((day) => day < today)
    .sort()
    .reverse();
  const items = days.flatMap((day, index): ReportItem[] => {
    const { from, to } = weekOf(day);
    const week: ReportItem = {
      label: `$(calendar) ${l10n.t('Week of {0} to {1}', from, to)}`,
      request: { kind: 'week', day },
    };
    const own: ReportItem = {
      label: `$(blank) ${day}`,
      description: whenPhrase(today, day),
      request: { kind: 'day', day },
    };
    return (days[index - 1] ?? today) <= to ? [own] : [week, own];
  });
  return items.length > 0 ? [separator(l10n.t('earlier')), ...items] : [];
}
