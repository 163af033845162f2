import { renameSync, rmSync } from 'node:fs';
import iconv from 'iconv-lite';
import { describe, expect, it, vi } from 'vitest';
import { Refusal } from '../../../src/core/refusal';
import type { Change } from '../../../src/study/change-stream';
import { createStudy, type Ports, type Study } from '../../../src/study/study';
import { findProject } from '../../../src/system/disk/project-folder';
import { diskPorts } from '../../../src/system/port-wiring';
import { createTreeSitterSyntax } from '../../../src/system/syntax/tree-sitter-syntax';
import { KEPT, POOL, RELEASE } from '../git/lost-code';
import { answer, mark, passage, Project, whereIs } from './project';

const syntax = createTreeSitterSyntax();
const PATH = 'src/pool.py';
const NOW = { epochMs: Date.parse('2026-03-02T11:00:00+08:00'), offsetMinutes: 480 };
const EDITED = `import os\n${POOL.replace('+= 1', '+= 2').replace('force=True', 'force=False')}`;

/** All that the views derive from the journal and the files. */
async function stateOf(study: Study) {
  return {
    summary: await study.summaries.summarize(),
    places: await study.places.all(),
    changes: await Promise.all(
      (await study.marks.startedFiles()).map((path) => study.changesSinceRead.inFile(path)),
    ),
  };
}

async function studied(options?: { git: boolean }) {
  const project = new Project({ [PATH]: POOL }, options);
  const study = await project.open();
  await mark(study, PATH);
  const { card } = await answer(study, PATH, 1, 6);
  return { project, study, card: card.id };
}

function failOnce(port: object, method: string, error: Error) {
  return vi.spyOn(port as Record<string, () => unknown>, method).mockRejectedValueOnce(error);
}

describe('a load that fails', () => {
  const busy = new Error('Busy');

  it.each<[string, keyof Ports, string, Error]>([
    ['a file', 'tree', 'read', busy],
    ['a locked file', 'tree', 'read', new Refusal('Could not read {0}: {1}', PATH, 'EBUSY')],
    ['a snapshot', 'snapshotStore', 'load', busy],
    ['an outline', 'syntax', 'outline', busy],
    ['an alignment', 'aligner', 'query', busy],
  ])('is tried again: %s', async (_, port, method, error) => {
    const { project } = await studied({ git: false });
    project.write({ [PATH]: EDITED });
    const expected = await stateOf(await project.open());
    const ports = diskPorts(findProject(project.root), { ...syntax });
    const study = createStudy({ ...ports, runtime: { ...ports.runtime, now: () => NOW } });
    await study.journal.refresh();

    const spy = failOnce(ports[port]!, method, error);
    await stateOf(study).catch((thrown) => expect(thrown).toBe(busy));
    expect(spy).toHaveBeenCalled();
    expect(await stateOf(study)).toEqual(expected);
    expect(study.sources.refusals.size).toBe(0);
  });
});

describe('an open study', () => {
  it('agrees with a new one after each kind of change', async () => {
    const { project, study } = await studied();
    const publish = (how: 'saved' | 'moved', ...paths: string[]) =>
      paths.forEach((path) => study.changes.publish({ kind: 'file', path, how }));
    const steps: Record<string, () => unknown> = {
      'an edit': () => (project.write({ [PATH]: EDITED }), publish('saved', PATH)),
      'a mark on the next day': () => (project.setClock('2026-03-03T10:00:00+08:00'), mark(study, PATH, 4)),
      'an undo and another mark': async () => (await study.reading.undoLast(), mark(study, PATH, 12)),
      'an unmarking': async () => study.reading.unmark(await passage(study, PATH, 6, 7)),
      'another writer': async () => (await mark(await project.open(), PATH, 1), study.journal.refresh()),
      'a folder that moves': async () => {
        renameSync(project.file('src'), project.file('lib'));
        publish('moved', 'src', 'lib');
        await study.renames.observe([{ from: 'src', to: 'lib' }]);
      },
      'code that moves': () => {
        project.write({ 'lib/pool.py': KEPT, 'other.py': `${RELEASE}${'# Filler.\n'.repeat(40)}` });
        publish('saved', 'lib/pool.py');
        publish('moved', 'other.py');
      },
      'a deletion': () => (rmSync(project.file('other.py')), publish('moved', 'other.py')),
    };
    let last = await stateOf(study);
    for (const [name, step] of Object.entries(steps)) {
      await step();
      const state = await stateOf(study);
      expect(state, name).not.toEqual(last);
      expect(state, name).toEqual(await stateOf(await project.open()));
      last = state;
    }
  });

  it('finds a missing card as soon as the file that it moved to is tracked', async () => {
    const { project, card } = await studied({ git: false });
    project.write({ [PATH]: KEPT, 'lib/other.py': `${RELEASE}${'# Filler.\n'.repeat(40)}` });
    const study = await project.open();
    expect(await whereIs(study, card)).toBe('missing');
    await study.targets.track('lib');
    expect(await whereIs(study, card)).toBe('same lib/other.py:1-6');
  });

  it('publishes each of its own changes as what it is', async () => {
    const project = new Project({ 'a.py': POOL }, { git: false });
    project.write({ 'b.py': iconv.encode('# Müller\n', 'latin1') });
    const study = await project.open();
    const heard: Change[] = [];
    const subscription = study.changes.subscribe((change) => heard.push(change));

    await study.targets.track('a.py');
    await study.reading.earn({
      source: await study.sources.get('a.py'),
      ranges: [{ start: 1, end: 1 }],
      seconds: 3,
    });
    expect(await study.sources.find('b.py')).toBeUndefined();
    study.encodings.state(undefined, 'latin1');
    subscription.dispose();
    await study.reading.flush();

    expect(heard).toEqual([
      { kind: 'journal' },
      { kind: 'unsavedMarks' },
      { kind: 'file', path: 'b.py', how: 'reencoded' },
    ]);
    expect((await study.sources.get('b.py')).text).toBe('# Müller\n');
  });
});
