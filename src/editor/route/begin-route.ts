import * as vscode from 'vscode';
import { ROOT } from '../../core/files/paths';
import { routeTitle } from '../../core/plan/route-wording';
import { Refusal } from '../../core/refusal';
import { joinSentences } from '../../core/text/display-text';
import type { Undo } from '../../study/plan/plan';
import { runCommand } from '../common/commands';
import { logWarning, sentenceFor, showError, showLog } from '../common/error-reporting';
import { l10n } from '../common/l10n';
import { inform, offerUndo } from '../common/notifications';
import { withProgressInQuickPick } from '../common/progress-in-quick-pick';
import { settings } from '../common/settings';
import type { Root } from '../workspace/root';
import type { Studies } from '../workspace/studies';
import { askForCommits, pickStart, type Choice } from './pick-start';
import type { HasStop } from './stop-rows';

/** Asks for a start, and begins its route. Words or commits that find nothing are offered again, to be changed. */
export async function askForRoute(studies: Studies, root: Root, refused?: Choice): Promise<void> {
  const choice =
    refused?.from === 'commits'
      ? await askForCommits(root, refused.range)
      : await pickStart(studies, root, refused?.from === 'task' ? refused.words : '');
  if (choice.from === 'otherProject') return askForRoute(studies, choice.root);
  await beginRoute(studies, root, choice).catch((error: unknown) => {
    if (!(error instanceof Refusal) || (choice.from !== 'task' && choice.from !== 'commits')) throw error;
    showError(error);
    return askForRoute(studies, root, choice);
  });
}

/** Makes the route the current one, shows it, and opens its first unread stop. */
export async function beginRoute(studies: Studies, root: Root, choice: Choice): Promise<void> {
  const { plan } = root.study;
  const [before] = plan.saved();
  // Saving and placing the stops goes on after the box that shows the search has closed.
  const [undo, route] = await vscode.window.withProgress(
    { location: { viewId: 'peruse.route' } },
    async () => [await save(studies, root, choice), await plan.current()] as const,
  );
  if (before && before.id !== route?.id) {
    const title = routeTitle(before, settings.language());
    offerUndo(l10n.t('“{0}” is kept among your earlier routes.', title), undo);
  }
  for (const view of ['route', 'why'])
    await vscode.commands.executeCommand(`peruse.${view}.focus`, { preserveFocus: true });
  const first = route?.stops.find(({ unread }) => unread.length > 0) ?? route?.stops[0];
  if (first) await runCommand('goToStop', { stop: { root: root.id, id: first.id } } satisfies HasStop);
}

async function save(studies: Studies, root: Root, choice: Choice): Promise<Undo> {
  const { study } = root;
  if (choice.from === 'earlier') return study.plan.takeUp(choice.route);
  // Until there is a journal nothing watches the files, so a text that was read earlier may be stale.
  if (study.journal.log.size === 0) study.changes.publish({ kind: 'file', path: ROOT, how: 'moved' });
  const title = await study.plan.titleFor(choice, settings.language());
  const { stops, notes } = await withProgressInQuickPick(title, (waiting) =>
    study.routes.find(choice, waiting),
  );
  const undo = await study.plan.begin(title, stops);
  const sentences = notes.map(sentenceFor);
  sentences.forEach(logWarning);
  // The editor cuts a notification to one line unless it has a button, and to 1,000 characters even then.
  const button =
    choice.from === 'task'
      ? { [l10n.t('Change the Words')]: () => askForRoute(studies, root, choice) }
      : { [l10n.t('Show Log')]: showLog };
  if (notes.length > 0) inform(joinSentences(sentences), button);
  return undo;
}
