import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { name, publisher } from '../../../package.json';

export const { executeCommand } = vscode.commands;

export function inactivePeruse(): vscode.Extension<unknown> {
  const extension = vscode.extensions.getExtension(`${publisher}.${name}`);
  assert.ok(extension && !extension.isActive, 'Peruse must be loaded, and not yet active.');
  return extension;
}

export function uriOf(path: string): vscode.Uri {
  const [folder] = vscode.workspace.workspaceFolders ?? assert.fail('No folder is open.');
  return vscode.Uri.joinPath(folder.uri, path);
}

export async function open(path: string): Promise<vscode.TextEditor> {
  return vscode.window.showTextDocument(uriOf(path), { preview: false });
}

/** Puts the cursor at the end of a line, which counts from 0, and shows it. */
export function goTo(editor: vscode.TextEditor, line: number): void {
  const { end } = editor.document.lineAt(line).range;
  editor.selection = new vscode.Selection(end, end);
  editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenter);
}

/** A hover shows a card only once the file's markers are up to date, so this tells that they are. */
export async function showsCards({ document }: vscode.TextEditor): Promise<boolean> {
  for (let line = 0; line < 400; line++) {
    const at = new vscode.Position(line, 0);
    const hovers = await executeCommand<vscode.Hover[]>('vscode.executeHoverProvider', document.uri, at);
    if (hovers.length > 0) return true;
  }
  return false;
}
