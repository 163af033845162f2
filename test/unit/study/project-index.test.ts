import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import type { FileChange } from '../../../src/study/change-stream';
import { MAX_INDEXED_FILES } from '../../../src/study/files/project-index';
import type { WorkingTree } from '../../../src/study/ports/working-tree';
import { findProject } from '../../../src/system/disk/project-folder';
import { DiskTree } from '../../../src/system/disk/working-tree';
import { DiskIndexer } from '../../../src/system/project-index/disk-indexer';
import { FactReader, FactReaders } from '../../../src/system/syntax/fact-readers';
import { everyLink } from '../project/check';
import { Project } from './project';

const readers = new FactReaders();
const FILES = {
  'lib/store.py': 'def load(): pass\n',
  'lib/rows.py': 'from .store import *\ndef parse(): load()\n',
  'main.py': 'from lib.rows import *\nparse()\nload()\nsave()\n',
};

/** The project's files, with texts that an editor has not saved. */
class EditedTree extends DiskTree {
  readonly unsaved = new Map<string, string>();
  override isUnsaved = (path = '') => this.unsaved.has(path);
  override read = (async (path: string) => this.unsaved.get(path) ?? super.read(path)) as DiskTree['read'];
}

/** A study with an index of its own, as in a new process. */
async function open(project: Project, tree: WorkingTree = new DiskTree(findProject(project.root))) {
  const indexer = new DiskIndexer(project.root, readers);
  const study = await project.open({ indexer, tree });
  const state = async () => {
    await study.index.update();
    const { graph } = indexer;
    return { texts: graph.files.all.map(({ path, text }) => [path, text]), links: everyLink(graph) };
  };
  return { ...study, indexer, state };
}

function countParses() {
  const spy = vi.spyOn(FactReader.prototype, 'indexFacts');
  onTestFinished(() => spy.mockRestore());
  return spy;
}

function manyFiles(count: number, padding = ''): Record<string, string> {
  return Object.fromEntries(
    Array.from({ length: count }, (_, at) => [
      `m${at}.py`,
      `from m0 import f0\ndef f${at}(): f0()\n${padding}`,
    ]),
  );
}

describe.each(['with', 'without'])('%s a journal', (journal) => {
  it('is after each change what a new index would be', async () => {
    const project = new Project(FILES, { git: false });
    const tree = new EditedTree(findProject(project.root));
    const study = await open(project, tree);
    if (journal === 'with') await study.targets.track('main.py');
    const steps: [change: () => unknown, how: FileChange['how'], ...paths: string[]][] = [
      [
        () => project.write({ 'lib/store.py': 'def load(): pass\ndef save(): pass\n' }),
        'saved',
        'lib/store.py',
      ],
      [() => tree.unsaved.set('main.py', 'from lib.store import save\nsave()\n'), 'typed', 'main.py'],
      [() => tree.unsaved.clear(), 'typed', 'main.py'],
      [() => renameSync(project.file('lib'), project.file('old')), 'moved', 'lib', 'old'],
      [() => project.write({ 'lib/rows.py': 'def save(): pass\n' }), 'moved', 'lib'],
      [() => project.write({ 'lib/rows.py': 'def load(): pass\n' }), 'moved', 'lib'],
      [() => project.write({ '.gitignore': 'old/\n' }), 'moved', '.gitignore'],
      [() => project.write({ '.gitignore': 'lib/\n' }), 'saved', '.gitignore'],
      [() => rmSync(project.file('old/store.py')), 'moved', 'old/store.py'],
    ];
    let before = await study.state();
    expect(before.links).toEqual(['lib/rows.py:2 load', 'main.py:2 parse', 'main.py:3 load']);
    for (const [change, how, ...paths] of steps) {
      change();
      // The editor always reports typing, but watches the disk only once there is a journal.
      if (journal === 'with' || how === 'typed')
        for (const path of paths) study.changes.publish({ kind: 'file', path, how });
      const after = await study.state();
      expect(after).not.toEqual(before);
      expect(after).toEqual(await (await open(project, tree)).state());
      before = after;
    }
  });
});

it('reads only the file that was edited or created', async () => {
  const project = new Project(FILES, { git: false });
  const study = await open(project);
  await study.targets.track('main.py');
  await study.index.update();
  const read = vi.spyOn(study.indexer, 'readSaved');
  project.write({ 'main.py': '', 'new.py': '' });
  study.changes.publish({ kind: 'file', path: 'main.py', how: 'saved' });
  study.changes.publish({ kind: 'file', path: 'new.py', how: 'moved' });
  await study.index.update();
  expect([...new Set(read.mock.calls.flat(2))]).toEqual(['main.py', 'new.py']);
});

it('goes back to the saved text after a question about another one', async () => {
  const study = await open(new Project(FILES, { git: false }));
  await study.targets.track('main.py');
  const before = await study.state();
  for (const path of ['main.py', 'gone.py'])
    await study.index.analyze(study.sources.sourceOf(path, 'def old(): old()\n'), 'stateMaps');
  expect(await study.state()).toEqual(before);
});

it('keeps what it has done when it is cancelled, and goes on from there', async () => {
  const study = await open(new Project(manyFiles(250), { git: false }));
  const parses = countParses();
  const cancel = new AbortController();
  const update = study.index.update({
    signal: cancel.signal,
    onProgress: () => cancel.abort(new Error('Cancelled')),
  });
  await expect(update).rejects.toThrow('Cancelled');
  expect(study.index.isBuilt).toBe(false);
  expect(parses.mock.calls.length).toBeLessThan(250);
  expect((await study.state()).links).toHaveLength(250);
  expect(parses).toHaveBeenCalledTimes(250);
});

