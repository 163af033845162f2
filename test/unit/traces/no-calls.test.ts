import { expect, it } from 'vitest';
import { tryIt } from '../experiments/try-it';
import { passage, Project } from '../study/project';
import { traceIt } from './trace-it';

const CODE = 'exports.half = (n) => n / 2;\nexports.never = () => new Promise(() => {});\n';
const test = (body: string): string => `require('node:test')('it', async () => {\n${body}\n});\n`;
const shop = (body: string, more = {}): Project =>
  new Project({ 'shop.js': CODE, 'shop.test.js': test(body), ...more });

it('runs the whole suite only if the tests near the function do not call it', async () => {
  const far = { 'far.test.js': test("require('./shop')['ha' + 'lf'](4)") };
  const testsOf = async (body: string) => {
    const ran = new Set<string | undefined>();
    const { calls } = await traceIt(shop(body, far), 'shop.js', 'half', {
      onProgress: ({ test }) => ran.add(test),
    });
    return [calls[0].test, ran.has('far.test.js::it')];
  };
  expect(await testsOf("require('./shop').half(400)")).toEqual(['shop.test.js::it', false]);
  expect(await testsOf('')).toEqual(['far.test.js::it', true]);
});

it('takes tests whose names begin with the file’s for near, if none has just that name', async () => {
  const calling = test("require('./shop')['ha' + 'lf'](4)");
  const project = new Project({ 'shop.js': CODE, 'shop_sums.test.js': calling, 'shopper.test.js': calling });
  const ran = new Set<string | undefined>();
  await traceIt(project, 'shop.js', 'half', { onProgress: ({ test }) => ran.add(test) });
  expect([...ran]).toEqual([undefined, 'shop_sums.test.js::it']);
});

it('runs first the tests that an experiment saw in the function', async () => {
  const project = shop('', {
    'far.test.js': test("require('assert').equal(require('./shop')['ha' + 'lf'](4), 2)"),
  });
  await tryIt(project, 'shop.js', 'n / 2', 'n');
  const ran = new Set<string | undefined>();
  await traceIt(project, 'shop.js', 'half', { onProgress: ({ test }) => ran.add(test) });
  expect([...ran]).toEqual([undefined, 'far.test.js::it']);
});

it('gives first a call that runs the lines from which the reader came', async () => {
  const code = 'exports.half = (n) => {\n  if (n < 0)\n    return 0;\n  n /= 2;\n  return n;\n};\n';
  const project = shop("require('./shop').half(4); require('./shop').half(-1000)", { 'shop.js': code });
  const study = await project.open();
  const firstFrom = async (line: number) => {
    const trace = await study.traces.prepare(await passage(study, 'shop.js', line));
    const options = { signal: new AbortController().signal, timeLimitSeconds: 200 };
    return (await study.traces.run(trace, options)).calls[0].returned;
  };
  expect([await firstFrom(2), await firstFrom(3)]).toEqual(['2', '0']);
});

it('takes a call from a failing test if there is no other, and says so', async () => {
  const { calls } = await traceIt(shop("require('./shop').half(4); throw new Error()"), 'shop.js', 'half');
  expect(calls).toMatchObject([{ returned: '2', hasFailed: true }]);
});

it.each([
  ['unreached', 'half', "require('./shop')"],
  ['neverLoaded', 'half', ''],
  ['neverEnded', 'never', "require('./shop').never()"],
  ['failsAnyway', 'half', "require('./missing')"],
  ['failsWhenTraced', 'half', "eval(String(require('./shop').half))(4)"],
])('says %s where there is no call', async (cause, name, body) => {
  expect(await traceIt(shop(body), 'shop.js', name)).toMatchObject({ calls: [], cause });
});

it('stops a test that hangs, at the time limit or when it is cancelled', async () => {
  const project = shop('for (;;);');
  expect(await traceIt(project, 'shop.js', 'half', { timeLimitSeconds: 1 })).toMatchObject({
    cause: 'tooSlow',
  });
  const cancel = new AbortController();
  const onProgress = ({ stage }: { stage: string }) =>
    stage !== 'copying' && setImmediate(() => cancel.abort());
  await expect(traceIt(project, 'shop.js', 'half', { signal: cancel.signal, onProgress })).rejects.toThrow(
    /abort/,
  );
});

it('refuses another language, a class and a function with no statements, before it looks for tests', async () => {
  const project = new Project({
    'a.go': 'package a\n\nfunc Half(n int) int { return n / 2 }\n',
    'a.py': 'class Shop:\n    def close(self):\n        """Closes."""\n',
  });
  await expect(traceIt(project, 'a.go', 'Half')).rejects.toThrow('a.go is none of these');
  await expect(traceIt(project, 'a.py', 'Shop')).rejects.toThrow('not in one function');
  await expect(traceIt(project, 'a.py', 'close')).rejects.toThrow('has no statements');
});
