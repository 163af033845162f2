import { cpSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { root } from '../../../scripts/folders';
import { describeResult } from '../../../src/core/experiments/wording';
import { passage, Project } from '../study/project';
import { addVenv } from './runners';
import { tryIt } from './try-it';

const SHOP = `import functools

LIMIT = 10


def share(total, count):
    if count == 0:
        return 0
    if count < 0:
        raise ValueError(count)
    return total // count


def count_down(left):
    while left > 0:
        left -= 1
    return left


@functools.lru_cache
def rate():
    return 3


def unused():
    return 1
`;
const GUARD = '    if count == 0:\n        return 0\n';
const DIVIDES = 'self.assertEqual(shop.share(6, 2), 3)';

/** A project with these unittest tests, by their names, and a Python that has no pytest. */
async function shop(tests: Record<string, string>, files: Record<string, string> = {}) {
  const methods = Object.entries(tests).map(
    ([name, body]) => `    def test_${name}(self):\n${body.replace(/^/gm, '        ')}\n`,
  );
  const header = 'import os, subprocess, sys, unittest\nimport shop\n\nclass T(unittest.TestCase):\n';
  const project = new Project(
    { 'shop.py': SHOP, 'test_shop.py': header + methods.join('\n'), ...files },
    { git: false },
  );
  await addVenv(project, { withPytest: false });
  return project;
}

const namesIn = ({ failures }: { failures: { test: string }[] }) =>
  failures.map(({ test }) => test.replace(/.*::test_/, ''));

describe('broke', () => {
  it('quotes a failing statement to its end', async () => {
    const project = await shop({ long: 'self.assertEqual(\n    shop.share(6, 2),\n    3,\n)\nprint()' });
    const { failures } = await tryIt(project, 'shop.py', 'total // count', 'total * count');
    expect(failures[0].code).toMatch(/share\(6, 2\),\n +3,\n +\)$/);
  });

  it('puts an assertion before a crash, and a narrow test before a wide one', async () => {
    const project = await shop({
      crash: 'shop.share(6, 0) + 1',
      wide: 'shop.count_down(2)\nself.assertEqual(shop.share(6, 0), 0)',
      narrow: 'self.assertEqual(shop.share(6, 0), 0)',
      divides: DIVIDES,
      old: 'self.fail(shop.share(6, 0))',
    });
    const result = await tryIt(project, 'shop.py', 'return 0', 'return None');
    expect(result).toMatchObject({ outcome: 'broke', failed: 3, reached: 3 });
    expect(namesIn(result)).toEqual(['narrow', 'wide', 'crash']);
  });

  it.each([
    [
      'a line that runs at import',
      { a: 'self.assertEqual(shop.LIMIT, 10)' },
      'LIMIT = 10',
      'LIMIT = 11',
      'a',
    ],
    [
      'a call that another test has memoised',
      { a: 'shop.rate()', b: 'self.assertEqual(shop.rate(), 3)' },
      'return 3',
      'return 4',
      'b',
    ],
    [
      'a test that needs the one before it',
      { a: 'sys.kept = shop.rate()', b: 'self.assertEqual(sys.kept, 3)' },
      'return 3',
      'return 4',
      'b',
    ],
    [
      'a process with an environment of its own',
      {
        a: 'subprocess.run([sys.executable, "-c", "import shop; assert shop.rate() == 3"], env={}, check=True)',
      },
      'return 3',
      'return 4',
      'a',
    ],
    [
      'a test that the probes fail',
      {
        a: DIVIDES,
        b: 'import inspect\nself.assertTrue(inspect.getsource(shop.rate).endswith("rate():\\n    return 3\\n"))',
      },
      'return 3',
      'return 4',
      'b',
    ],
    [
      'a test that takes its process with it',
      { a: 'shop.rate() == 3 or os._exit(1)' },
      'return 3',
      'return 4',
      'a',
    ],
  ])('is found through %s', async (_, tests, piece, replacement, failing) => {
    const result = await tryIt(await shop(tests), 'shop.py', piece, replacement);
    expect([result.outcome, ...namesIn(result)]).toEqual(['broke', failing]);
  });

  it('is found by a test that was written since the last run', async () => {
    const project = await shop({ divides: DIVIDES });
    expect((await tryIt(project, 'shop.py', GUARD, '')).outcome).toBe('unnoticed');
    project.write({ 'test_more.py': project.read('test_shop.py').replace('(6, 2), 3', '(6, 0), 0') });
    expect((await tryIt(project, 'shop.py', GUARD, '')).failures).toMatchObject([{ path: 'test_more.py' }]);
  });

  it('is not undone by what the changed code did to the copy', async () => {
    const test =
      'open("data.txt").close()\nself.assertFalse(os.path.exists("left"))\nif shop.rate() != 3:\n    os.rename("data.txt", "left")\n    self.fail()';
    expect(
      (await tryIt(await shop({ test }, { 'data.txt': '' }), 'shop.py', 'return 3', 'return 4')).outcome,
    ).toBe('broke');
  });

  it('is found in a file that is not Unicode and has Windows line ends', async () => {
    const project = await shop({ a: 'self.assertEqual(shop.name(1), "\\u4e2d\\u6587")' });
    const text = '# coding: gbk\r\ndef name(a):\r\n    if a: return "中文"\r\n';
    project.write({ 'shop.py': iconv.encode(text, 'gbk') });
    const study = await project.open();
    study.encodings.state('shop.py', 'gbk');
    await study.reading.mark(await passage(study, 'shop.py'));
    expect(await tryIt(project, 'shop.py', 'if a', 'if not a')).toMatchObject({
      outcome: 'broke',
      reached: 1,
    });
  });
});

