import * as vscode from 'vscode';

/** The workspace's folders that are on disk. */
export function localFolders(): vscode.Uri[] {
  return (vscode.workspace.workspaceFolders ?? [])
    .map(({ uri }) => uri)
    .filter(({ scheme }) => scheme === 'file');
}

/** Tells this workspace from every other, and lasts as long as its own state does. */
export function workspaceName(): string {
  return (vscode.workspace.workspaceFile ?? vscode.workspace.workspaceFolders?.[0]?.uri)?.toString() ?? '';
}
