import * as vscode from 'vscode';

/** The workspace's folders that are on disk. */
export function localFolders(): vscode.Uri[] {
  return (vscode.workspace.workspaceFolders ?? [])
    .map(({ uri }) => uri)
    .filter(({ scheme }) => scheme === 'file');
}

/** A name that is unique to this workspace, and lasts as long as its state does. */
export function workspaceName(): string {
  return (vscode.workspace.workspaceFile ?? vscode.workspace.workspaceFolders?.[0]?.uri)?.toString() ?? '';
}
