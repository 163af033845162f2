import * as vscode from 'vscode';
import { l10n } from 'vscode';
import type { Doubt } from '../../core/doubts/doubt';
import { placeLabel } from '../../core/text/line-range';
import { registerCommands } from '../common/commands';
import { flash } from '../common/notifications';
import { withRetry } from '../common/error-reporting';
import { settings } from '../common/settings';
import { currentSelection } from '../workspace/command-context';
import type { Studies } from '../workspace/studies';
import { askField, investigate } from './investigation-menu';
import { onDoubt } from './pick-doubt';
import { registerSuspicionChanges } from './suspicion-changes';

/** Suspected bugs, from a hunch to the draft of a report. */
export function registerSuspicions(studies: Studies, memento: vscode.Memento): vscode.Disposable {
  const isSuspicion = ({ stage }: Doubt): boolean => stage !== undefined;

  return vscode.Disposable.from(
    registerSuspicionChanges(studies, memento),
    registerCommands({
      async suspectBug() {
        const { root, source, ranges } = await currentSelection(studies);
        const text = await askField('text', '');
        if (text === undefined) return;
        const prediction = await askField('prediction', '');
        if (prediction === undefined) return;
        const suspicion = { prediction: prediction.trim() };
        const isSaved = await withRetry(() =>
          root.study.doubts.park({ source, range: ranges[0] }, text, { suspicion }),
        );
        if (isSaved) flash(l10n.t('Parked a suspected bug on {0}', placeLabel(source.path, ranges[0])));
      },
      investigate: onDoubt(
        studies,
        () => true,
        ({ root, doubt }) => investigate(root, doubt.id),
      ),
      addTrace: onDoubt(studies, isSuspicion, async ({ root, doubt }) => {
        const selection = await currentSelection(studies, root);
        const passage = { source: selection.source, range: selection.ranges[0] };
        const place = placeLabel(passage.source.path, passage.range);
        const text = await vscode.window.showInputBox({
          title: place,
          prompt: l10n.t('What happens here?'),
          ignoreFocusOut: true,
        });
        if (
          text !== undefined &&
          (await withRetry(() => root.study.doubts.addTrace(doubt.id, passage, text)))
        ) {
          flash(l10n.t('Added {0} to the trace', place));
        }
      }),
      draftIssue: onDoubt(studies, isSuspicion, async ({ root, doubt }) => {
        const content = await root.study.issueWriter.write(doubt.id, settings.language());
        await vscode.window.showTextDocument(
          await vscode.workspace.openTextDocument({ language: 'markdown', content }),
        );
      }),
    }),
  );
}
