import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, it } from 'mocha';
import * as vscode from 'vscode';
import { until } from './harness/until';
import { activatePeruse, workspacePath } from './harness/workspace';

describe('Peruse in the extension host', () => {
  it('registers every command that its manifest offers', async () => {
    const { packageJSON } = await activatePeruse();
    const offered: string[] = packageJSON.contributes.commands.map(({ command }: vscode.Command) => command);
    const registered = await vscode.commands.getCommands();

    assert.notEqual(offered.length, 0);
    assert.deepEqual(
      offered.filter((command) => !registered.includes(command)),
      [],
    );
  });

  it('writes nothing into a folder that was only opened', async () => {
    await activatePeruse();

    assert.deepEqual(readdirSync(workspacePath()), []);
  });

  it('runs in a focused window, beside the fixture extensions', async () => {
    await until(() => vscode.window.state.focused);

    assert.match(await vscode.commands.executeCommand<string>('probe.report'), /^focused at /);
  });
});
