import { expect, it } from 'vitest';
import { addNodeRunner } from '../experiments/runners';
import { Project } from '../study/project';
import { linesMarked, traceIt } from './trace-it';

/** `body` is the one test, which passes only if the recorder has changed nothing. */
async function callsOf(name: string, code: string, body: string) {
  const test = `import test from 'node:test';\nimport { deepEqual, rejects } from 'node:assert/strict';\nimport * as shop from './shop.mjs';\ntest('it', async () => {\n${body}\n});\n`;
  const { calls, ...rest } = await traceIt(
    new Project({ 'shop.mjs': code, 'shop.test.mjs': test }),
    'shop.mjs',
    name,
  );
  expect(rest).toEqual({});
  expect(calls.map(({ test, hasFailed }) => [test, hasFailed])).toEqual(
    calls.map(() => ['shop.test.mjs::it', undefined]),
  );
  return calls;
}

it('Vitest: a constructor and a method in TypeScript, with private fields and parameters of every form', async () => {
  const code = `class Base { constructor(readonly id: number) {} }
export class Cart extends Base {
  #items: string[] = []
  a = 0; b = 0; c = 0
  constructor(private limit: number) {
    super(1) // c
    this.a = limit // c
  }
  get #isFull() { return this.#items.length >= this.limit }
  add<T extends (x: number) => void>(this: Cart, { name, tags: [tag = 'new'] = [] }: Item, times = 1, ...rest: T[]): ((y: number) => void) | void {
    if (this.#isFull) throw new RangeError('full') // ab
    while (times--) // b
      this.#items.push(name + tag) // b
    return // b
  }
}
type Item = { name: string; tags?: string[] }
`;
  const project = new Project({
    'package.json': '{ "type": "module", "scripts": { "test": "vitest" } }',
    'cart.ts': code,
    'cart.test.ts': `import { describe, expect, it } from 'vitest'\nimport { Cart } from './cart'
describe('a cart', () => {
  it('fills', () => { const cart = new Cart(2); cart.add({ name: 'x' }, 2); expect(() => cart.add({ name: 'y' })).toThrow() })
})`,
  });
  await addNodeRunner(project, 'vitest');
  expect((await traceIt(project, 'cart.ts', 'add')).calls).toEqual([
    {
      test: 'cart.test.ts::a cart > fills',
      arguments: {
        this: 'Cart { #items: [], limit: 2, … }',
        name: "'x'",
        tag: "'new'",
        times: '2',
        rest: '[]',
      },
      lines: linesMarked(code, 'b'),
      counts: [1, 1, 2, 1],
      returned: 'undefined',
      changed: { this: "Cart { #items: ['xnew', 'xnew'], limit: 2, … }" },
      parts: {
        given: {
          this: expect.objectContaining({ parts: expect.objectContaining({ '.id': { text: '1' } }) }),
        },
        changed: { 'this.#items': { text: "['xnew', 'xnew']" } },
      },
    },
    expect.objectContaining({ lines: linesMarked(code, 'a'), counts: [1], raised: 'RangeError: full' }),
  ]);
  expect((await traceIt(project, 'cart.ts', 'Cart.constructor')).calls).toMatchObject([
    {
      arguments: { limit: '2' },
      lines: linesMarked(code, 'c'),
      returned: 'Cart { #items: [], id: 1, limit: 2, a: 2, b: 0, c: 0 }',
    },
  ]);
});

it('Jest: an arrow function that is an expression, under the file’s own directive', async () => {
  const project = new Project({
    'package.json': '{ "scripts": { "test": "jest" } }',
    'pair.js':
      "'use strict'\nexports.pair = (key, value) => ({\n  [key]: value, isStrict: (function () { return !this })(),\n})\n",
    'pair.test.js': `test('pairs', () => expect(require('./pair').pair('a', new Map([[1, new Set([new (class Box { #size = 2; get() { return this.#size } })()])]])).isStrict).toBe(true))`,
  });
  await addNodeRunner(project, 'jest');
  expect((await traceIt(project, 'pair.js', 'pair')).calls).toMatchObject([
    {
      test: 'pair.test.js::pairs',
      arguments: { key: "'a'", value: 'Map { 1 => Set { Box { #size: 2 } } }' },
      lines: [2, 3],
      returned: '{ a: Map { 1 => Set { Box { #size: 2 } } }, isStrict: true }',
    },
  ]);
});

it('follows async calls that take turns to what their promises come to, with what they captured', async () => {
  const code = `export function limiter(most) {
  let used = 0;
  return async function take(count) {
    await null; // ab
    if (count > most) // ab
      return Promise.reject(new Error('too many')); // a
    else used += count; // b
    return new Response(null, { status: 201 }); // b
  };
}
`;
  expect(
    await callsOf(
      'take',
      code,
      'const take = shop.limiter(3); await Promise.all([take(2), rejects(take(9))]);',
    ),
  ).toMatchObject([
    {
      captured: { most: '3', used: '0' },
      lines: linesMarked(code, 'b'),
      returned: 'Response { status: 201, headers: Headers {} }',
      changed: { used: '2' },
    },
    { arguments: { count: '9' }, lines: linesMarked(code, 'a'), raised: 'Error: too many' },
  ]);
});

