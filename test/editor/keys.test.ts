import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import * as vscode from 'vscode';
import { until } from './harness/until';
import { activatePeruse } from './harness/workspace';

describe('the default keys', () => {
  it('are bound to nothing else in this editor, alone or as the start of a chord', async () => {
    await activatePeruse();
    await vscode.commands.executeCommand('workbench.action.openDefaultKeybindingsFile');
    const text = await until(() => {
      const shown = vscode.window.activeTextEditor?.document.getText();
      return shown?.includes('"peruse.askMeWhy"') && shown;
    });
    const bindings = [
      ...text.matchAll(/"key": "([^" ]+)[^"]*",\s*"command": "([^"]+)"(?:,\s*"when": "(.*)")?/g),
    ];
    const isOurs = ([, , command]: RegExpMatchArray) => command.startsWith('peruse.');
    // In a document of Peruse's own, a key may mean what it likes.
    const ours = bindings
      .filter((each) => isOurs(each) && !each[3]?.includes('resourceScheme == '))
      .map(([, key]) => key);

    assert.ok(ours.length > 0 && bindings.length > 500);
    assert.deepEqual(
      bindings.filter((binding) => !isOurs(binding) && ours.includes(binding[1])).map(([all]) => all),
      [],
    );
  });
});
