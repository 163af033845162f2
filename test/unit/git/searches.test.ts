import { rmSync, statSync, utimesSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { findProject } from '../../../src/system/disk/project-folder';
import { DiskTree } from '../../../src/system/disk/working-tree';
import { stampOf } from '../../../src/system/disk/file-change-stamp';
import { Git } from '../../../src/system/git/git-client';
import { GitHistory } from '../../../src/system/git/git-history';
import { nodeRuntime } from '../../../src/system/node-runtime';
import { passage, Project, whereIs } from '../study/project';
import { addCard, KEPT, manyFiles, POOL, RELEASE } from './lost-code';

const FILLER = `${'#'.repeat(RELEASE.length - 1)}\n`;

/** The card's file is gone, and other files have changed. */
async function withMissingCard({ git = true } = {}) {
  const project = new Project({ 'pool.py': POOL, 'old.py': FILLER }, { git });
  await addCard(project);
  if (!git) await (await project.open()).targets.track('.');
  rmSync(project.file('pool.py'));
  project.write(manyFiles(5));
  if (git) project.commit('Delete');
  return project;
}

/** A run of its own, begun long enough after the last write for stamps to be trusted. It counts its work. */
async function start(project: Project, unsaved: Record<string, string> = {}) {
  const tree = new DiskTree(findProject(project.root), new Git(project.root));
  const history = new GitHistory(project.root);
  const readSaved = tree.read.bind(tree);
  const read = vi.spyOn(tree, 'read').mockImplementation(async (path) => unsaved[path] ?? readSaved(path));
  tree.stampOf = (path) => (path in unsaved ? undefined : stampOf(project.file(path), Infinity));
  const diffs = [vi.spyOn(history, 'changesSince'), vi.spyOn(history, 'renamesSince')];
  let epochMs = Date.now();
  const runtime = { ...nodeRuntime, now: () => ({ epochMs: (epochMs += 1000), offsetMinutes: 0 }) };
  const study = await project.open({ tree, history, runtime });
  const work = () => ({
    read: [...new Set(read.mock.calls.flat())].filter((path) => path !== 'pool.py').sort(),
    diffs: diffs.flatMap(({ mock }) => mock.calls).length,
  });
  return { study, work };
}

async function run(project: Project, unsaved?: Record<string, string>) {
  const { study, work } = await start(project, unsaved);
  const place = await whereIs(study, 'one');
  await study.projections.save();
  return { place, ...work() };
}

describe('a missing card', () => {
  const NO_WORK = { place: 'missing', read: [], diffs: 0 };

  it('is searched for once, and then only in the files that change', async () => {
    const project = await withMissingCard();
    expect(await run(project)).toEqual({ place: 'missing', read: Object.keys(manyFiles(5)), diffs: 2 });
    expect(await run(project)).toEqual(NO_WORK);
    project.write({ 'a/1.py': 'edited = True\n', 'notes.txt': RELEASE });
    expect(await run(project)).toEqual({ ...NO_WORK, read: ['a/1.py'] });
    expect(await run(project)).toEqual(NO_WORK);
  });

  it.each<[string, string, (project: Project) => unknown]>([
    ['an untracked file', 'new.py', (project) => project.write({ 'new.py': RELEASE })],
    ['a tracked file', 'a/1.py', (project) => project.write({ 'a/1.py': RELEASE })],
    ['a commit', 'old.py', (project) => project.commit('Restore', { 'old.py': RELEASE })],
    ['its own file', 'pool.py', (project) => project.git('revert', '--no-edit', 'HEAD')],
    [
      'a file that keeps its size and its time',
      'old.py',
      (project) => {
        const { atimeMs, mtimeMs } = statSync(project.file('old.py'));
        project.write({ 'old.py': RELEASE });
        utimesSync(project.file('old.py'), atimeMs / 1000, mtimeMs / 1000);
      },
    ],
  ])('is found when its code comes back in %s', async (_, path, restore) => {
    const project = await withMissingCard();
    expect((await run(project)).place).toBe('missing');
    restore(project);
    const found = `same ${path}:1-6`;
    expect([(await run(project)).place, (await run(project)).place]).toEqual([found, found]);
  });

  it('is searched for again once the reader says how the files are encoded', async () => {
    const project = await withMissingCard();
    await run(project);
    const { study, work } = await start(project);
    study.encodings.state('a/1.py', 'latin1');
    await whereIs(study, 'one');
    expect(work().read).toEqual(['a/1.py']);
  });

  it('is searched for once though git never had its file', async () => {
    const project = new Project(manyFiles(5));
    project.write({ 'pool.py': POOL });
    await addCard(project);
    rmSync(project.file('pool.py'));
    await run(project);
    expect(await run(project)).toEqual(NO_WORK);
  });

  it('is not searched for after a commit that only edits', async () => {
    const project = await withMissingCard();
    await run(project);
    project.commit('Edit', { 'a/1.py': 'edited = True\n' });
    expect(await run(project)).toEqual({ ...NO_WORK, read: ['a/1.py'] });
  });

  it('is found once git learns that its file has another extension', async () => {
    const project = await withMissingCard();
    project.write({ 'pool.pyi': POOL });
    expect((await run(project)).place).toBe('missing');
    project.git('add', 'pool.pyi');
    expect((await run(project)).place).toBe('same pool.pyi:1-6');
  });

  it('is found when its code comes back where there is no git', async () => {
    const project = await withMissingCard({ git: false });
    expect((await run(project)).place).toBe('missing');
    project.write({ 'a/1.py': `${RELEASE}${FILLER.repeat(3)}` });
    expect((await run(project)).place).toBe('same a/1.py:1-6');
  });

  it('is found in a target that ignore rules hide', async () => {
    const project = await withMissingCard({ git: false });
    project.write({ '.gitignore': 'env/\n', 'env/a.py': `${RELEASE}${FILLER.repeat(9)}` });
    expect((await run(project)).place).toBe('missing');
    await (await project.open()).targets.untrack('.');
    await (await project.open()).targets.track('env');
    expect((await run(project)).place).toBe('same env/a.py:1-6');
  });

  it('is found in a saved file whose unsaved text lacked it', async () => {
    const project = await withMissingCard();
    project.write({ 'a/1.py': `${RELEASE}${FILLER.repeat(3)}` });
    expect((await run(project, { 'a/1.py': KEPT })).place).toBe('missing');
    expect((await run(project)).place).toBe('same a/1.py:1-6');
  });

  it('is found in an open window as soon as the file is saved, with no other file read again', async () => {
    const project = await withMissingCard();
    await run(project);
    const { study, work } = await start(project);
    expect(await whereIs(study, 'one')).toBe('missing');
    project.write({ 'a/1.py': RELEASE });
    study.changes.publish({ kind: 'file', path: 'a/1.py', how: 'saved' });
    expect([await whereIs(study, 'one'), work().read]).toEqual(['same a/1.py:1-6', ['a/1.py']]);
  });

  it('is not searched for again after a run that never got to its end', async () => {
    const project = await withMissingCard();
    await whereIs((await start(project)).study, 'one');
    expect(await run(project)).toEqual(NO_WORK);
  });

  it('is not searched for when questions are asked on another file', async () => {
    const rest = manyFiles(30);
    const others = Object.values(rest).join('');
    const project = new Project({ 'pool.py': POOL + others });
    await addCard(project);
    project.commit('Delete', { ...rest, 'pool.py': KEPT + others, 'b.py': KEPT });
    const { study, work } = await start(project);
    await study.asking.questions(await passage(study, 'b.py'), 'en');
    expect(work()).toEqual({ read: ['b.py'], diffs: 0 });
    expect(await whereIs(study, 'one')).toBe('missing');
  });

  it('counts as a card of the file that it moved to', async () => {
    const project = await withMissingCard();
    project.write({ 'a/1.py': `${RELEASE}${FILLER.repeat(3)}` });
    const { study } = await start(project);
    expect(await study.places.inFileAlone('a/1.py')).toMatchObject([{ card: { id: 'one' } }]);
  });
});

it('git is asked once about a tracked folder that is gone', async () => {
  const project = new Project(manyFiles(2));
  await (await project.open()).targets.track('a');
  project.git('rm', '-r', 'a');
  const first = await start(project);
  await first.study.projections.save();
  expect([first.work().diffs, (await start(project)).work().diffs]).toEqual([1, 0]);
});

it('the discovery of renames tells how far it is', async () => {
  const onProgress = vi.fn();
  await (await (await withMissingCard()).open()).renames.discover({ onProgress });
  expect(onProgress.mock.calls).toEqual([[0, 1]]);
});

it('a file that was written since the process began has no stamp to trust', () => {
  const project = new Project({ 'a.py': '' }, { git: false });
  expect(stampOf(project.file('a.py'))).toMatchObject({ id: undefined });
});
