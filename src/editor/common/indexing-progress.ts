import * as vscode from 'vscode';
import { l10n } from 'vscode';
import type { Waiting } from '../../study/files/project-index';

/** A notification for shorter work would only flash. */
const QUIET_MS = 400;

/** Runs work that needs the project's index, with progress and Cancel. Cancel rejects with a `CancellationError`. */
export function withIndexingProgress<T>(work: (waiting: Waiting) => Promise<T>): Promise<T> {
  const cancelling = new AbortController();
  let onProgress: Waiting['onProgress'];
  const result = work({ signal: cancelling.signal, onProgress: (done, total) => onProgress?.(done, total) });
  const timer = setTimeout(() => {
    const title = l10n.t('Peruse is indexing the project');
    const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
    void vscode.window.withProgress(options, (progress, token) => {
      token.onCancellationRequested(() => cancelling.abort(new vscode.CancellationError()));
      let shown = 0;
      onProgress = (done, total) => {
        const percent = (100 * done) / total;
        progress.report({ message: l10n.t('{0} of {1} files', done, total), increment: percent - shown });
        shown = percent;
      };
      return Promise.allSettled([result]);
    });
  }, QUIET_MS);
  return result.finally(() => clearTimeout(timer));
}
