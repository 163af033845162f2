import * as vscode from 'vscode';

/** The workspace's folders that are on disk. */
export function localFolders(): vscode.Uri[] {
  return (vscode.workspace.workspaceFolders ?? [])
    .map(({ uri }) => uri)
    .filter(({ scheme }) => scheme === 'file');
}
