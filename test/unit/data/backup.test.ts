import { cpSync, existsSync, truncateSync, utimesSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Backups } from '../../../src/study/backup/backups';
import type { Study } from '../../../src/study/study';
import { moveBackups } from '../../../src/system/disk/backup/move-old-backups';
import { findProject } from '../../../src/system/disk/project-folder';
import { isBackedUp } from '../../../src/system/disk/backup/find-backed-up-project';
import { backupPorts } from '../../../src/system/port-wiring';
import { answer, mark, Project, review } from '../study/project';
import { cloneOf, CODE, contentsOf, copyOf, moved, NOTE, pathsIn, picture, remove, studied } from './studied';

/** The extension's storage, and windows that use it. */
class Machine extends Project {
  gitRuns = 0;

  constructor() {
    super({}, { git: false });
  }

  async window(project: Project, open?: Study) {
    const study = open ?? (await project.open());
    const ports = backupPorts(findProject(project.root), this.file('backups'), () => ++this.gitRuns > 0);
    const backups = new Backups(study.journal, ports);
    const accept = async () => backups.restore((await backups.offer(true))!.backup);
    return { study, backups, accept };
  }
}

async function backedUp() {
  const { project, study, card } = await studied();
  const machine = new Machine();
  const window = await machine.window(project, study);
  await window.backups.save();
  return { project, machine, card, ...window, before: await picture(study), note: project.read(NOTE) };
}

describe('after git clean', () => {
  it('the folder is still known to have been studied, and no folder around it or in it is', async () => {
    const { project, machine } = await backedUp();
    const isKnown = (path: string, storage = 'backups') =>
      isBackedUp(project.file(path), machine.file(storage));
    project.git('clean', '-xfd');

    expect([isKnown('.'), isKnown('..'), isKnown('src'), isKnown('.', 'absent')]).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });

  it('the journal, its snapshots and its notes come back as they were, and out of git', async () => {
    const { project, machine, before } = await backedUp();
    const files = contentsOf(project, '.peruse');
    project.git('clean', '-xfd');

    const { study, backups, accept } = await machine.window(project);
    expect(await backups.offer(false)).toMatchObject({ by: 'path' });
    expect(existsSync(project.file('.peruse'))).toBe(false);
    await accept();

    expect(await picture(study)).toEqual(before);
    expect(before).toMatchObject({ lines: { read: '3-16', explained: '13-16' }, problems: [] });
    expect(contentsOf(project, '.peruse')).toEqual(files);
    expect(project.git('status', '--porcelain')).toBe('');
    expect(await backups.offer(true)).toBeUndefined();
  });

  it('a folder that also moved is matched by its first commit, but git waits for the reader', async () => {
    const { project, machine, before } = await backedUp();
    const elsewhere = moved(project);
    elsewhere.git('clean', '-xfd');
    machine.gitRuns = 0;

    const { study, backups, accept } = await machine.window(elsewhere);
    await backups.save();
    expect(await backups.offer(false)).toBeUndefined();
    expect(machine.gitRuns).toBe(0);
    expect(await backups.offer(true)).toMatchObject({ by: 'commit' });
    await accept();

    expect(await picture(study)).toEqual(before);
    expect((await backups.all()).map(({ backup }) => backup.paths)).toEqual([[elsewhere.root, project.root]]);
  });

  it('a reader who has started again in the moved folder is still offered the old journal, once', async () => {
    const { project, machine } = await backedUp();
    const elsewhere = moved(project);
    elsewhere.git('clean', '-xfd');
    await mark(await elsewhere.open(), 'src/a.py', 23, 26);

    const { study, backups, accept } = await machine.window(elsewhere);
    await backups.save();
    expect(await backups.offer(false)).toMatchObject({ by: 'commit' });
    await accept();
    expect((await picture(study)).lines.read).toBe('3-16 23-26');

    expect(await (await machine.window(moved(elsewhere))).backups.offer(true)).toBeUndefined();
  });

  it('what the command line wrote is there, as are the reader’s edits to a note', async () => {
    const { project, machine, backups, card } = await backedUp();
    const terminal = await project.open();
    await review(terminal, card, 0);
    project.write({ [NOTE]: project.read(NOTE).replace('First answer.', 'Reworded.') });
    const [before, note] = [await picture(terminal), project.read(NOTE)];
    await backups.save();
    project.git('clean', '-xfd');

    const { study, accept } = await machine.window(project);
    await accept();
    expect(await picture(study)).toEqual(before);
    expect(project.read(NOTE)).toBe(note);
  });

  it('notes come back to the folder that they were moved to, and nothing else there is copied', async () => {
    const { project, machine, study, backups } = await backedUp();
    await study.notes.move('.peruse/notes', 'docs');
    const notes = contentsOf(project, 'docs');
    project.write({ 'docs/manual.md': 'Not a note.' });
    await backups.save();
    project.git('clean', '-xfd');

    await (await machine.window(project)).accept();
    expect(contentsOf(project, 'docs')).toEqual(notes);
  });

  it('the journal is kept in git again if it was before, but not in another clone', async () => {
    const { project, machine, study, backups } = await backedUp();
    await study.sharing.start('ada');
    await backups.save();
    project.git('clean', '-xfd');

    const next = await machine.window(project);
    await next.accept();
    expect(await next.study.sharing.name()).toBe('ada');

    const other = await machine.window(cloneOf(project));
    await other.accept();
    expect(await other.study.sharing.name()).toBeUndefined();
  });
});

