import * as vscode from 'vscode';
import { showError } from './errors';
import { withoutIcons, withoutLinks } from './plain-text';

const FLASH_MS = 5000;

/** Registers commands by their ids without `peruse.`. A failure reaches the reader as one sentence. */
export function registerCommands(commands: Record<string, (...args: never[]) => unknown>): vscode.Disposable {
  return vscode.Disposable.from(
    ...Object.entries(commands).map(([name, run]) =>
      vscode.commands.registerCommand(`peruse.${name}`, async (...args: never[]) => {
        try {
          await run(...args);
        } catch (error) {
          showError(error);
        }
      }),
    ),
  );
}

export function setContext(name: string, value: unknown): void {
  void vscode.commands.executeCommand('setContext', `peruse.${name}`, value);
}

/** Says what a command did, in the status bar, where it interrupts nothing. */
export function flash(message: string): void {
  vscode.window.setStatusBarMessage(withoutIcons(message), FLASH_MS);
}

/** A notification with buttons. It does not hold up the command that shows it. */
export function inform(message: string, actions: Record<string, () => unknown> = {}): void {
  vscode.window
    .showInformationMessage(withoutLinks(message), ...Object.keys(actions))
    .then((chosen) => chosen && actions[chosen]?.())
    .then(undefined, showError);
}
