import * as vscode from 'vscode';

/** The setting `git.path` of the editor's own git extension, which holds one executable or a list. */
export function configuredGitPaths(): string[] {
  const value = vscode.workspace.getConfiguration('git').get<unknown>('path');
  return [value].flat().filter((path) => typeof path === 'string');
}