describe('under an open window', () => {
  it.each(['.peruse', '.peruse/journal'])('the loss of %s is noticed', async (path) => {
    const { project, backups, accept, before } = await backedUp();
    remove(project, path);
    await backups.save();
    await accept();
    expect(await picture(await project.open())).toEqual(before);
  });

  it('a journal that came and went between two looks is noticed', async () => {
    const project = new Project({ 'src/a.py': CODE }, { git: false });
    const { study, backups } = await new Machine().window(project);
    const before = await backups.stamp();
    await mark(study, 'src/a.py');
    await backups.save();
    remove(project, '.peruse');
    expect(await backups.stamp()).not.toBe(before);
  });

  it('work done since the loss is kept, in the journal and in a note of the same name', async () => {
    const { project, study, backups, accept, note } = await backedUp();
    project.git('clean', '-xfd');
    await answer(study, 'src/a.py', 23, 26, 1, 'Second answer.');
    await backups.save();
    const newer = project.read(NOTE);

    expect(await accept()).toEqual({ added: 0, beside: 1 });

    expect(await picture(await project.open())).toEqual(await picture(study));
    expect(project.read(NOTE)).toBe(newer);
    expect(Object.values(contentsOf(project, '.peruse/notes'))).toContain(
      Buffer.from(note).toString('latin1'),
    );
    expect(await backups.offer(true)).toBeUndefined();
  });

  it('a second loss brings back the work from both sides of the first', async () => {
    const { project, machine, study, accept } = await backedUp();
    project.git('clean', '-xfd');
    await mark(study, 'src/a.py', 23, 26);
    await accept();
    project.git('clean', '-xfd');

    const next = await machine.window(project);
    await next.accept();
    expect(await picture(next.study)).toEqual(await picture(study));
    expect(await next.backups.offer(true)).toBeUndefined();
  });
});

