import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'mocha';
import * as vscode from 'vscode';
import { until } from './harness/until';
import { activatePeruse, openFile, workspacePath, writeFile } from './harness/workspace';

describe('Peruse in the extension host', () => {
  it('writes nothing in a folder that was only opened', async () => {
    await activatePeruse();

    assert.deepEqual(readdirSync(workspacePath()), []);
  });

  it('starts one journal for two commands that run at once', async () => {
    const closed = writeFile('closed.py', 'LIMIT = 3\n');
    writeFile('open.py', 'LIMIT = 4\n');
    await openFile('open.py');

    await Promise.all([
      vscode.commands.executeCommand('peruse.trackFile', closed),
      vscode.commands.executeCommand('peruse.parkDoubt', 'key'),
    ]);

    const events = readdirSync(workspacePath('.peruse/journal'))
      .flatMap((name) =>
        readFileSync(workspacePath(`.peruse/journal/${name}`), 'utf8')
          .trim()
          .split('\n'),
      )
      .map((line) => JSON.parse(line))
      .map(({ type, path, anchor }) => `${type} ${path ?? anchor.path}`);
    assert.deepEqual(events.sort(), ['doubt open.py', 'track closed.py', 'track open.py']);
  });

  it('has a feature for every command that its manifest offers', async () => {
    const { packageJSON } = await activatePeruse();
    const offered: string[] = packageJSON.contributes.commands.map(({ command }: vscode.Command) => command);
    const registered = await vscode.commands.getCommands();

    assert.notEqual(offered.length, 0);
    assert.deepEqual(
      offered.filter((command) => !registered.includes(command)),
      [],
    );
  });

  it('runs in a focused window, beside the fixture extensions', async () => {
    await until(() => vscode.window.state.focused);

    assert.match(await vscode.commands.executeCommand<string>('probe.report'), /^focused at /);
  });
});
