import { expect, test } from 'vitest';
import { tourOf } from '../../../src/core/routes/tour';
import { formatRange } from '../../../src/core/text/line-range';
import { Project } from '../study/project';
import { def } from './outline';

const CODE = `A = 1\nB = 2\n\n${def('run(items)', 'save(items)')}${def('save(items)', '# CT1.2')}`;
const FILES = { 'src/a.py': CODE, 'slow.txt': `${'a'.repeat(50)}!\n` };

async function read(project: Project, tour: object | string | Buffer, limit?: number) {
  const bytes = Buffer.isBuffer(tour)
    ? tour
    : Buffer.from(typeof tour === 'string' ? tour : JSON.stringify(tour));
  const { stops, notes } = await (
    await project.open()
  ).routes.find({ from: 'tour', name: 'x.tour', bytes }, { limit });
  return {
    stops: stops.map(({ path, range, reason }) =>
      `${path}:${formatRange(range)} ${reason.about ?? ''}`.trim(),
    ),
    notes: notes.map(({ message }) => message),
  };
}

const plain = () => new Project(FILES, { git: false });
const at = (line: number, character: number) => ({ line, character });

test.each([
  [{ line: 6, title: 'Run', description: '## It\nstarts.' }, '4-8 Run: It starts.'],
  [{ line: 1 }, '1-2'],
  [{ pattern: '^[^\\S\\n]*def save' }, '10-14'],
  [{ line: 6, pattern: 'def save' }, '4-8'],
  [{ selection: { start: at(5, 3), end: at(7, 1) } }, '5-6'],
  [{ line: null, selection: { start: at(14, 1), end: at(99, 5) } }, '14-15'],
  [{ file: '.\\src\\a.py' }, '1-15'],
  [{ line: 2, contents: CODE.slice(CODE.indexOf('def run')) }, '4-8'],
])('the step %j is at %s', async (step, place) => {
  const tour = { title: 'T', steps: [{ file: 'src/a.py', ...step }] };
  expect(await read(plain(), tour)).toEqual({ stops: [`src/a.py:${place}`], notes: [] });
});

test('steps in one function share it out, and a marker in a comment places a step', async () => {
  const steps = [{ line: 7 }, {}, { line: 5 }].map((step) => ({ file: 'src/a.py', ...step }));
  expect((await read(plain(), { title: '1 - Start', steps })).stops).toEqual([
    'src/a.py:7-8',
    'src/a.py:10-14',
    'src/a.py:4-6',
  ]);
  expect((await read(plain(), { title: 'T', steps }, 1)).notes).toEqual([
    'The route is cut to 1 stops, which leaves out 2 more.',
  ]);
});

test('each dead step is noted, and the rest works', async () => {
  const steps = [
    { description: 'Welcome' },
    { file: 'gone.py', line: 1 },
    { file: 'src/a.py', line: 99 },
    { file: 'src/a.py', pattern: 'nowhere' },
    { file: 'src/a.py', pattern: '(' },
    { file: 'slow.txt', pattern: '^(a+)+$' },
    { file: '../other.py', line: 1 },
    { file: 'src/a.py', line: 'two' },
    { directory: 'src' },
    { uri: 'untitled:a' },
    { file: 'src/a.py', line: 4 },
  ];
  expect(await read(plain(), { title: 'T', ref: 'v9', steps })).toEqual({
    stops: ['src/a.py:4-8'],
    notes: [
      'The tour was made for “v9”, which this repository lacks, so its lines may have moved.',
      'Step 2 is left out, because gone.py is missing, empty or not text.',
      'Step 3 is left out, because src/a.py has no line 99.',
      'Step 4 is left out, because its pattern finds nothing in src/a.py.',
      'Step 5 is left out, because its pattern finds nothing in src/a.py.',
      'Step 6 is left out, because its pattern finds nothing in slow.txt.',
      'Step 7 is left out, because ../other.py is outside the project.',
      'Step 8 is left out, because its “line” is not as CodeTour writes it.',
      'These steps are left out, because they point at no code in a file: 1, 9, 10.',
    ],
  });
});

test('the lines of a tour of an earlier commit are followed to today', async () => {
  const project = new Project(FILES);
  project.git('tag', 'v1');
  project.commit('Change', { 'src/a.py': CODE.slice(CODE.indexOf('def run')) });
  const steps = [11, 1].map((line) => ({ file: 'src/a.py', line }));
  expect(await read(project, { title: 'T', ref: 'v1', steps })).toEqual({
    stops: ['src/a.py:7-11'],
    notes: ['Step 2 is left out, because its code is no longer in src/a.py.'],
  });
});

test('a byte-order mark, CRLF and UTF-16 change nothing', async () => {
  const text = JSON.stringify(
    { title: 'T', steps: [{ file: 'src/a.py', line: 4, description: '入口' }] },
    null,
    2,
  );
  const windows = `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  for (const bytes of [
    Buffer.from(windows),
    Buffer.from(windows, 'utf16le'),
    Buffer.from(windows, 'utf16le').swap16(),
  ])
    expect((await read(plain(), bytes)).stops).toEqual(['src/a.py:4-8 入口']);
});

test.each([
  ['{ "title": ', 'x.tour is not a CodeTour file, because it is not valid JSON'],
  ['[]', 'x.tour is not a CodeTour file, which has a “title” and a list of “steps”.'],
  [Buffer.from([0x7b, 0xc8, 0x7d]), 'x.tour is not UTF-8 or UTF-16 text.'],
  [{ title: 'T', steps: [{ description: 'Hello' }] }, 'No step of x.tour points at code'],
  [{ title: 'T', steps: [{ file: 'b.py' }] }, 'No step of x.tour fits this project’s files.'],
])('a tour that gives no route is refused (%#)', async (tour, message) => {
  await expect(read(plain(), tour)).rejects.toThrow(message);
});

test('an exported route reads back the same', async () => {
  const study = await plain().open();
  const { stops } = await study.routes.find({ from: 'place', path: 'src/a.py', range: { start: 6, end: 8 } });
  const bytes = Buffer.from(
    tourOf(
      'T',
      stops.map((stop) => ({ ...stop, description: `Read \`${stop.symbol}\`` })),
    ),
  );
  expect(stops.map(({ depth }) => depth)).toEqual([0, 1]);
  expect((await study.routes.find({ from: 'tour', name: 'x.tour', bytes })).stops).toEqual(
    stops.map((stop) => ({ ...stop, reason: { kind: 'tourStep', about: `Read \`${stop.symbol}\`` } })),
  );
});