it('names the run’s own folder for temporary files briefly', async () => {
  const body = "shop.size((await import('node:os')).tmpdir() + '/a.txt')";
  expect(await callsOf('size', 'export function size(path) {\n  return path.length\n}', body)).toMatchObject([
    { arguments: { path: "'$TMPDIR/a.txt'" } },
  ]);
});

it('says that a function which is not async gave a promise', async () => {
  const code = 'export const later = n => Promise.resolve(n).then((each) => {\n  return each + 1\n})';
  expect(await callsOf('later', code, 'deepEqual(await shop.later(1), 2)')).toMatchObject([
    { lines: [1, 2], returned: 'Promise { 2 }' },
  ]);
});

it('runs no code of a value, and cuts short one that is huge or holds itself', async () => {
  const [call] = await callsOf(
    'keep',
    'export function keep(sly, proxy, text, rows, ring) {return}',
    `const seen = [];
const sly = { size: 1, get lazy() { seen.push('get') }, toString() { seen.push('text') } };
const proxy = new Proxy({}, new Proxy({}, { get: (_, trap) => void seen.push(trap) }));
const ring = {}; ring.next = ring;
shop.keep(sly, proxy, 'x'.repeat(1e7), new Uint8Array(1e6), ring);
deepEqual(seen, []);`,
  );
  expect(call.arguments).toEqual({
    sly: '{ size: 1, toString: [Function toString], … }',
    proxy: 'Proxy {…}',
    text: expect.stringMatching(/^'x{237}…'$/),
    rows: expect.stringMatching(/^Uint8Array \[0, .{200,260}, … \+9999\d\d\]$/),
    ring: '{ next: {…} }',
  });
});

it('keeps apart the calls of a recursion, however many there are', async () => {
  const code =
    'export function fib(n) {\n  switch (n) {\n    case 0: case 1:\n      return n\n    default:\n      return fib(n - 1) + fib(n - 2)\n  }\n}';
  expect(await callsOf('fib', code, 'deepEqual(shop.fib(27), 196418)')).toMatchObject([
    { arguments: { n: '1' }, lines: [2, 3, 4], returned: '1' },
    { arguments: { n: '2' }, lines: [2, 5, 6], counts: [1, 1, 1], returned: '1' },
  ]);
});

it('gives what a generator yields, and no result for one that was closed', async () => {
  const code = 'export function* pages(n) {\n  yield n\n  yield\n  yield* [n]\n}';
  expect(await callsOf('pages', code, 'deepEqual([...shop.pages(7)], [7, undefined, 7])')).toMatchObject([
    { yielded: ['7', 'undefined', '...[7]'], returned: 'undefined' },
  ]);
  const [closed] = await callsOf('pages', code, 'const [first] = shop.pages(7)');
  expect(closed).toEqual({ ...closed, lines: [2], yielded: ['7'], returned: undefined });
});

it('shows the fields that a called method of another argument reads', async () => {
  const [call] = await callsOf(
    'resolve',
    'export const resolve = (context, name) => context.lookUp(name)',
    `class Base { a = 1; b = 1; c = 1; d = 1; defaults = { size: 3 }; table() { return this.defaults } }
shop.resolve(new (class Context extends Base { lookUp(name) { return this.table()[name] } })(), 'size');`,
  );
  expect(call.arguments.context).toBe('Context { defaults: { size: 3 }, … }');
});

it('keeps the fields and keys that the function names when a value is cut short', async () => {
  const [call] = await callsOf(
    'find',
    "export const find = (shelf, notes) => shelf.books.find((book) => book.title === notes.get('suffix'))",
    `const long = Array(9).fill('word '.repeat(20));
const book = { pages: long, index: long, blurb: long, title: 'The Long Way Round the Northern Coast' };
const notes = new Map(Array.from({ length: 50 }, (_, at) => [at, long])).set('suffix', 'y');
shop.find({ width: 1, labels: long, books: [book] }, notes);`,
  );
  expect(call.arguments).toEqual({
    shelf: expect.stringContaining("title: 'The Long Way Round the Northern Coast'"),
    notes: expect.stringContaining("'suffix' => 'y'"),
  });
});

it('gives the lines of a long statement that ran, and not those that it skipped', async () => {
  const code = `export function label(item, names) {
  const name = // ab
    item.name ?? // ab
    'none'; // b
  const kind = item.size // ab
    ? 'large' // a
    : 'small'; // b
  const all = names // ab
    .map((each) => { // ab
      return each + name; // a
    })
    .join(); // ab
  switch (kind) { // ab
    case 'large': // a
      return all; // a
    default: // b
      return kind; // b
  }
}
`;
  const body = `deepEqual([shop.label({ name: 'x', size: 1 }, ['a']), shop.label({}, [])], ['ax', 'small'])`;
  const paths = (await callsOf('label', code, body)).map(({ lines }) => lines);
  expect(paths).toHaveLength(2);
  expect(paths).toEqual(expect.arrayContaining([linesMarked(code, 'a'), linesMarked(code, 'b')]));
});
