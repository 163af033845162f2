import * as vscode from 'vscode';

interface Manifest {
  readonly contributes: { readonly commands: readonly { readonly command: string }[] };
}

/** Each of the manifest's commands wakes the features, which must replace it, and then runs as theirs. */
export function standInForCommands(
  { packageJSON }: vscode.Extension<unknown>,
  wake: () => Promise<unknown>,
): vscode.Disposable {
  return vscode.Disposable.from(
    ...(packageJSON as Manifest).contributes.commands.map(({ command }) =>
      vscode.commands.registerCommand(command, async (...args: unknown[]) => {
        await wake();
        await vscode.commands.executeCommand(command, ...args);
      }),
    ),
  );
}