describe('a backup', () => {
  it.each([
    ['emptied', () => ''],
    ['cut short', (text: string) => text.slice(0, text.indexOf('\n') + 1)],
    ['overwritten', () => '\n\n'],
  ])('outlives a journal file that is %s', async (_, spoil) => {
    const { project, machine, backups, before } = await backedUp();
    const [file] = pathsIn(project, '.peruse/journal');
    project.write({ [file]: spoil(project.read(file)) });
    await backups.save();

    const next = await machine.window(project);
    await next.backups.restore((await next.backups.all())[0].backup);
    expect(await picture(next.study)).toEqual(before);
  });

  it('mends a damaged snapshot', async () => {
    const { project, backups, before } = await backedUp();
    for (const path of pathsIn(project, '.peruse/snapshots')) project.write({ [path]: 'rubbish' });
    await backups.restore((await backups.all())[0].backup);
    expect(await picture(await project.open())).toEqual(before);
  });

  it('changes nothing when it is restored over a journal that has gone on', async () => {
    const { project, study, backups, card } = await backedUp();
    await review(study, card, 1);
    project.write({ [NOTE]: 'All my own words.\n' });
    const files = contentsOf(project, '.peruse');
    expect(await backups.restore((await backups.all())[0].backup)).toEqual({ added: 0, beside: 0 });
    expect(contentsOf(project, '.peruse')).toEqual(files);
  });

  it('is not set back by an old copy of the folder', async () => {
    const { project, machine, study, backups, card } = await backedUp();
    const old = copyOf(project);
    utimesSync(old.file(NOTE), 1e9, 1e9);
    await review(study, card, 1);
    await backups.save();
    const note = project.read(NOTE);
    await (await machine.window(old)).backups.save();
    project.git('clean', '-xfd');

    const next = await machine.window(project);
    await next.accept();
    expect(await picture(next.study)).toEqual(await picture(study));
    expect(project.read(NOTE)).toBe(note);
  });

  it('restored into a second clone starts a backup of its own', async () => {
    const { project, machine, before } = await backedUp();
    const clone = cloneOf(project);
    const { study, backups, accept } = await machine.window(clone);
    await accept();
    expect(await picture(study)).toEqual(before);
    expect((await backups.all()).map(({ backup }) => backup.paths)).toEqual([[clone.root], [project.root]]);

    project.git('clean', '-xfd');
    expect(await (await machine.window(project)).backups.offer(false)).toMatchObject({ by: 'path' });
  });

  it('of a folder that moved comes before a later one of a clone that is still there', async () => {
    const { project, machine } = await backedUp();
    const clone = cloneOf(project);
    await mark(await clone.open(), 'src/a.py');
    await (await machine.window(clone)).backups.save();
    const elsewhere = moved(project);
    elsewhere.git('clean', '-xfd');

    const { backups } = await machine.window(elsewhere);
    expect((await backups.offer(true))?.backup.paths).toEqual([project.root]);
    expect(await (await machine.window(project)).backups.offer(true)).toBeUndefined();
  });

  it('is offered neither to another project nor to a clone with a journal of its own', async () => {
    const { project, machine } = await backedUp();
    const clone = cloneOf(project);
    await mark(await clone.open(), 'src/a.py');
    for (const other of [clone, new Project({ 'b.py': CODE })])
      expect(await (await machine.window(other)).backups.offer(true)).toBeUndefined();
  });

  it('that was declined is not offered again, and can be restored until it is deleted', async () => {
    const { project, machine, backups } = await backedUp();
    project.git('clean', '-xfd');
    await backups.decline((await backups.offer(false))!.backup);

    const next = await machine.window(project);
    expect(await next.backups.offer(true)).toBeUndefined();
    const [match] = await next.backups.all();
    expect(match.by).toBe('path');
    await next.backups.remove(match.backup);
    expect(contentsOf(machine)).toEqual({});
  });

  it('works without git', async () => {
    const { project, study } = await studied({ git: false });
    const machine = new Machine();
    await (await machine.window(project, study)).backups.save();
    remove(project, '.peruse');

    const next = await machine.window(project);
    await next.accept();
    expect(await picture(next.study)).toEqual(await picture(study));
  });

  it('stays in its folder whatever the journal’s id says', async () => {
    const { project, study } = await studied({ git: false });
    project.write({ '.peruse/id': '../escaped\n' });
    const machine = new Machine();
    await (await machine.window(project, study)).backups.save();
    expect(pathsIn(machine, '.')).toEqual(['./backups']);
    expect(pathsIn(machine, 'backups')).toEqual([expect.stringMatching(/^backups\/[0-9a-f]{36}$/)]);
  });
});

