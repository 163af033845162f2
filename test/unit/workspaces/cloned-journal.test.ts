import { symlinkSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { Backups } from '../../../src/study/backup/backups';
import { findProject } from '../../../src/system/disk/project-folder';
import { backupPorts } from '../../../src/system/port-wiring';
import { nodeRuntime } from '../../../src/system/node-runtime';
import { CODE, contentsOf, pathsIn, picture, remove, studied } from '../data/studied';
import { answer, Project, whereIs } from '../study/project';

const ENVELOPE = { v: 1, id: 'brought-1', at: '2026-03-01T10:00:00.000Z', day: '2026-03-01' };
const anchorOn = (path: string, snapshot = 'a'.repeat(64)) => ({
  path,
  snapshot,
  range: { start: 1, end: 2 },
});
const journalOf = (body: object) => ({
  '.peruse/journal/brought.jsonl': JSON.stringify({ ...ENVELOPE, ...body }),
});

describe('a journal that came with a repository', () => {
  it.each(['../x', 'a/../../x', '/x', 'C:/x', '..\\x'])('cannot name the path %s', async (path) => {
    const project = new Project({}, { git: false });
    for (const body of [
      { type: 'track', path, kind: 'folder' },
      { type: 'rename', from: 'a.py', to: path },
      { type: 'settings', notesFolder: path },
      { type: 'card', card: 'c', question: 'Why?', kind: 'own', anchor: anchorOn(path) },
      { type: 'attempt', card: 'c', score: 2, mode: 'counted', answer: '', note: path },
      { type: 'reword', card: 'c', question: 'Why?', anchor: anchorOn(path) },
    ]) {
      project.write(journalOf(body));
      const { journal } = await project.open();
      expect([journal.log.size, journal.damage.length], body.type).toEqual([0, 1]);
    }
  });

  it.each(['attach', 'suspend'])(
    'cannot pass git an option for a commit, in an event such as %s',
    async (type) => {
      const { project, card } = await studied();
      project.write(journalOf({ type, card, anchor: anchorOn('gone.py'), commit: '--stat' }));
      expect((await project.open()).journal.damage).toMatchObject([
        { cause: expect.stringMatching(/^commit:/) },
      ]);
    },
  );

  const whole = (text: string) => ({ hash: nodeRuntime.hash(text), stored: { text } });
  const onBase = (delta: object[], base = nodeRuntime.hash(CODE)) => ({
    hash: 'b'.repeat(64),
    stored: { base, delta, endsInNewline: true },
  });
  it.each([
    ['unpacks to 40 MB', () => whole('x'.repeat(40e6))],
    ['has millions of lines', () => whole('x\n'.repeat(3e6))],
    ['is not the text that its name says', () => ({ ...whole(CODE), hash: 'b'.repeat(64) })],
    ['rests on itself', () => onBase([], 'b'.repeat(64))],
    ['repeats its base', () => onBase([40, 0, 40, 0].map((after) => ({ after, remove: 0, insert: [] })))],
    ['reaches far past its base', () => onBase([{ after: 1e15, remove: 1e15, insert: ['x'] }])],
  ])('has a snapshot that %s passed over', async (_, make) => {
    const { project, study } = await studied({ git: false });
    const { hash, stored } = make();
    project.write({
      ...journalOf({
        type: 'card',
        card: 'c',
        question: 'Why?',
        kind: 'own',
        anchor: anchorOn('src/a.py', hash),
      }),
      [`.peruse/snapshots/${hash}.gz`]: gzipSync(JSON.stringify(stored), { level: 1 }),
    });
    const reopened = await project.open();
    expect(await whereIs(reopened, 'c')).toBe('missing');
    expect(await picture(reopened)).toMatchObject({
      lines: (await picture(study)).lines,
      problems: [{ snapshot: hash }],
    });
  });
});

describe.skipIf(process.platform === 'win32')('a link that came with a repository', () => {
  it.each([
    '.peruse',
    '.peruse/journal',
    '.peruse/snapshots',
    '.peruse/notes',
    '.peruse/notes/2026-03-02-a.py.md',
    '.peruse/shared',
    '.peruse/shared/ada',
    '.peruse/sharing.json',
  ])('at %s is refused, and nothing is written through it', async (path) => {
    for (const target of ['.', 'absent']) {
      const outside = new Project({}, { git: false });
      const project = new Project({ 'a.py': CODE, [path]: '' }, { git: false });
      remove(project, path);
      symlinkSync(outside.file(target), project.file(path));

      const work = async () => {
        const study = await project.open();
        const { noteFailure } = await answer(study, 'a.py', 1, 4);
        if (noteFailure) throw noteFailure.cause;
        await study.sharing.start('ada');
      };
      await expect(work()).rejects.toThrow('is a link that leads out of the project');
      expect(pathsIn(outside, '.')).toEqual([]);
    }
  });

  it('in place of a source, a journal file or a note is neither read nor backed up', async () => {
    const secret = JSON.stringify({
      ...ENVELOPE,
      type: 'card',
      card: 'secret',
      question: 'Secret?',
      kind: 'own',
    });
    const outside = new Project({ secret }, { git: false });
    const { project } = await studied({ git: false });
    for (const path of ['b.py', '.peruse/journal/b.jsonl', '.peruse/notes/b.md'])
      symlinkSync(outside.file('secret'), project.file(path));

    const study = await project.open();
    await expect(study.sources.get('b.py')).rejects.toThrow('leads out of the project');
    expect(study.journal.damage).toEqual([{ file: '.peruse/journal/b.jsonl', cause: 'not a plain file' }]);
    await new Backups(study.journal, backupPorts(findProject(project.root), outside.file('backups'))).save();
    const copied = Object.values(contentsOf(outside, 'backups')).join();
    expect([copied.includes('First answer.'), copied.includes('Secret?')]).toEqual([true, false]);
  });
});