it('unnoticed says how many tests ran the lines, which lines none ran, and what was not counted', async () => {
  const project = await shop({
    divides: DIVIDES,
    other: 'pass',
    old: 'self.fail()',
    off: 'self.skipTest("")',
  });
  expect(describeResult(await tryIt(project, 'shop.py', GUARD, ''), 'en')).toEqual({
    title: 'Not all of it was tested',
    sentences: [
      '1 test ran a statement that the change touches.',
      'But no test runs line 8, so what the change does there is untested.',
      'The whole suite passed with the change: 2 tests.',
      'Not counted: 2 tests skipped, flaky or failing anyway.',
    ],
  });
});

it('the probes pass through a project’s import hook, which asks who imports', async () => {
  const script =
    'import builtins; real = builtins.__import__; builtins.__import__ = lambda n, g=None, *a: (g and g["__name__"], real(n, g, *a))[1]; import shop';
  const imports = `import subprocess, sys; subprocess.run([sys.executable, "-c", '${script}'], check=True)`;
  const project = await shop({ divides: DIVIDES, imports });
  expect(await tryIt(project, 'shop.py', GUARD, '')).toMatchObject({
    outcome: 'unnoticed',
    linesNotRun: [8],
  });
});

it('unreached is for a line, a function or a file that no test runs', async () => {
  const project = await shop({ divides: DIVIDES }, { 'alone.py': 'def f():\n    return 1\n' });
  for (const [path, piece] of [
    ['shop.py', 'ValueError(count)'],
    ['shop.py', 'unused():\n    return 1'],
    ['alone.py', '1'],
  ])
    expect(await tryIt(project, path, piece, `${piece} or 2`)).toMatchObject({
      outcome: 'unreached',
      reached: 0,
      ran: 1,
    });
});

it('lines are not said to be unreached if the probes failed a test before it came to them', async () => {
  const test = 'self.assertEqual(shop.share.__code__.co_names, ("ValueError",))\nshop.share(6, 2)';
  const result = await tryIt(await shop({ test, other: 'pass' }), 'shop.py', GUARD, '');
  expect(result).toMatchObject({ outcome: 'unnoticed', isReachUnknown: true });
});

it('quotes the body of a `with` that failed', async () => {
  const project = await shop({ a: 'with self.assertRaises(ValueError):\n    shop.share(6, -1)\npass' });
  const { failures } = await tryIt(project, 'shop.py', 'count < 0', 'False');
  expect(failures[0].code).toMatch(/ValueError\):\n +shop\.share\(6, -1\)$/);
});