describe('the reader’s writing', () => {
  const everything = (project: Project, folder: string) => Object.values(contentsOf(project, folder)).join();

  it('is restored as it last was, in each page and after Move Notes', async () => {
    const { project, machine, study, backups } = await backedUp();
    for (const kind of ['pitfalls', 'index'] as const) await study.reports.save({ kind }, 'en');
    project.write({ '.peruse/notes/own/sketch.txt': 'A sketch.' });
    await backups.save();
    await study.notes.move('.peruse/notes', 'docs');
    project.write({ 'docs/pitfalls.md': 'Written after the move.', 'docs/notes-index.md': 'This too.' });
    const files = [contentsOf(project, 'docs'), contentsOf(project, '.peruse/notes')];
    await backups.save();
    project.git('clean', '-xfd');

    await (await machine.window(project)).accept();
    expect([contentsOf(project, 'docs'), contentsOf(project, '.peruse/notes')]).toEqual(files);
  });

  it('is not overwritten by a new note of the same name, after only the notes were cleaned', async () => {
    const { project, study, backups } = await backedUp();
    await study.notes.move('.peruse/notes', 'docs');
    await backups.save();
    project.git('clean', '-fd');
    await backups.save();
    await answer(study, 'src/a.py', 23, 26, 2, 'Second answer.');
    await backups.save();

    expect(await backups.restore((await backups.current())!)).toEqual({ added: 0, beside: 1 });
    expect(everything(project, 'docs')).toContain('First answer.');
  });

  it('is backed up after a fast clock has dated the note', async () => {
    const { project, backups, accept } = await backedUp();
    utimesSync(project.file(NOTE), 4e9, 4e9);
    await backups.save();
    project.write({ [NOTE]: 'Later words.' });
    await backups.save();
    project.git('clean', '-xfd');
    await accept();
    expect(project.read(NOTE)).toBe('Later words.');
  });

  it('that cannot be backed up is named, and the rest is saved', async () => {
    const { project, study, backups, accept } = await backedUp();
    project.write({ '.peruse/notes/0.mov': '' });
    truncateSync(project.file('.peruse/notes/0.mov'), 65 * 1024 * 1024);
    await answer(study, 'src/a.py', 23, 26, 2, 'Second answer.');
    await expect(backups.save()).rejects.toThrow('0.mov cannot be read, or is larger');
    project.git('clean', '-xfd');
    await accept();
    expect(project.read(NOTE)).toContain('Second answer.');
  });
});

describe('a backup in the extension’s own storage', () => {
  /** Laid out as the first release did it: like `.peruse`, with a description. */
  async function former() {
    const { project, study } = await studied();
    const machine = new Machine();
    const folder = `former/${project.read('.peruse/id').trim()}`;
    for (const part of ['journal', 'snapshots', 'notes'])
      cpSync(project.file(`.peruse/${part}`), machine.file(`${folder}/${part}`), { recursive: true });
    const description = {
      paths: [project.root],
      savedAt: '2026-03-02T10:00:00.000+08:00',
      settled: [],
      isSuperseded: false,
    };
    machine.write({ [`${folder}/backup.json`]: JSON.stringify(description) });
    const move = () => moveBackups(machine.file('former'), machine.file('backups'));
    return { project, study, machine, move };
  }

  it('is moved to the data folder, and restores all that it held', async () => {
    const { project, study, machine, move } = await former();
    const [before, files] = [await picture(study), contentsOf(project, '.peruse')];
    project.git('clean', '-xfd');
    await move();
    expect(existsSync(machine.file('former'))).toBe(false);

    const next = await machine.window(project);
    await next.accept();
    expect([await picture(next.study), contentsOf(project, '.peruse')]).toEqual([before, files]);
  });

  it('joins the backup that the command has made since, and sets nothing back', async () => {
    const { project, study, machine, move } = await former();
    await answer(study, 'src/a.py', 23, 26, 2, 'Second answer.');
    await (await machine.window(project, study)).backups.save();
    const files = contentsOf(project, '.peruse');
    await move();
    project.git('clean', '-xfd');

    await (await machine.window(project)).accept();
    expect(contentsOf(project, '.peruse')).toEqual(files);
  });

  it('stays where it is if it cannot be copied', async () => {
    const { machine, move } = await former();
    machine.write({ backups: 'In the way.' });
    const files = contentsOf(machine);
    await expect(move()).rejects.toThrow('Could not write');
    expect(contentsOf(machine)).toEqual(files);
  });
});