it('shares the work among callers, and finishes for those who do not cancel', async () => {
  const study = await open(new Project(manyFiles(450), { git: false }));
  const parses = countParses();
  const cancel = new AbortController();
  const progress: number[][] = [[], []];
  const results = await Promise.allSettled([
    study.index.update({ signal: cancel.signal, onProgress: () => cancel.abort() }),
    ...progress.map((told) => study.index.update({ onProgress: (done, total) => told.push(done / total) })),
  ]);
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled', 'fulfilled']);
  expect(parses).toHaveBeenCalledTimes(450);
  for (const told of progress) expect(told).toEqual(told.toSorted((a, b) => a - b));
  expect(progress.map((told) => told.length > 0)).toEqual([true, true]);
  expect(Math.max(...progress.flat())).toBe(1);
});

it('reads each file as the rest of Peruse does, and goes on past those that it cannot', async () => {
  const text = '# 从磁盘读取所有的任务，然后按照优先级排序。\ndef 读取(): pass\n读取()\n';
  const project = new Project({}, { git: false });
  project.write({
    'bom.py': `\uFEFF${text}`,
    'crlf.py': text.replaceAll('\n', '\r\n'),
    'gbk.py': iconv.encode(text, 'gbk'),
    'utf16.py': iconv.encode(text, 'utf-16le', { addBOM: true }),
    'binary.py': new Uint8Array([1, 0, 2]),
    'large.py': text.repeat(30_000),
  });
  const study = await open(project);
  study.encodings.state('gbk.py', 'gbk');
  const paths = ['bom.py', 'crlf.py', 'gbk.py', 'utf16.py'];
  expect(await study.state()).toEqual({
    texts: paths.map((path) => [path, text]),
    links: paths.map((path) => `${path}:3 ${path}:读取`),
  });
});

it('names a file that does not parse, and links the rest', async () => {
  const broken = 'package a\nfunc first() { first() }\nfunc second() {{{{{{{{ if {\n';
  const study = await open(new Project({ ...FILES, 'a.go': broken }, { git: false }));
  expect((await study.state()).links).toEqual(expect.arrayContaining(['a.go:2 first', 'main.py:2 parse']));
  expect(await study.index.query('brokenFiles')).toEqual([{ path: 'a.go', line: 3 }]);
});

it('refuses a project with too many files, each time, until it has fewer', async () => {
  const project = new Project(FILES, { git: false });
  const tree = new DiskTree(findProject(project.root));
  const study = await open(project, tree);
  await study.targets.track('main.py');
  const list = vi.spyOn(tree, 'list').mockResolvedValue(Object.keys(manyFiles(MAX_INDEXED_FILES + 1)));
  await expect(study.index.update()).rejects.toThrow('This project has 30001 files');
  await expect(study.index.update()).rejects.toThrow('This project has 30001 files');
  list.mockRestore();
  expect((await study.state()).links).toHaveLength(3);
});

describe('the cache', () => {
  async function cached() {
    const project = new Project(manyFiles(20, `secret = "${'hunter2 '.repeat(10)}"\n`.repeat(70)), {
      git: false,
    });
    vi.stubEnv('XDG_CACHE_HOME', project.dataHome);
    onTestFinished(() => void vi.unstubAllEnvs());
    const folder = join(project.dataHome, 'peruse/index');
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'old'), '');
    utimesSync(join(folder, 'old'), 0, 0);
    const state = await (await open(project)).state();
    const names = readdirSync(folder);
    return { project, state, names, file: join(folder, names[0]) };
  }

  it('is one file outside the project, with no code in it, and old ones go', async () => {
    const { project, names, file } = await cached();
    expect(names).toEqual([expect.stringMatching(/^[0-9a-f]{64}$/)]);
    expect(readdirSync(project.root).sort()).toEqual(Object.keys(manyFiles(20)).sort());
    expect(readFileSync(file, 'utf8')).not.toMatch(/secret|hunter2/);
  });

  it('spares a new process all but the files that changed', async () => {
    const { project, state } = await cached();
    const parses = countParses();
    expect(await (await open(project)).state()).toEqual(state);
    renameSync(project.file('m1.py'), project.file('moved.py'));
    project.write({ 'm2.py': 'def edited(): edited()\n' });
    expect((await (await open(project)).state()).links).toContain('m2.py:1 edited');
    expect(parses).toHaveBeenCalledTimes(1);
  });

  it.each<[string, (text: string) => string]>([
    ['cut short', (text) => text.slice(0, -100)],
    ['changed', (text) => text.replace('"name":"f0"', '"name":"g0"')],
    ['empty', () => ''],
  ])('is written anew if it is %s', async (_, damage) => {
    const { project, state, file } = await cached();
    const whole = readFileSync(file, 'utf8');
    writeFileSync(file, damage(whole));
    const parses = countParses();
    expect(await (await open(project)).state()).toEqual(state);
    expect(parses).toHaveBeenCalledTimes(20);
    expect(readFileSync(file, 'utf8').split('\n').slice(1).sort()).toEqual(whole.split('\n').slice(1).sort());
  });

  it('is done without where it cannot be written', async () => {
    const { project, state, file } = await cached();
    vi.stubEnv('XDG_CACHE_HOME', file);
    expect(await (await open(project)).state()).toEqual(state);
  });
});
