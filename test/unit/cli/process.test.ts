import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readdirSync, rmSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { version } from '../../../package.json';
import { item, reviewData } from '../exchange/review-data';
import { Shell, useBuiltCommand } from './shell';
import { WORKER } from './worker';

useBuiltCommand();

describe('usage', () => {
  it('prints the version, and help with examples', () => {
    const shell = new Shell({}, { git: false });
    expect(shell.peruse('--version')).toBe(`${version}\n`);
    expect(shell.peruse('--help')).toMatch(/Commands:.* doctor .*Examples:\n {2}peruse route/s);
    expect(shell.peruse('review', '--help')).toMatch(/--force.*Examples:\n {2}peruse review/s);
  });

  it.each([
    ['', 'Usage: peruse'],
    ['lsit', 'Did you mean list?'],
    ['read', "argument 'places'"],
    ['add --id x', '--title'],
    ['add --title x --difficulty 4', 'from 1 to 3'],
    ['review --score 1.5', 'from 0 to 3'],
    ['review --answer x', '--answer needs an id'],
    ['ask a.py --lang fr', 'en, zh'],
    ['export', '--format anki, json, markdown or tour'],
    ['due --\x1b[2J', "unknown option '--␛[2J'"],
  ])('exits with 2 for %j', (line, cause) => {
    expect(new Shell({}, { git: false }).refusal(2, ...line.split(' ').filter(Boolean))).toContain(cause);
  });
});

describe('output', () => {
  it('holds no control character, whatever a card holds', () => {
    const shell = new Shell({}, { git: false });
    const id = 'a\x1b[31m\x9b';
    const printed = [
      shell.peruse('add', '--id', id, '--title', '\x1b]0;owned\x07 Why?', '--answer', '\x1b[2J\rgone'),
      ...[['list'], ['show', id], ['show', id, '--json']].map((args) => shell.peruse(...args)),
      shell.refusal(1, 'add', '--id', id, '--title', 'Again?'),
    ].join('');
    expect(printed).toContain('␛]0;owned␇ Why?');
    expect(printed).not.toMatch(/[^\P{Cc}\n]/u);
  });

  it('ends quietly when its reader leaves early', async () => {
    const many = Array.from({ length: 1000 }, (_, index) => item(`card-${index}`));
    const shell = new Shell({ 'data.json': reviewData(...many) }, { git: false });
    shell.peruse('import', 'data.json');
    const child = spawn(...shell.invocation('list', '--json'));
    child.stdout.destroy();
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  });
});

describe('a journal in trouble', () => {
  const withCard = () => {
    const shell = new Shell({ 'worker.py': WORKER });
    shell.peruse('add', '--id', 'one', '--title', 'Why?', '--file', 'worker.py:8-14');
    return { shell, journal: `.peruse/journal/${readdirSync(shell.file('.peruse/journal'))[0]}` };
  };

  it('is warned of once, on stderr, and the rest of it works', () => {
    const { shell, journal } = withCard();
    appendFileSync(shell.file(journal), '<<<<<<< HEAD\n{"v":2}\n{"v":2}\n{"v":1,"id":"torn');
    const { status, stdout, stderr } = shell.run('review', 'one', '--score', '2', '--json');
    expect([status, JSON.parse(stdout).repetitions]).toEqual([0, 1]);
    expect(stderr.trimEnd().split('\n')).toEqual([
      expect.stringContaining(`${journal}:3 (a merge conflict marker) and 1 more place`),
      expect.stringContaining('Update Peruse'),
    ]);
  });

  it('has each damaged line and missing snapshot named by doctor, which changes nothing', () => {
    const { shell, journal } = withCard();
    expect(shell.json('doctor')).toMatchObject({ ok: true, events: 2, snapshots: 1 });
    const snapshot = readdirSync(shell.file('.peruse/snapshots'))[0]!;
    rmSync(shell.file(`.peruse/snapshots/${snapshot}`));
    appendFileSync(shell.file(journal), '=======\r{"v":1');
    const before = shell.contents();
    const { status, stdout, stderr } = shell.run('doctor');
    expect(stdout).toContain(`${journal}:3: a merge conflict marker\n${journal}:4: not complete JSON\n`);
    expect(stdout).toContain(`${snapshot.replace('.gz', '')} of worker.py is missing`);
    expect([status, stderr]).toEqual([1, 'peruse: The journal has 3 problems.\n']);
    expect(shell.contents()).toEqual(before);
  });
});
