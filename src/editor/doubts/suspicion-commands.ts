import * as vscode from 'vscode';
import { placeLabel } from '../../core/text/line-range';
import { askForWords } from '../common/ask-for-words';
import { registerCommands } from '../common/commands';
import { l10n } from '../common/l10n';
import { flash } from '../common/notifications';
import { withRetry } from '../common/error-reporting';
import { orCancel } from '../common/prompts';
import { settings } from '../common/settings';
import { currentSelection, type EditorSelection } from '../workspace/command-context';
import type { Studies } from '../workspace/studies';
import { askField, investigate } from './investigation-menu';
import { onDoubt, type RootDoubt } from './pick-doubt';
import { registerSuspicionChanges } from './suspicion-changes';

/** Suspected bugs, from a hunch to the draft of a report. */
export function registerSuspicions(studies: Studies, memento: vscode.Memento): vscode.Disposable {
  const isSuspicion = ({ doubt }: RootDoubt): boolean => doubt.stage !== undefined;
  return vscode.Disposable.from(
    registerSuspicionChanges(studies, memento),
    registerCommands({
      suspectBug: async () => suspectBug(await currentSelection(studies)),
      investigate: onDoubt(studies, investigate, () => true),
      addTrace: onDoubt(studies, (found) => addTrace(studies, found), isSuspicion),
      draftIssue: onDoubt(studies, draftIssue, isSuspicion),
    }),
  );
}

async function suspectBug({ root, source, ranges: [range] }: EditorSelection): Promise<void> {
  const text = await orCancel(askField('text', '', source.path));
  const suspicion = { prediction: (await orCancel(askField('prediction', '', text))).trim() };
  if (await withRetry(() => root.study.doubts.park({ source, range }, text, { suspicion })))
    flash(l10n.t('Parked a suspected bug on {0}', placeLabel(source.path, range)));
}

async function addTrace(studies: Studies, { root, doubt }: RootDoubt): Promise<void> {
  const { source, ranges } = await currentSelection(studies, root);
  const place = placeLabel(source.path, ranges[0]);
  const text = await orCancel(askForWords({ title: place, prompt: l10n.t('What happens here?') }));
  if (await withRetry(() => root.study.doubts.addTrace(doubt.id, { source, range: ranges[0] }, text)))
    flash(l10n.t('Added {0} to the trace', place));
}

async function draftIssue({ root, doubt }: RootDoubt): Promise<void> {
  const content = await root.study.issueWriter.write(doubt.id, settings.language());
  const document = await vscode.workspace.openTextDocument({ language: 'markdown', content });
  await vscode.window.showTextDocument(document);
}
