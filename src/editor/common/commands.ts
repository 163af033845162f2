import * as vscode from 'vscode';
import { commandId, type CommandName } from './command-names';
import { showError } from './error-reporting';

/** Registers commands by their ids without `peruse.`. A failure reaches the reader as one sentence. */
export function registerCommands(
  commands: Partial<Record<CommandName, (...args: never[]) => unknown>>,
): vscode.Disposable {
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

export async function runCommand(name: CommandName, ...args: unknown[]): Promise<void> {
  await vscode.commands.executeCommand(commandId(name), ...args);
}

/** The target of a link that runs the command. The editor decodes its query twice. */
export function commandUri(name: CommandName, ...args: unknown[]): vscode.Uri {
  const query = encodeURIComponent(JSON.stringify(args));
  return vscode.Uri.from({ scheme: 'command', path: commandId(name), query });
}

export function setContext(name: string, value: unknown): void {
  void vscode.commands.executeCommand('setContext', `peruse.${name}`, value);
}
