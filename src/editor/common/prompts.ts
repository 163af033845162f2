import * as vscode from 'vscode';

// A reader who dismisses one of these prompts ends the command that showed it. Nothing is reported.

/** The reader's reply to any of the editor's prompts. */
export async function orCancel<T>(prompt: Thenable<T | undefined>): Promise<T> {
  const reply = await prompt;
  if (reply === undefined) throw new vscode.CancellationError();
  return reply;
}

export function pick<T extends vscode.QuickPickItem>(
  items: readonly T[] | Thenable<readonly T[]>,
  placeHolder: string,
  options?: vscode.QuickPickOptions,
): Promise<T> {
  return orCancel(vscode.window.showQuickPick(items, { placeHolder, ...options }));
}

/** The box stays while the reader looks at code, or goes to copy something. */
export function askText(options: vscode.InputBoxOptions): Promise<string> {
  return orCancel(vscode.window.showInputBox({ ignoreFocusOut: true, ...options }));
}

export async function confirm(question: string, detail: string, yes: string): Promise<void> {
  await orCancel(vscode.window.showWarningMessage(question, { modal: true, detail }, yes));
}

export function separator(label: string): vscode.QuickPickItem {
  return { label, kind: vscode.QuickPickItemKind.Separator };
}
