import { expect, test } from 'vitest';
import type { FileLine, LanguageServer } from '../../../src/study/ports/language-server';
import type { Study } from '../../../src/study/study';
import { passage, Project } from '../study/project';
import { def, outline, route } from './outline';

const open = (files: Record<string, string>, languageServer?: LanguageServer) =>
  new Project(files, { git: false }).open({ languageServer });
const from = (study: Study, path: string, start: number, end = start, limit?: number) =>
  route(study, { from: 'place', path, range: { start, end } }, limit);

const JOBS = {
  'a.py': [
    def('run(items)', 'name()', 'work(items)'),
    'def name():\n    return 1\n',
    def('work(items)', 'name()', 'run(items)', 'save(items)'),
    def('save(items)'),
  ].join(''),
};

test('a line stands for its function, which gives what it reaches, the important first', async () => {
  expect(await from(await open(JOBS), 'a.py', 3)).toEqual({
    stops: ['run chosen', '  work called run', '    save called work', '  name called run'],
    notes: [],
  });
});

test('several lines give only what they call, and the limit is noted', async () => {
  const study = await open(JOBS);
  expect((await from(study, 'a.py', 4, 5)).stops).toEqual(['run chosen', '  name called run']);
  expect((await from(study, 'a.py', 1, 6, 2)).notes).toEqual([
    'The route is cut to 2 stops, which leaves out 1 more.',
  ]);
});

test('opening further gives one level, best first, without known stops', async () => {
  const study = await open(JOBS);
  const further = await study.routes.openFurther(await passage(study, 'a.py', 10, 16), [
    { path: 'a.py', range: { start: 1, end: 6 } },
  ]);
  expect(outline(further)).toEqual(['  save called work', '  name called work']);
});

test('an it block leads through an interface to its implementations, and not to the fakes of tests', async () => {
  const study = await open({
    'store.ts': [
      'export interface Store {\n  load(): void;\n}',
      'export class Disk implements Store {\n  load() { for (const a of b) if (a) c(); }\n}',
      'export function start(store: Store) { store.load(); }\n',
    ].join('\n'),
    'store.test.ts': [
      "import { start, type Store } from './store';",
      "it('starts', () => {\n  start(fake);\n});",
      'class Fake implements Store { load() {} }\n',
    ].join('\n'),
  });
  expect((await from(study, 'store.test.ts', 3)).stops).toEqual([
    'starts chosen',
    '  start called starts',
    '    Disk.load overrides Store.load',
  ]);
  expect((await from(study, 'store.ts', 2)).stops).toEqual([
    'Store.load chosen',
    '  Disk.load overrides Store.load',
  ]);
});

test('a call on self or super does not lead to a sibling class', async () => {
  const study = await open({
    'a.py': [
      `class A(Base):\n${def('    go(self, items)', 'self.step(items)', 'super().step(items)')}`,
      `class Base:\n${def('    step(self, items)')}`,
      `class B(Base):\n${def('    step(self, items)')}`,
    ].join(''),
  });
  const further = await study.routes.openFurther(await passage(study, 'a.py', 2, 7), []);
  expect(outline(further)).toEqual(['  Base.step called A.go']);
});

test('a type gives its head and its methods, even those that stand apart from it', async () => {
  const study = await open({
    'a.go': 'package a\n\ntype Queue struct {\n\tn int\n}\n',
    'b.go': 'package a\n\nfunc (q *Queue) grow() {}\n\nfunc (q *Queue) Push() { if q.n > 0 { q.grow() } }\n',
  });
  expect((await from(study, 'a.go', 3)).stops).toEqual([
    'Queue chosen',
    'Queue.Push chosen',
    '  Queue.grow called Queue.Push',
  ]);
});

test('lines in a language with no index are a route of one stop, and lines that do not exist are refused', async () => {
  const study = await open({ 'a.cs': 'int a;\nint b;\n' });
  expect(await from(study, 'a.cs', 1, 2)).toEqual({
    stops: ['a.cs:1-2 chosen'],
    notes: ['a.cs is not in the index, so the route cannot follow its calls.'],
  });
  await expect(from(study, 'a.cs', 9)).rejects.toThrow('a.cs has 2 lines');
  await expect(from(study, 'b.cs', 1)).rejects.toThrow('There is no file b.cs.');
});

const UNTYPED = {
  'a.py': [
    'def run(sink):\n    sink.flush_rows(sink)\n',
    `class Disk:\n${def('    flush_rows(self, items)', 'sync(items)')}`,
    def('sync(items)'),
  ].join(''),
};
const POSSIBLE = ['run chosen', '  Disk.flush_rows mayCall run', '    sync called Disk.flush_rows'];

function serverSaying(answer: FileLine[] | undefined | Promise<never>): LanguageServer {
  return {
    definitionsOf: async ({ lines }, { line, column }) =>
      /^(flush_rows|sync)\b/.test(lines[line - 1].slice(column)) ? answer : undefined,
    referencesTo: async () => [],
  };
}

test.each([
  ['confirms', [{ path: 'a.py', line: 4 }], POSSIBLE.map((line) => line.replace('mayCall', 'called'))],
  [
    'names it among others',
    [
      { path: 'a.py', line: 4 },
      { path: 'b.py', line: 1 },
    ],
    POSSIBLE,
  ],
  ['refutes', [], ['run chosen']],
  ['does not know', undefined, POSSIBLE],
  ['never answers', new Promise<never>(() => undefined), POSSIBLE],
])('a possible call, where the language server %s', async (_, answer, stops) => {
  expect((await from(await open(UNTYPED, serverSaying(answer)), 'a.py', 1)).stops).toEqual(stops);
});

test('a refuted stop that matches the task stays, for that reason', async () => {
  const files = { 'a.py': UNTYPED['a.py'].replace('def run(sink):\n', def('drain(sink)')) };
  const task = { from: 'task', words: 'drain flush' } as const;
  expect((await route(await open(files), task)).stops).toContain('  Disk.flush_rows mayCall drain');
  expect((await route(await open(files, serverSaying([])), task)).stops).toEqual([
    'drain matches drain, flush',
    'Disk.flush_rows matches flush',
  ]);
});

test('a function that is only passed on is never said to be called', async () => {
  const files = { 'a.py': `def run(later):\n    later(sync)\n${def('sync(items)')}` };
  const study = await open(files, serverSaying([{ path: 'a.py', line: 3 }]));
  expect((await from(study, 'a.py', 1)).stops).toEqual(['run chosen', '  sync mayCall run']);
});
