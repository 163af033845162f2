import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import type { Ports } from '../../../src/study/study';
import { CACHE_FILE, DiskLocationCache } from '../../../src/system/disk/location-cache';
import { createTreeSitterSyntax } from '../../../src/system/syntax/tree-sitter-syntax';
import { mark, passage, Project, states, whereIs } from '../study/project';
import { WORKER } from './worker';

const syntax = createTreeSitterSyntax();

async function projectWithMovedCard() {
  const project = new Project({ 'worker.py': WORKER }, { git: false });
  const study = await project.open();
  await study.cards.add({ id: 'one', question: 'Why?', about: await passage(study, 'worker.py', 8, 14) });
  project.write({ 'worker.py': `import os\n${WORKER}` });
  return project;
}

/** A run of its own: where the card is, and whether it took parsing to find out. */
async function locate(project: Project, overrides: Partial<Ports> = {}) {
  let parsed = false;
  const outline: typeof syntax.outline = (...args) => ((parsed = true), syntax.outline(...args));
  const study = await project.open({ syntax: { ...syntax, outline }, ...overrides });
  const place = await whereIs(study, 'one');
  await study.projections.save();
  return { place, parsed };
}

describe('the location cache', () => {
  const workedOut = { place: 'same worker.py:9-15', parsed: true };

  it('spares the next run the parsing, until the file changes again', async () => {
    const project = await projectWithMovedCard();
    expect(await locate(project)).toEqual(workedOut);
    expect(await locate(project)).toEqual({ ...workedOut, parsed: false });
    project.write({ 'worker.py': `import os\nimport sys\n${WORKER}` });
    expect(await locate(project)).toEqual({ place: 'same worker.py:10-16', parsed: true });
  });

  it('keeps where the marks are as well, and notices one that was taken back since', async () => {
    const project = await projectWithMovedCard();
    await mark(await project.open(), 'worker.py', 9, 15);
    project.write({ 'worker.py': `import os\nimport sys\n${WORKER}` });
    const first = await project.open();
    expect((await states(first, 'worker.py')).read).toBe('10-16');
    await first.projections.save();

    const outline = () => Promise.reject(new Error('Nothing should be parsed.'));
    const second = await project.open({ syntax: { ...syntax, outline } });
    expect((await states(second, 'worker.py')).read).toBe('10-16');
    await first.reading.unmark(await passage(first, 'worker.py', 10, 11));
    expect((await states(await project.open(), 'worker.py')).read).toBe('12-16');
  });

  it.each([
    ['altered', (text: string) => text.replace('"start":9', '"start":2')],
    ['cut short', (text: string) => text.slice(0, -20)],
  ])('is worked out again when it is %s', async (_, damage) => {
    const project = await projectWithMovedCard();
    await locate(project);
    project.write({ [CACHE_FILE]: damage(project.read(CACHE_FILE)) });
    expect(await locate(project)).toEqual(workedOut);
    expect((await locate(project)).parsed).toBe(false);
  });

  it('is not believed by another build', async () => {
    const project = await projectWithMovedCard();
    await locate(project);
    const locationCache = new DiskLocationCache(project.root, () => 'a later engine');
    expect(await locate(project, { locationCache })).toEqual(workedOut);
  });

  it('does no harm where it cannot be written', async () => {
    const project = await projectWithMovedCard();
    project.write({ '.peruse/cache': 'A file is in the way.' });
    expect([await locate(project), await locate(project)]).toEqual([workedOut, workedOut]);
  });

  it('never starts a journal', async () => {
    const project = new Project({}, { git: false });
    await new DiskLocationCache(project.root).save(
      new Map([['key', { hash: '', projection: { state: 'missing' } }]]),
    );
    expect(existsSync(project.file('.peruse'))).toBe(false);
  });
});
