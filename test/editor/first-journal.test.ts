import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { inTerminal } from './harness/terminal';
import { eventually } from './harness/until';
import { activatePeruse, hoverText, openFile, writeFile } from './harness/workspace';

describe('a window with no journal', () => {
  it('shows a journal that the command begins', async () => {
    await activatePeruse();
    const uri = writeFile('a.py', 'def load(key):\n    return cache[key]\n');
    await openFile('a.py');

    await inTerminal('add', '--id', 'cache', '--title', 'Why not check first?', '--file', 'a.py:2');

    await eventually(async () => assert.match(await hoverText(uri, 2), /Why not check first/));
  });
});
