import { symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { findCodeLinks } from '../../../src/core/notes/code-link';
import { findProject } from '../../../src/system/disk/project-folder';
import { pathWithin } from '../../../src/system/disk/real-path';
import { CODE, pathsIn } from '../data/studied';
import { commitFacts, answer, mark, passage, Project, states, whereIs } from '../study/project';

describe('the journal of a folder', () => {
  it('is the nearest at or above it, not past the git root, else at the git root, else its own', () => {
    const project = new Project({ 'a/b/x.py': '', 'own/.peruse/id': '', 'own/c/x.py': '', 'own/d/.git': '' });
    const rootOf = (folder: string) => pathWithin(project.root, findProject(project.file(folder)).root);
    expect(['.', 'a/b', 'own/c', 'own/d'].map(rootOf)).toEqual(['.', '.', 'own', 'own/d']);

    const plain = new Project({ 'a/x.py': '' }, { git: false });
    expect(findProject(plain.file('a')).root).toBe(plain.file('a'));
  });

  it('knows nothing of the file with the same path and text in another root', async () => {
    const [one, two] = [new Project({ 'src/index.py': CODE }), new Project({ 'src/index.py': CODE })];
    await mark(await one.open(), 'src/index.py', 1, 4);
    await mark(await two.open(), 'src/index.py', 6, 9);
    expect((await states(await one.open(), 'src/index.py')).read).toBe('1-4');
    expect((await states(await two.open(), 'src/index.py')).read).toBe('6-9');
  });
});

describe.skipIf(process.platform === 'win32')('a file that links lead to', () => {
  it('has one path, and is counted once', async () => {
    const project = new Project({ 'src/a.py': CODE });
    const outside = new Project({}, { git: false });
    symlinkSync('src/a.py', project.file('alias.py'));
    symlinkSync('src', project.file('lib'));
    symlinkSync('..', project.file('src/loop'));
    symlinkSync(project.root, outside.file('mount'));

    const ways = ['alias.py', 'lib/a.py', 'src/loop/src/a.py'].map((way) => project.file(way));
    for (const way of [...ways, outside.file('mount/src/a.py')])
      expect(pathWithin(project.root, way)).toBe('src/a.py');
    expect(findProject(outside.file('mount/lib')).root).toBe(project.root);

    const study = await project.open();
    await study.targets.track('.');
    expect(await study.targets.files()).toEqual(['src/a.py']);
  });
});

it.runIf(process.platform === 'win32')('a file has one path whatever the case of its drive letter', () => {
  const project = new Project({ 'src/a.py': CODE });
  const file = project.file('src/a.py');
  for (const way of [file.toLowerCase(), file.toUpperCase()])
    expect(pathWithin(project.root, way)).toBe('src/a.py');
});

describe('an unusual path', () => {
  const PATHS = [
    'my code/a b.py',
    '代码/智能体.py',
    'c#/#1.py',
    '100%/a%20b.py',
    '[id]/(x).py',
    '-rf/--help.py',
  ];

  it.each(PATHS)('such as %s works in links, history and renames', async (path) => {
    const project = new Project({ [path]: CODE.replace('> 0', '> 99') });
    project.commit('Give up sooner, as the server bans us', { [path]: CODE });
    const study = await project.open();
    const { card, savedRating } = await answer(study, path, 2, 3);

    const { note } = savedRating.entry;
    const links = project
      .read(note)
      .split('\n')
      .flatMap((line) => findCodeLinks(note, line));
    expect(links).toMatchObject([{ path, range: { start: 2, end: 3 } }]);
    const facts = await commitFacts(study, await passage(study, path, 2, 2));
    expect(JSON.stringify(facts)).toContain('as the server bans us');

    const renamed = path.replace('.py', ' 2.py');
    project.git('--literal-pathspecs', 'mv', '--', path, renamed);
    expect(await whereIs(await project.open(), card.id)).toBe(`same ${renamed}:2-3`);
  });

  it('with the same file name as another has its own marks and its own note', async () => {
    const project = new Project({ 'model/_base.py': CODE, 'tool/_base.py': CODE });
    const study = await project.open();
    await answer(study, 'model/_base.py', 1, 4, 2, 'About models.');
    await answer(study, 'tool/_base.py', 6, 9, 2, 'About tools.');

    expect((await states(study, 'model/_base.py')).explained).toBe('1-4');
    expect((await states(study, 'tool/_base.py')).explained).toBe('6-9');
    const notes = pathsIn(project, '.peruse/notes').filter((path) => path.endsWith('.md'));
    expect(notes.map((note) => project.read(note).match(/About \w+/g))).toEqual([
      ['About models'],
      ['About tools'],
    ]);
  });
});
