import { execFile, spawnSync } from 'node:child_process';
import { chmodSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CODE } from '../data/studied';
import { item, reviewData } from '../exchange/review-data';
import { Shell, useBuiltCommand } from './shell';

useBuiltCommand();

const isPosix = process.platform !== 'win32';

/** Runs the command with a script of this folder loaded first. */
function runWith(shell: Shell, script: string, env: Record<string, string | undefined>, ...args: string[]) {
  const [node, argv, options] = shell.invocation(...args);
  const preloaded = ['--require', join(__dirname, script), ...argv];
  return spawnSync(node, preloaded, { ...options, env: { ...options.env, ...env }, encoding: 'utf8' });
}

describe('six commands that add one id at once', () => {
  it('confirm one card, which is whole, and refuse the rest', async () => {
    const shell = new Shell({ 'a.py': CODE });
    const runs = [0, 1, 2, 3, 4, 5].map((n) => {
      const place = `a.py:${1 + 5 * n}-${4 + 5 * n}`;
      const [node, argv, options] = shell.invocation(
        'add',
        '--id',
        'same',
        '--title',
        `Q${n}`,
        '--file',
        place,
      );
      // On the real clock, as on one machine: a lock looks abandoned to a clock that is a minute ahead.
      const unshifted = argv.slice(2);
      return new Promise<string>((resolve) =>
        execFile(node, unshifted, options, (_, out, err) => resolve(out + err)),
      );
    });
    const said = await Promise.all(runs);
    const winner = said.indexOf('Added same, due today.\n');
    expect(said.filter((text) => text.includes('already a card with the id same'))).toHaveLength(5);
    expect(shell.cards('list')).toMatchObject([
      { id: 'same', question: `Q${winner}`, start: 1 + 5 * winner },
    ]);
  });
});

describe('an export to a file', () => {
  it('is UTF-8 whatever the shell would make of it, or says why it failed', () => {
    const shell = new Shell({}, { git: false });
    shell.peruse('add', '--title', '为什么？');
    shell.peruse('export', '--format', 'anki', '--output', 'out.txt');
    expect(shell.read('out.txt')).toBe(shell.peruse('export', '--format', 'anki'));
    expect(shell.refusal(1, 'export', '--format', 'anki', '--output', '.')).toContain('Could not write .');
  });

  it.runIf(isPosix)('that is cut short is an error', () => {
    const items = Array.from({ length: 300 }, (_, n) => item(`card-${n}`, { title: 'Why? '.repeat(100) }));
    const shell = new Shell({ 'cards.json': reviewData(...items) }, { git: false });
    shell.peruse('import', 'cards.json');
    const [node, argv, options] = shell.invocation('export', '--format', 'anki');
    const exported = (limit: string) =>
      spawnSync('sh', ['-c', `ulimit -f ${limit}; exec "$@" > out`, 'sh', node, ...argv], {
        ...options,
        encoding: 'utf8',
      });
    expect(exported('100')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Could not write the output'),
    });
    expect(exported('unlimited').status).toBe(0);
    expect(shell.read('out')).toBe(shell.peruse('export', '--format', 'anki'));
  });
});

describe('on Windows’ file systems', () => {
  it.each(['EPERM', 'EBUSY'])('a rename that meets %s is tried again', (code) => {
    const shell = new Shell({ 'a.py': CODE }, { git: false });
    expect(runWith(shell, 'windows.cjs', { PERUSE_TEST_RENAME: code }, 'read', 'a.py')).toMatchObject({
      status: 0,
      stderr: '',
    });
    expect(shell.peruse('doctor')).toContain('1 snapshot. All is well');
  });

  it('a journal whose entries all look like links, as under OneDrive, is backed up', () => {
    const shell = new Shell({ 'a.py': CODE });
    expect(runWith(shell, 'windows.cjs', { PERUSE_TEST_ONEDRIVE: '1' }, 'read', 'a.py').stderr).toBe('');
    shell.git('clean', '-xfd');
    shell.peruse('backup', 'restore');
    expect(shell.json('status').total.read).toBe(50);
  });

  it('the language is the system’s where no variable names one', () => {
    const shell = new Shell({ 'a.py': CODE }, { git: false });
    const unset = { PERUSE_LANG: undefined, LANG: undefined, LC_ALL: undefined, LC_MESSAGES: undefined };
    const report = (env: object) =>
      runWith(shell, 'windows.cjs', { ...unset, PERUSE_TEST_LOCALE: 'zh-Hans-CN', ...env }, 'report').stdout;
    expect(report({})).toContain('日报');
    expect(report({ LANG: 'en_US.UTF-8' })).toContain('Daily report');
  });
});

it.runIf(isPosix)('a data folder that others can read is closed by the next write', () => {
  const shell = new Shell({ 'a.py': CODE }, { git: false });
  shell.peruse('track', 'a.py');
  chmodSync(shell.file('.peruse'), 0o755);
  shell.peruse('read', 'a.py');
  expect(statSync(shell.file('.peruse')).mode & 0o777).toBe(0o700);
});