it('timeout names the test that no longer ends', async () => {
  const result = await tryIt(
    await shop({ a: DIVIDES, b: 'shop.count_down(2)' }),
    'shop.py',
    'left -= 1',
    'pass',
  );
  expect([result.outcome, ...namesIn(result)]).toEqual(['timeout', 'b']);
  expect(result.failures[0]).toMatchObject({ path: 'test_shop.py', line: 8 });
});

describe('invalid', () => {
  const causeOf = async (project: Project, piece = GUARD, replacement = '', options = {}) => {
    const result = await tryIt(project, 'shop.py', piece, replacement, options);
    return [result.outcome, result.cause, ...namesIn(result)].join(' ');
  };

  it('a change that does not compile', async () => {
    const result = await tryIt(await shop({ divides: DIVIDES }), 'shop.py', 'count == 0', 'count ==');
    expect(result).toMatchObject({
      cause: 'doesNotBuild',
      failures: [{ message: expect.stringContaining('SyntaxError') }],
    });
  });

  it('lines that only failing tests run', async () => {
    expect(await causeOf(await shop({ old: 'self.fail(shop.share(6, 0))', other: 'pass' }))).toBe(
      'invalid failsAnyway old',
    );
  });

  it('a file of tests that does not load, which might have run the lines', async () => {
    const project = await shop({ other: 'pass' }, { 'test_more.py': 'import not_installed\n' });
    expect(await causeOf(project)).toBe('invalid failsAnyway test_more.py');
  });

  it('a suite that dies before its end', async () => {
    expect(await causeOf(await shop({ a: DIVIDES, b: 'os._exit(0)', c: 'shop.share(6, 0)' }))).toBe(
      'invalid failsAnyway b',
    );
  });

  it('no tests', async () => {
    expect(await causeOf(await shop({}, { 'test_shop.py': '' }))).toBe('invalid noTests');
  });

  it('tests that load the working tree by its path', async () => {
    const project = await shop({});
    const load = `import runpy, shop, unittest\nclass T(unittest.TestCase):\n    def test_a(self):\n        shop.share(6, 2)\n        runpy.run_path(${JSON.stringify(project.file('shop.py'))})["share"](6, 0)\n`;
    project.write({ 'test_shop.py': load });
    expect(await causeOf(project)).toBe('invalid otherCopyLoaded');
  });

  it.each(['.x', '.x.', '.xx', '.xx.x.', 'x.'])(
    'is never broke for a test that passes and fails in turns of %s',
    async (turns) => {
      const flaky = `shop.share(6, 2)\nwith open(os.path.join(os.environ["TMPDIR"], "turn"), "a") as turn:\n    turn.write("1")\n    self.assertEqual("${turns}"[(turn.tell() - 1) % ${turns.length}], ".")`;
      expect(await causeOf(await shop({ divides: DIVIDES, flaky }))).toMatch(
        /^(invalid flaky flaky|unnoticed )$/,
      );
    },
  );

  it('a test that hangs, or floods its output, without the change', async () => {
    expect(
      await causeOf(await shop({ hangs: 'while True: pass' }), GUARD, '', { timeLimitSeconds: 1 }),
    ).toMatch(/^invalid tooSlow/);
    expect(await causeOf(await shop({ floods: 'while True: print("x" * 100000)' }))).toBe(
      'invalid flooded floods',
    );
  });
});

it('settles the first question on the sample’s `lease` with a bare Python', async () => {
  const project = new Project({}, { git: false });
  cpSync(join(root, 'sample'), project.root, { recursive: true });
  await addVenv(project, { withPytest: false });
  const study = await project.open();
  const source = await study.sources.get('jobqueue/broker.py');
  const line = source.lines.findIndex((text) => text.includes('def lease(')) + 1;
  const [{ change }] = await study.asking.questions(await study.asking.around(source, line), 'en');
  const experiment = await study.experiments.prepare(source, change!);
  const result = await study.experiments.run(experiment, {
    signal: new AbortController().signal,
    timeLimitSeconds: 200,
  });
  expect(result).toMatchObject({
    outcome: 'broke',
    failures: expect.arrayContaining([expect.objectContaining({ path: 'tests/test_broker.py' })]),
  });
});
