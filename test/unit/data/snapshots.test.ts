import { describe, expect, it } from 'vitest';
import { mark, passage, Project } from '../study/project';
import { CODE, edit, pathsIn, remove } from './studied';

async function withDelta() {
  const project = new Project({ 'a.py': CODE }, { git: false });
  const study = await project.open();
  await mark(study, 'a.py', 1, 4);
  const base = (await study.sources.get('a.py')).hash;
  edit(project, study, 'a.py', `# One\n${CODE}`);
  await mark(study, 'a.py', 7, 10);
  const delta = (await study.sources.get('a.py')).hash;
  expect(await study.snapshots.baseAndDelta(delta)).toMatchObject({ base });
  const missing = async () => (await (await project.open()).doctor.examine()).missingSnapshots;
  return { project, study, missing, hashes: { base, delta } };
}

describe('a snapshot that vanishes while a window remembers it', () => {
  it.each(['base', 'delta'] as const)('is written again with the next mark: the %s', async (which) => {
    const { project, study, missing, hashes } = await withDelta();
    remove(project, `.peruse/snapshots/${hashes[which]}.gz`);
    expect(await missing()).not.toEqual([]);
    await mark(study, 'a.py', 12, 15);
    expect(await missing()).toEqual([]);
  });

  it('is written again for a question that was asked before it vanished', async () => {
    const { project, study, missing } = await withDelta();
    const prompt = await study.asking.putOwn(await passage(study, 'a.py', 2, 5), 'Why?');
    remove(project, '.peruse');
    await study.ratings.rate(prompt, { score: 2, answer: 'Because.' }, { facts: [] }, 'en');
    expect(pathsIn(project, '.peruse/snapshots')).toHaveLength(2);
    expect(await missing()).toEqual([]);
  });

  it('is written again for reading that was earned before it vanished', async () => {
    const { project, study, missing } = await withDelta();
    const source = await study.sources.get('a.py');
    await study.reading.earn({ source, ranges: [{ start: 12, end: 13 }], seconds: 6 });
    remove(project, '.peruse/snapshots');
    await study.reading.flush();
    expect(await missing()).toEqual([]);
  });
});

describe('a snapshot that is damaged on disk', () => {
  it('is mended when its text is next marked', async () => {
    const { project, missing, hashes } = await withDelta();
    project.write({ [`.peruse/snapshots/${hashes.base}.gz`]: 'rubbish', 'a.py': CODE });
    expect(await missing()).toHaveLength(2);
    await mark(await project.open(), 'a.py', 1, 2);
    expect(await missing()).toEqual([]);
  });
});
