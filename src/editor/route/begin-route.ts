import * as vscode from 'vscode';
import { l10n } from 'vscode';
import { ROOT } from '../../core/files/paths';
import { routeTitle } from '../../core/plan/route-wording';
import { Refusal } from '../../core/refusal';
import type { Undo } from '../../study/plan/plan';
import { sentenceFor, showError } from '../common/error-reporting';
import { inform, offerUndo } from '../common/notifications';
import { withProgressInQuickPick } from '../common/progress-in-quick-pick';
import { settings } from '../common/settings';
import type { Root } from '../workspace/root';
import type { Studies } from '../workspace/studies';
import { goToStop } from './go-to-stop';
import { pickStart, type Choice } from './pick-start';

/** Asks for a start, and begins its route. Words that find nothing are offered again, to be changed. */
export async function askForRoute(studies: Studies, root: Root, words = ''): Promise<void> {
  const choice = await pickStart(studies, root, words);
  await beginRoute(root, choice).catch((error: unknown) => {
    if (!(error instanceof Refusal) || choice.from !== 'task') throw error;
    showError(error);
    return askForRoute(studies, root, choice.words);
  });
}

/** Makes the route the current one, shows it, and opens its first unread stop. */
export async function beginRoute(root: Root, choice: Choice): Promise<void> {
  const { plan } = root.study;
  const [before] = plan.saved();
  const undo = await save(root, choice);
  const route = await plan.current();
  if (before && before.id !== route?.id) {
    const title = routeTitle(before, settings.language());
    offerUndo(l10n.t('“{0}” is kept among your earlier routes.', title), undo);
  }
  await vscode.commands.executeCommand('peruse.route.focus');
  const first = route?.stops.find(({ unread }) => unread.length > 0) ?? route?.stops[0];
  if (first) await goToStop(root, first);
}

async function save({ study }: Root, choice: Choice): Promise<Undo> {
  if (choice.from === 'earlier') return study.plan.takeUp(choice.route);
  // Until there is a journal nothing watches the files, so a text that was read earlier may be stale.
  if (study.journal.log.size === 0) study.changes.publish({ kind: 'file', path: ROOT, how: 'moved' });
  const title = await study.plan.titleFor(choice, settings.language());
  const { stops, notes } = await withProgressInQuickPick(title, (waiting) =>
    study.routes.find(choice, waiting),
  );
  const undo = await study.plan.begin(title, stops);
  if (notes.length > 0) inform(notes.map(sentenceFor).join(' '));
  return undo;
}
