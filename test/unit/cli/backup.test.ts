import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CODE, NOTE, pathsIn, remove } from '../data/studied';
import { Shell, useBuiltCommand } from './shell';

useBuiltCommand();

function studied() {
  const shell = new Shell({ 'src/a.py': CODE });
  shell.peruse('add', '--id', 'one', '--title', 'Why?', '--file', 'src/a.py:1-4');
  shell.peruse('review', 'one', '--score', '2', '--answer', 'My own words.');
  return shell;
}

const ids = (shell: Shell) =>
  shell
    .cards('list')
    .map(({ id }) => id)
    .sort();

describe('with the command alone, after git clean', () => {
  it('every command says that there is a backup, and a restore brings all back', () => {
    const shell = studied();
    const before = [shell.json('list'), shell.json('status'), shell.read(NOTE)];
    shell.git('clean', '-xfd');
    for (const command of ['list', 'due', 'status', 'stats'])
      expect(shell.run(command)).toMatchObject({
        status: 0,
        stderr: expect.stringContaining('"peruse backup restore"'),
      });
    expect(shell.run('doctor')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('journal was lost'),
    });
    expect(shell.json('backup').backups).toMatchObject([{ state: 'restorable', paths: [shell.root] }]);

    expect(shell.peruse('backup', 'restore')).toBe('Restored 4 events and 1 note.\n');
    expect([shell.json('list'), shell.json('status'), shell.read(NOTE)]).toEqual(before);
    expect(shell.peruse('doctor')).toContain('All is well');
    expect(shell.peruse('backup', 'restore')).toBe('Restored 0 events and 0 notes.\n');
  });

  it('one restore brings back the work from each of several losses', () => {
    const shell = studied();
    for (const id of ['two', 'three']) {
      shell.git('clean', '-xfd');
      expect(shell.run('add', '--id', id, '--title', 'Why?').status).toBe(0);
    }
    shell.peruse('backup', 'restore');
    expect(ids(shell)).toEqual(['one', 'three', 'two']);
    shell.git('clean', '-xfd');
    shell.peruse('backup', 'restore');
    expect(ids(shell)).toEqual(['one', 'three', 'two']);
  });

  it('a subfolder’s study is restored to that subfolder, and never to the top', () => {
    const shell = new Shell({ 'a.py': 'other = 1\n', 'src/a.py': CODE });
    shell.write({ 'src/.peruse/.gitignore': '*\n' });
    shell.folder = 'src';
    shell.peruse('read', 'a.py');
    const [before, [{ id }]] = [shell.json('status'), shell.json('backup').backups];
    shell.git('clean', '-xfd');
    shell.folder = '.';
    expect(shell.refusal(1, 'backup', 'restore')).toContain('no backup yet');
    expect(shell.refusal(1, 'backup', 'restore', id)).toContain('subfolder src');
    shell.folder = 'src';
    expect(shell.run('list').stderr).toContain('journal was lost');
    shell.peruse('backup', 'restore');
    expect([shell.json('status'), existsSync(shell.file('.peruse'))]).toEqual([before, false]);
  });

  it('another repository at the same path hears no more of it once it has a journal', () => {
    const shell = studied();
    for (const path of ['.git', '.peruse', 'src']) remove(shell, path);
    shell.git('init');
    shell.commit('Something else', { 'b.py': CODE });
    expect(shell.run('track', 'b.py').stderr).toContain('journal was lost');
    expect(shell.run('status').stderr).toBe('');
  });

  it('a deleted backup is gone, and no other project’s with it', () => {
    const [shell, other] = [studied(), new Shell({ 'b.py': CODE })];
    other.dataHome = shell.dataHome;
    other.peruse('track', 'b.py');
    shell.git('clean', '-xfd');
    expect(shell.peruse('backup', 'delete')).toBe('Deleted 1 backup.\n');
    expect(ids(shell)).toEqual([]);
    expect(shell.refusal(1, 'backup', 'restore')).toContain('no backup yet');
    expect(other.json('backup').backups).toMatchObject([{ state: 'current' }]);
  });
});

describe('the command’s backup', () => {
  it('is found to have more than a journal that lost a file', () => {
    const shell = studied();
    remove(shell, pathsIn(shell, '.peruse/journal')[0]);
    expect(shell.run('doctor')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('backup has events'),
    });
    shell.peruse('backup', 'restore');
    expect(shell.peruse('doctor')).toContain('All is well');
  });

  it('says once that it failed, and the work is recorded', () => {
    const shell = new Shell({ 'src/a.py': CODE });
    writeFileSync(join(shell.dataHome, 'peruse'), 'In the way.');
    const { status, stderr } = shell.run('read', 'src/a.py');
    expect([status, stderr]).toEqual([0, expect.stringMatching(/^[^\n]*not backed up[^\n]*\n$/)]);
    expect(existsSync(shell.file('.peruse/journal'))).toBe(true);
  });

  it('refuses what it cannot mean', () => {
    const shell = studied();
    expect(shell.refusal(2, 'backup', 'erase')).toContain('restore or delete');
    expect(shell.refusal(1, 'backup', 'delete', 'zz')).toContain('0 backups have an id that starts with zz');
  });

  it.skipIf(process.platform === 'win32')('is closed to other users, as is all that Peruse stores', () => {
    const shell = studied();
    const open = [shell.file('.peruse'), join(shell.dataHome, 'peruse')].flatMap((folder) =>
      ['.', ...readdirSync(folder, { recursive: true, encoding: 'utf8' })].filter(
        (path) => (statSync(join(folder, path)).mode & 0o077) !== 0,
      ),
    );
    expect(open).toEqual([]);
  });
});
