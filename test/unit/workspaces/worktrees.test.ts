import { cpSync, existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findProject } from '../../../src/system/disk/project-folder';
import { Shell, useBuiltCommand } from '../cli/shell';
import { cloneOf, CODE, contentsOf, NOTE, pathsIn, remove } from '../data/studied';
import { answer, type Project } from '../study/project';

useBuiltCommand();

function worktreeOf(repository: Project, branch = 'side') {
  const tree = new Shell({}, { git: false });
  tree.dataHome = repository.dataHome;
  repository.git('worktree', 'add', '-b', branch, tree.root);
  return tree;
}

const ids = (shell: Shell) =>
  shell
    .cards('list')
    .map(({ id }) => id)
    .sort();

function addCard(shell: Shell, id: string, path = 'src/a.py') {
  shell.peruse('add', '--id', id, '--title', `Why ${id}?`, '--file', `${path}:1-4`);
  shell.peruse('review', id, '--score', '2', '--answer', `Because of ${id}.`);
}

describe('a repository’s study', () => {
  it('is in the main worktree, is seen on each worktree’s own code, and outlives one', () => {
    const main = new Shell({ 'src/a.py': CODE });
    const tree = worktreeOf(main);
    tree.commit('Import', { 'src/a.py': `import os\n${CODE}` });
    tree.peruse('add', '--id', 'one', '--title', 'Why?', '--file', 'src/a.py:2-5');
    tree.peruse('review', 'one', '--score', '2', '--answer', 'Mine.');
    expect([tree, main].map((shell) => shell.json('show', 'one').start)).toEqual([2, 1]);
    expect(existsSync(tree.file('.peruse'))).toBe(false);
    main.git('worktree', 'remove', tree.root);
    expect(ids(main)).toEqual(['one']);
    expect(main.read(NOTE)).toContain('Mine.');
  });

  it('is restored from a worktree after the main one is cleaned', () => {
    const main = new Shell({ 'src/a.py': CODE });
    const tree = worktreeOf(main);
    addCard(tree, 'one');
    main.git('clean', '-xfd');
    tree.peruse('backup', 'restore');
    expect([ids(main), ids(tree)]).toEqual([['one'], ['one']]);
  });

  it('is in the git folder if that is bare', () => {
    const bare = cloneOf(new Shell({ 'src/a.py': CODE }), '--bare');
    const [one, two] = [worktreeOf(bare), worktreeOf(bare, 'other')];
    addCard(one, 'one');
    bare.git('worktree', 'remove', one.root);
    expect(ids(two)).toEqual(['one']);
    expect(bare.read(NOTE)).toContain('Because of one.');
  });

  it('is in the same subfolder of the main worktree, if it is a subfolder’s', () => {
    const main = new Shell({ 'src/a.py': CODE });
    main.write({ 'src/.peruse/.gitignore': '*\n' });
    const tree = worktreeOf(main);
    tree.folder = main.folder = 'src';
    addCard(tree, 'one', 'a.py');
    expect(main.cards('list')).toMatchObject([{ id: 'one', path: 'a.py' }]);
    expect([main.file('.peruse'), tree.file('.peruse'), tree.file('src/.peruse')].filter(existsSync)).toEqual(
      [],
    );
  });

  it('has reports whose links lead from where they are to this worktree’s code', () => {
    const main = new Shell({ 'src/a.py': CODE });
    const tree = worktreeOf(main);
    tree.write({ 'only-here.py': CODE });
    addCard(tree, 'one', 'only-here.py');
    const { saved, markdown } = tree.json('report', '--save');
    const linksIn = (text: string, folder: string) =>
      new Set(Array.from(text.matchAll(/\]\(([^)#]+)/g), ([, href]) => resolve(folder, href)));
    const expected = new Set([
      tree.file('only-here.py'),
      tree.file('src/a.py'),
      main.file('.peruse/notes/2026-03-02-only-here.py.md'),
    ]);
    expect(linksIn(markdown, tree.root)).toEqual(expected);
    expect(linksIn(main.read(saved), main.file('.peruse/notes'))).toEqual(expected);
  });

  it('is exported to git in the worktree that the reader is in', async () => {
    const main = new Shell({ 'src/a.py': CODE });
    const tree = worktreeOf(main);
    const study = await tree.open();
    await answer(study, 'src/a.py', 1, 4);
    await study.sharing.start('ada');
    expect([tree, main].map((each) => each.git('status', '--porcelain'))).toEqual(['?? .peruse/\n', '']);
    expect(pathsIn(tree, '.peruse')).toEqual(['.peruse/shared']);
  });

  it('is not reached by a folder that the repository does not link back to', () => {
    const main = new Shell({ 'src/a.py': CODE });
    const stranger = new Shell(
      { '.git': readFileSync(worktreeOf(main).file('.git'), 'utf8') },
      { git: false },
    );
    expect(findProject(stranger.root)).toMatchObject({ root: stranger.root, home: stranger.root });
  });
});

describe('a journal that a worktree has of its own', () => {
  function withOwnJournal(folder = '.') {
    const main = new Shell({ 'src/a.py': CODE });
    const earlier = new Shell({ 'src/a.py': CODE });
    if (folder !== '.') earlier.write({ [`${folder}/.peruse/.gitignore`]: '*\n' });
    const tree = worktreeOf(main);
    earlier.folder = tree.folder = folder;
    addCard(earlier, 'old', folder === '.' ? 'src/a.py' : 'a.py');
    const copy = () =>
      cpSync(earlier.file(`${folder}/.peruse`), tree.file(`${folder}/.peruse`), { recursive: true });
    return { main, earlier, tree, copy };
  }

  it.each(['main', 'tree'] as const)('is copied in, with its notes, when the %s one is opened', (opened) => {
    const { copy, ...shells } = withOwnJournal();
    const { main, tree } = shells;
    addCard(main, 'main');
    copy();
    const original = contentsOf(tree, '.peruse');
    expect(ids(shells[opened])).toEqual(['main', 'old']);
    expect(contentsOf(tree, '.peruse')).toEqual(original);

    main.git('worktree', 'remove', '--force', tree.root);
    expect(main.peruse('doctor')).toContain('All is well');
    expect(Object.values(contentsOf(main, '.peruse/notes')).join()).toMatch(
      /Because of old.*Because of main|Because of main.*Because of old/s,
    );
  });

  it('is copied in once, so a note that is edited or deleted afterwards stays so', () => {
    const { main, tree, copy } = withOwnJournal();
    copy();
    ids(tree);
    remove(main, NOTE);
    expect(ids(tree)).toEqual(['old']);
    expect(existsSync(main.file(NOTE))).toBe(false);
  });

  it.each(['main', 'tree'] as const)(
    'is copied in from a subfolder, when the %s one’s is opened',
    (opened) => {
      const { copy, ...shells } = withOwnJournal('src');
      const { main, tree } = shells;
      copy();
      main.folder = 'src';
      ids(shells[opened]);
      main.git('worktree', 'remove', '--force', tree.root);
      expect(ids(main)).toEqual(['old']);
    },
  );

  it.each(['main', 'earlier'] as const)(
    'shows git nothing that was private, if only the %s study was in git',
    async (open) => {
      const { copy, ...shells } = withOwnJournal();
      const { main } = shells;
      addCard(main, 'main');
      await (await shells[open].open()).sharing.start('ada');
      const later = await shells.earlier.open();
      await later.notes.move('.peruse/notes', 'docs/notes');
      const seen = () => main.git('status', '--porcelain', '--untracked-files=all');
      const before = seen();
      copy();
      addCard(main, 'new');
      expect([ids(main), seen()]).toEqual([['main', 'new', 'old'], before]);
    },
  );

  it('stays in git if it is the only study', async () => {
    const { earlier, tree, copy } = withOwnJournal();
    await (await earlier.open()).sharing.start('ada');
    copy();
    ids(tree);
    expect(await (await tree.open()).sharing.name()).toBe('ada');
  });

  it('is not copied in by the doctor, who changes nothing', () => {
    const { main, copy } = withOwnJournal();
    copy();
    main.run('doctor');
    expect(existsSync(main.file('.peruse'))).toBe(false);
  });
});
