import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as vscode from 'vscode';
import { name, publisher } from '../../../package.json';

/** A path in the open folder, which is empty when a test file starts. */
export function workspacePath(path = '.'): string {
  const folder = vscode.workspace.workspaceFolders?.[0];
  if (!folder) throw new Error('No folder is open.');
  return join(folder.uri.fsPath, path);
}

export function writeFile(path: string, contents: string | Uint8Array): vscode.Uri {
  mkdirSync(dirname(workspacePath(path)), { recursive: true });
  writeFileSync(workspacePath(path), contents);
  return vscode.Uri.file(workspacePath(path));
}

export async function openFile(path: string): Promise<vscode.TextEditor> {
  return vscode.window.showTextDocument(vscode.Uri.file(workspacePath(path)), { preview: false });
}

export async function activatePeruse<Exports = unknown>(): Promise<vscode.Extension<Exports>> {
  const extension = vscode.extensions.getExtension<Exports>(`${publisher}.${name}`);
  if (!extension) throw new Error('The editor did not load Peruse.');
  await extension.activate();
  return extension;
}

/** What hovering over the start of the line shows. Lines count from 1. */
export async function hoverText(uri: vscode.Uri, line: number): Promise<string> {
  const hovers = await vscode.commands.executeCommand<vscode.Hover[]>(
    'vscode.executeHoverProvider',
    uri,
    new vscode.Position(line - 1, 0),
  );
  return hovers
    .flatMap(({ contents }) => contents.map((part) => (part as vscode.MarkdownString).value))
    .join();
}
