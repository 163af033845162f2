import * as vscode from 'vscode';
import { l10n } from './l10n';
import { showError } from './error-reporting';
import { withoutIcons, withoutLinks } from './escape-text';

const FLASH_MS = 5000;

/** Says what a command did, in the status bar, where it interrupts nothing. */
export function flash(message: string): void {
  vscode.window.setStatusBarMessage(withoutIcons(message), FLASH_MS);
}

/** Shows a notification with buttons. It does not hold up the command that shows it. */
export function inform(message: string, actions: Record<string, () => unknown> = {}): void {
  vscode.window
    .showInformationMessage(withoutLinks(message), ...Object.keys(actions))
    .then((chosen) => chosen && actions[chosen]?.())
    .then(undefined, showError);
}

export function offerUndo(message: string, undo: () => unknown): void {
  inform(message, { [l10n.t('Undo')]: undo });
}

export function withStatusProgress<T>(title: string, work: () => Promise<T>): Thenable<T> {
  return vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title }, work);
}
