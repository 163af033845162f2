import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { inTerminal } from './harness/terminal';
import { eventually } from './harness/until';
import { activatePeruse, hoverText, isAwake, openFile, writeFile } from './harness/workspace';

// A window wakes only once, so the other ways are in smoke.test.ts, loop.spec.ts and upkeep.spec.ts.
describe('a window that stands by', () => {
  it('shows a journal that the command begins', async () => {
    await activatePeruse();
    const uri = writeFile('a.py', 'def load(key):\n    return cache[key]\n');
    await openFile('a.py');
    assert.equal(await isAwake(), false);

    await inTerminal('add', '--id', 'cache', '--title', 'Why not check first?', '--file', 'a.py:2');

    await eventually(async () => assert.match(await hoverText(uri, 2), /Why not check first/));
  });
});
