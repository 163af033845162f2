import { existsSync, readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { suggestName, parseName } from '../../../src/study/sharing/journal-names';
import { atTerminal } from '../cli/console';
import { answer, mark, passage, Project, review, states } from '../study/project';
import { cloneOf, CODE, contentsOf, edit, pathsIn, picture, remove, studied } from './studied';

const SHARED = '.peruse/shared/ada';

async function keptInGit() {
  const { project, study, card } = await studied();
  await study.sharing.start('Ada');
  project.commit('Keep the journal');
  return { project, study, card };
}

async function ownClone(project: Project) {
  const clone = cloneOf(project);
  const study = await clone.open();
  await study.sharing.start('ada');
  return { clone, other: study };
}

const pull = (into: Project, from: Project) =>
  into.git('pull', '--no-rebase', '--no-edit', from.root, 'main');

describe('keeping the journal in git', () => {
  it.each([
    ['a new .peruse', {}],
    ['a plain repository', {}],
    ['a repository that ignores archives', { '.git/info/exclude': '*.gz\nshared/\n' }],
  ])('shows git the sealed files and nothing else, in %s', async (_, files) => {
    const { project, study } = await studied();
    project.write(files);
    await study.sharing.start('ada');
    expect(project.git('status', '--porcelain', '--untracked-files=all')).toMatch(
      /^\?\? \.peruse\/shared\/ada\/2026-03-02-\w{8}\.json\.gz\n$/,
    );
  });

  it('keeps one file up to date until it is committed, however often it exports', async () => {
    const { project, study } = await keptInGit();
    for (const line of [23, 24, 25]) {
      await mark(study, 'src/a.py', line);
      await study.sharing.exportNew();
    }
    await study.doubts.park(await passage(study, 'src/a.py', 28), 'Why?');
    await (await project.open()).sharing.exportNew();
    expect(project.git('status', '--porcelain')).toMatch(/^\?\? \S+\.json\.gz\n$/);
    project.commit('Study');
    expect(await picture((await ownClone(project)).other)).toEqual(await picture(study));
  });

  it('is refused, with the rule, where the repository ignores .peruse', async () => {
    const { project, study } = await studied();
    project.write({ '.gitignore': 'dist\n.peruse/\n' });
    await expect(study.sharing.start('ada')).rejects.toThrow('the ignore rule .gitignore:2:.peruse/.');
    expect(await study.sharing.name()).toBeUndefined();
    expect(existsSync(project.file(SHARED))).toBe(false);
  });

  it('only ever adds files, each with what no other holds', async () => {
    const { project, study, card } = await keptInGit();
    await (await project.open()).sharing.exportNew();
    expect(project.git('status', '--porcelain')).toBe('');

    await review(study, card, 2);
    await study.sharing.exportNew();
    const [, added] = /^\?\? (\S+)\n$/.exec(project.git('status', '--porcelain'))!;
    const { lines, snapshots } = JSON.parse(gunzipSync(readFileSync(project.file(added))).toString());
    expect(lines).toEqual([JSON.stringify(study.journal.log.all().at(-1))]);
    expect(Object.keys(snapshots)).toEqual([(await study.sources.get('src/a.py')).hash]);
  });

  it('splits a long journal, and all of it arrives', async () => {
    const { project, study } = await studied();
    const question = 'Why? '.repeat(2000);
    await study.journal.record(
      ...Array.from({ length: 300 }, (_, n) => ({
        type: 'card' as const,
        card: `c${n}`,
        question,
        kind: 'own',
      })),
    );
    await study.sharing.start('ada');
    project.commit('Keep the journal');
    expect(pathsIn(project, SHARED)).toHaveLength(2);
    expect((await ownClone(project)).other.cards.all()).toEqual(study.cards.all());
  });

  it('can be stopped, which deletes nothing and asks nothing', async () => {
    const { project, study, card } = await keptInGit();
    await study.sharing.stop();
    await review(study, card, 2);
    await study.sharing.exportNew();
    expect(project.git('status', '--porcelain')).toBe('');
    expect(await (await project.open()).sharing.unasked()).toEqual([]);
  });

  it('includes the command line, both ways', async () => {
    const { project, study, card } = await keptInGit();
    const { clone } = await ownClone(project);
    const run = async (where: Project, line: string) => {
      const { status, screen } = atTerminal(where, await where.open(), line);
      expect(await status).toBe(0);
      return screen.text;
    };
    await run(clone, `reword ${card} --title Reworded?`);
    clone.commit('Study');
    pull(project, clone);

    expect(await run(project, 'list')).toContain('Reworded?');
    expect(project.git('status', '--porcelain')).toBe('');
    await study.journal.refresh();
    expect(study.cards.get(card).question).toBe('Reworded?');
  });
});

describe('another clone', () => {
  it('of a colleague starts at zero, is asked once, and adds nothing to the repository', async () => {
    const clone = cloneOf((await keptInGit()).project);
    const study = await clone.open();
    await study.sharing.importNew();
    expect(study.journal.log.size).toBe(0);
    expect(pathsIn(clone, '.peruse')).toEqual(['.peruse/shared']);
    expect(await study.sharing.unasked()).toEqual(['ada']);

    await study.sharing.decline(['ada']);
    await answer(study, 'src/a.py', 3, 6);
    await study.sharing.exportNew();
    expect(await (await clone.open()).sharing.unasked()).toEqual([]);
    expect(clone.git('status', '--porcelain')).toBe('');
  });

  it('of the reader’s gets everything, and has nothing to send back', async () => {
    const { project, study } = await keptInGit();
    const { clone, other } = await ownClone(project);
    expect(await picture(other)).toEqual(await picture(study));
    expect(await picture(await clone.open())).toEqual(await picture(study));
    expect(clone.git('status', '--porcelain')).toBe('');
  });

  it('merges a rating of the same card on the same day: both attempts, and one schedule', async () => {
    const { project, study, card } = await keptInGit();
    const { clone, other } = await ownClone(project);
    project.setClock('2026-03-03T10:00:00+08:00');
    clone.setClock('2026-03-03T15:00:00+08:00');
    for (const [where, writer, score] of [
      [project, study, 2],
      [clone, other, 0],
    ] as const) {
      expect((await review(writer, card, score)).savedRating.mode).toBe('counted');
      await writer.sharing.exportNew();
      where.commit('Review');
    }
    pull(project, clone);
    pull(clone, project);
    await Promise.all([study.sharing.importNew(), other.sharing.importNew()]);

    expect(await picture(other)).toEqual(await picture(study));
    expect(study.cards.get(card)).toMatchObject({
      attempts: [{ score: 2 }, { score: 2, mode: 'counted' }, { score: 0, mode: 'practice' }],
      schedule: { due: '2026-03-09' },
    });
  });

  it('resolves a delta whose base it has itself stored as a delta', async () => {
    const project = new Project({ 'src/a.py': CODE });
    const clone = cloneOf(project);
    const [study, other] = [await project.open(), await clone.open()];
    for (const [where, writer, texts] of [
      [project, study, [CODE, `# Here\n${CODE}`]],
      [clone, other, [`# There\n${CODE}`, CODE]],
    ] as const) {
      for (const text of texts) {
        edit(where, writer, 'src/a.py', text);
        await mark(writer, 'src/a.py', 1, writer === study ? 9 : 1);
      }
    }
    await study.sharing.start('ada');
    project.commit('Keep the journal');
    pull(clone, project);
    await other.sharing.start('ada');

    edit(clone, other, 'src/a.py', `# Here\n${CODE}# End\n`);
    expect(await picture(await clone.open())).toMatchObject({ lines: { read: '1-10' }, problems: [] });
  });

  it.each([
    ['cut short', (bytes: Buffer) => bytes.subarray(0, -9), 'not as Peruse wrote it'],
    ['from a newer Peruse', () => gzipSync('{"v":2}'), 'from a newer Peruse; update to read it'],
    [
      'made to write outside its folder',
      () => gzipSync('{"v":1,"lines":[],"snapshots":{"../../x":{"text":""}}}'),
      'not as Peruse wrote it',
    ],
  ])('names a file that is %s, and takes the rest', async (_, spoil, cause) => {
    const { project, study } = await keptInGit();
    const file = `${SHARED}/2026-03-01-spoiled.json.gz`;
    project.write({ [file]: spoil(readFileSync(project.file(pathsIn(project, SHARED)[0]))) });
    project.commit('Spoil');
    const { other } = await ownClone(project);
    expect(other.sharing.damage).toEqual([{ file, cause }]);
    expect(await picture(other)).toEqual(await picture(study));
  });
});

describe('switching branches', () => {
  it('is never blocked, loses nothing, and leaves each branch a whole journal', async () => {
    const { project, study } = await studied();
    project.git('branch', 'old');
    await study.sharing.start('ada');
    project.commit('Keep the journal');

    project.git('switch', 'old');
    expect(contentsOf(project, SHARED)).toEqual({});
    const restarted = await project.open();
    expect(await picture(restarted)).toEqual(await picture(study));
    await restarted.sharing.exportNew();
    project.git('switch', 'main');
    project.git('switch', 'old');
    await mark(restarted, 'src/a.py', 23, 26);
    await restarted.sharing.exportNew();
    project.commit('Study on the old branch');
    expect(await picture((await ownClone(project)).other)).toEqual(await picture(restarted));

    project.git('switch', 'main');
    project.git('merge', '--no-edit', 'old');
    expect(await picture((await ownClone(project)).other)).toEqual(await picture(restarted));
  });

  it('exports again what was discarded before it was committed', async () => {
    const { project, study } = await keptInGit();
    await mark(study, 'src/a.py', 23, 26);
    await study.sharing.exportNew();
    project.git('clean', '-fd');
    await study.sharing.exportNew();
    project.commit('Study');
    expect((await states((await ownClone(project)).other, 'src/a.py')).read).toBe('3-16 23-26');
  });

  it('copies in again what the live journal has lost', async () => {
    const { project, study } = await keptInGit();
    remove(project, '.peruse/journal');
    const restarted = await project.open();
    await restarted.sharing.importNew();
    expect(await picture(restarted)).toEqual(await picture(study));
  });
});

describe('a journal’s name', () => {
  it('is the same folder on every system', () => {
    expect([' Ada Lovelace ', '李雷', 'Zoe\u0308'].map(parseName)).toEqual(['ada-lovelace', '李雷', 'zoë']);
    for (const typed of ['', '..', 'a/b', 'a\\b', 'a.', '-a', 'NUL', 'a:b', 'x'.repeat(41)])
      expect(() => parseName(typed), typed).toThrow('Use up to 40 letters');
  });

  it('is suggested from git’s user', async () => {
    const project = new Project();
    project.git('config', 'user.name', 'Dr. Ada O’Neil');
    expect(await (await project.open()).sharing.suggestedName()).toBe('dr-ada-o-neil');
    expect(suggestName('???')).toBe('');
  });
});
