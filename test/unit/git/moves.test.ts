import { rmSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { mark, Project, states } from '../study/project';
import { addCard, KEPT, manyFiles, placeOfCard, POOL, RELEASE } from './lost-code';

/** Replaces the commits after `base`, or all of them, by one, and leaves no trace of them. */
function squash(project: Project, base?: string) {
  const old = project.git('rev-parse', 'HEAD~1').trim();
  const parent = base ? ['-p', base] : [];
  project.git('reset', project.git('commit-tree', ...parent, '-m', 'Squash', 'HEAD^{tree}').trim());
  rmSync(project.file('.git/ORIG_HEAD'));
  project.git('reflog', 'expire', '--expire=now', '--all');
  project.git('gc', '--prune=now');
  expect(() => project.git('cat-file', '-e', old)).toThrow();
}

/** Sets the study's clock by the one that git and the disk use, clear of what was written so far. */
async function useRealClock(project: Project) {
  await setTimeout(1100);
  project.setClock(new Date().toISOString().replace('Z', '+00:00'));
  await setTimeout(20);
}

describe('code that moves', () => {
  it('is found among more than 500 other changed files', async () => {
    const project = new Project({ 'pool.py': POOL });
    await addCard(project);
    project.commit('Move', { ...manyFiles(501), 'pool.py': KEPT, 'z.py': RELEASE });
    expect(await placeOfCard(project)).toBe('same z.py:1-6');
  });

  it('keeps its marks in a renamed file that is untracked, among more than 500', async () => {
    const project = new Project({ 'pool.py': POOL });
    await mark(await project.open(), 'pool.py', 1, 6);
    rmSync(project.file('pool.py'));
    project.write({ ...manyFiles(501), 'z.py': POOL });
    expect((await states(await project.open(), 'z.py')).read).toBe('1-6');
  });

  it('is followed past git’s rename limit', async () => {
    const project = new Project({ 'pool.py': POOL, ...manyFiles(3) });
    project.git('config', 'diff.renameLimit', '1');
    await (await project.open()).targets.track('pool.py');
    project.git('rm', '-r', 'a', 'pool.py');
    project.commit('Rename', { 'z.py': `${POOL}# More\n`, 'y.py': 'other = 1\n' });
    expect(await (await project.open()).targets.files()).toEqual(['z.py']);
  });

  it('is found within a submodule', async () => {
    const project = new Project();
    const library = new Project({ 'pool.py': POOL, 'twin.py': RELEASE });
    project.git('-c', 'protocol.file.allow=always', 'submodule', 'add', library.root, 'lib');
    project.commit('Add the library');
    await addCard(project, 'lib/pool.py');
    project.write({ 'lib/pool.py': KEPT, 'lib/z.py': RELEASE });
    expect(await placeOfCard(project)).toBe('same lib/z.py:1-6');
  });

  it('is found where it replaces a stub of its name', async () => {
    const project = new Project({
      'pool.py': POOL,
      'z.py': 'def release(pool, connection):\n    raise Later\n',
    });
    await addCard(project);
    project.commit('Move', { 'pool.py': KEPT, 'z.py': RELEASE });
    expect(await placeOfCard(project)).toBe('same z.py:1-6');
  });
});

describe.each([
  ['the code is older than the squashed commits', POOL, 'HEAD~2'],
  ['the code was written in them', KEPT, 'HEAD~2'],
  ['no history is left', POOL, undefined],
])('when the card’s commit is squashed and pruned, and %s', (_, first, base) => {
  async function afterSquash(files: Record<string, string>) {
    const project = new Project({ 'pool.py': first, 'b/twin.py': RELEASE });
    project.commit('Work', { 'pool.py': POOL, 'work.txt': '' });
    await useRealClock(project);
    await addCard(project);
    project.commit('More work', { 'pool.py': KEPT, ...files });
    squash(project, base);
    return placeOfCard(project);
  }

  it('moved code is found', async () => {
    expect(await afterSquash({ 'c/z.py': RELEASE })).toBe('same c/z.py:1-6');
  });

  it('deleted code is missing, though it always had a twin', async () => {
    expect(await afterSquash({})).toBe('missing');
  });
});

it('a renamed file keeps its marks when their commit is squashed and pruned', async () => {
  const project = new Project({ 'pool.py': POOL });
  project.commit('Work');
  await mark(await project.open(), 'pool.py', 1, 6);
  project.git('rm', 'pool.py');
  project.commit('Rename', { 'db/z.py': POOL });
  squash(project, 'HEAD~2');
  expect((await states(await project.open(), 'db/z.py')).read).toBe('1-6');
});

describe('a twin that was always there', () => {
  const documented = RELEASE.replace('\n', `\n    """${'Hands it back.\n    '.repeat(9)}"""\n`);
  it.each<[string, string, (project: Project) => unknown]>([
    ['its file is edited', RELEASE, (project) => project.write({ 'twin.py': `import os\n${RELEASE}` })],
    ['its file is renamed', RELEASE, (project) => project.git('mv', 'twin.py', 'other.py')],
    ['it grows more alike', documented, (project) => project.write({ 'twin.py': RELEASE })],
  ])('does not get the card when %s', async (_, twin, change) => {
    const project = new Project({ 'pool.py': POOL, 'twin.py': twin });
    await addCard(project);
    change(project);
    project.commit('Delete', { 'pool.py': KEPT });
    expect(await placeOfCard(project)).toBe('missing');
  });

  it('nor a new copy, takes the place of a file that a sparse checkout leaves out', async () => {
    const project = new Project({ 'out/pool.py': POOL, 'in/a.py': '' });
    await addCard(project, 'out/pool.py');
    project.commit('Copy', { 'in/pool.py': POOL });
    project.git('sparse-checkout', 'set', 'in');
    expect(await placeOfCard(project)).toBe('missing');
    project.git('sparse-checkout', 'disable');
    expect(await placeOfCard(project)).toBe('same out/pool.py:1-6');
  });
});
