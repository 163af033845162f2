import { basename } from 'node:path/posix';
import * as vscode from 'vscode';
import { formatShare } from '../../core/reading/tally';
import { countLines, subtract } from '../../core/text/line-range';
import { tallyOf } from '../../study/reading/progress';
import { commandId } from '../common/command-names';
import { setContext } from '../common/commands';
import type { AttentionTracker } from '../attention/attention-tracker';
import { withoutIcons } from '../common/escape-text';
import { activeView, onDidChangeActiveView } from '../common/file-view';
import { l10n } from '../common/l10n';
import { linesPhrase } from '../common/labels';
import type { OpenFiles } from '../workspace/open-files';
import type { Studies } from '../workspace/studies';
import { describeTally } from './tally-labels';
import { registerUnreadCommands } from './unread-commands';

/** Shows the active file's progress in the status bar, and registers the commands that go to unread lines. */
export function registerProgress(
  studies: Studies,
  files: OpenFiles,
  attention: AttentionTracker,
): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('progress', vscode.StatusBarAlignment.Left, 2);
  item.name = l10n.t('Peruse: Reading Progress');

  const update = (): void => {
    const document = activeView()?.file;
    const file = document && files.latest(document);
    const tally = file && tallyOf(file.progress);
    setContext('hasChangedLines', !!tally?.changed);
    if (!file || !tally) return item.hide();
    const pending = countLines(subtract(attention.pendingIn(file.progress.source), file.progress.read));
    const { isPaused } = attention;
    const icon = isPaused ? '$(debug-pause)' : '$(book)';
    const click = isPaused
      ? l10n.t('Tracking is paused. Click to resume.')
      : l10n.t('Click to go to the first unread line.');
    item.text = `${icon} ${withoutIcons(basename(file.path))} ${formatShare(tally.read, tally.lines)}${pending > 0 ? ` +${pending}` : ''}`;
    item.tooltip = [
      describeTally(tally),
      pending > 0 &&
        l10n.t(
          'The dots are {0} that you are reading. They count once you scroll or move the cursor.',
          linesPhrase(pending),
        ),
      click,
    ]
      .filter(Boolean)
      .join('\n');
    item.accessibilityInformation = { label: `${basename(file.path)}: ${describeTally(tally)}. ${click}` };
    item.command = commandId(isPaused ? 'resume' : 'goToFirstUnread');
    item.show();
  };

  return vscode.Disposable.from(
    item,
    files.onDidChange(update),
    attention.onDidChange(update),
    attention.onDidPauseOrResume(update),
    onDidChangeActiveView(update),
    registerUnreadCommands(studies),
  );
}
