import { execFileSync } from 'node:child_process';
import { statSync, truncateSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Project } from '../study/project';
import { buildCommand } from './build';

describe('the launcher', () => {
  it('reuses its bytecode, but not once that is cut short or the bundle has changed', async () => {
    const dist = new Project({}, { git: false });
    const command = await buildCommand(dist.root);
    const help = () => execFileSync(process.execPath, [command, 'due', '--help'], { encoding: 'utf8' });
    const bytecode = dist.file('bytecode/due');

    const first = help();
    const written = statSync(bytecode).mtimeMs;
    expect([help(), statSync(bytecode).mtimeMs]).toEqual([first, written]);

    truncateSync(bytecode, 5000);
    expect(help()).toBe(first);
    expect(statSync(bytecode).size).toBeGreaterThan(5000);

    // The length stays, so V8's own check would pass.
    dist.write({ 'cli-main.js': dist.read('cli-main.js').replace('print JSON', 'PRINT json') });
    expect(help()).toContain('PRINT json');
  });
});
