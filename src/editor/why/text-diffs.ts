import { basename } from 'node:path/posix';
import * as vscode from 'vscode';
import { isNotebook } from '../../core/notebooks/notebook';
import { isChangedCopy } from '../changes/snapshot-documents';
import { columnForCode } from '../common/reveal-lines';

const SCHEME = 'peruse-text';

/** Serves read-only documents whose text is in their address, so that the editor can restore them by itself. */
export function registerTextDiffs(): vscode.Disposable {
  return vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
    provideTextDocumentContent: ({ query }) => query,
  });
}

/** Opens the editor's diff of two texts that are in no file, in the language of `path`. It takes no focus. */
export async function showTextDiff(
  title: string,
  path: string,
  before: string,
  after: string,
): Promise<void> {
  const uriOf = (side: string, query: string): vscode.Uri =>
    vscode.Uri.from({ scheme: SCHEME, path: `/${side}/${basename(colouredName(path))}`, query });
  await vscode.commands.executeCommand('vscode.diff', uriOf('a', before), uriOf('b', after), title, {
    viewColumn: columnForCode(),
    preserveFocus: true,
    // As a preview, it would take the place of the source's own tab.
    preview: false,
  });
}

/** Also those of a change to try. */
export async function closeTextDiffs(): Promise<void> {
  await closeTabs(
    ({ input }) =>
      input instanceof vscode.TabInputTextDiff &&
      (input.modified.scheme === SCHEME || isChangedCopy(input.modified)),
  );
}

export async function closeTabs(isChosen: (tab: vscode.Tab) => boolean): Promise<void> {
  const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs).filter(isChosen);
  if (tabs.length > 0) await vscode.window.tabGroups.close(tabs, true);
}

/** A name under which a text is coloured as the file's code is. A notebook's would open the notebook editor. */
export function colouredName(path: string): string {
  return isNotebook(path) ? `${path}.py` : path;
}
