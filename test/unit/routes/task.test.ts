import { expect, test } from 'vitest';
import { termMatcher, termsOfTask } from '../../../src/core/routes/search-terms';
import { Project } from '../study/project';
import { def, route } from './outline';

const SHOP = {
  'shop/web.py': `from .orders import checkout\n${def('serve(items)', 'checkout(items)')}`,
  'shop/orders.py': [
    'from .cards import Card\n',
    def(
      'checkout(items)',
      '"""Charges the order, with its discount."""',
      'total(items)',
      'Card().charge(items)',
    ),
    def('total(items)', 'apply_discount(items)'),
    def('apply_discount(items)'),
    def('archive(items)'),
  ].join(''),
  'shop/cards.py': `class Card:\n${def('    charge(self, items)')}class GiftCard(Card):\n${def('    charge(self, items)')}`,
};

const find = async (files: Record<string, string>, words: string, limit?: number) =>
  route(await new Project(files, { git: false }).open(), { from: 'task', words }, limit);

test('a task starts at the function that does it, goes down its calls and overrides, and then up to its caller', async () => {
  expect(await find(SHOP, 'how discounts are charged')).toEqual({
    stops: [
      'checkout matches discounts, charged',
      '  total called checkout',
      '    apply_discount called total',
      '  Card.charge called checkout',
      '    GiftCard.charge overrides Card.charge',
      'serve leadsTo checkout',
    ],
    notes: [],
  });
});

test('the limit keeps the function that does most of the task, and records nothing', async () => {
  const study = await new Project(SHOP, { git: false }).open();
  const { stops } = await route(study, { from: 'task', words: 'charge discount' }, 1);
  expect(stops).toEqual(['checkout matches charge, discount']);
  expect(study.journal.log.size).toBe(0);
});

test('a route does not depend on the order of the files, or on the routes before it', async () => {
  const study = await new Project(Object.fromEntries(Object.entries(SHOP).reverse()), { git: false }).open();
  await study.routes.find({ from: 'nothing' });
  await study.routes.find({ from: 'task', words: 'archive' });
  expect(await route(study, { from: 'task', words: 'charge' })).toEqual(await find(SHOP, 'charge'));
});

test.each([
  ['routed', 'addRoute', ['rout']],
  ['envvar', 'ENV_VAR', ['~envvar', 'envvar']],
  ['tool call', 'toolcalls', ['toolcal', '~tool']],
  ['request', 'req', ['~request']],
  ['routing', 'Router', ['~rout']],
  ['times out', 'timeout', ['timeout', '~time']],
  ['how it works', 'how_it_works', []],
  ['检查权限', '先检查用户的权限', ['检查', '权限']],
])('the task "%s" finds in %s the terms %j', (task, token, terms) => {
  expect(termMatcher(termsOfTask(task))(token)).toEqual(terms);
});

test('the comment above a function is searched, in Chinese too', async () => {
  const files = {
    'a.go':
      'package a\n\n// 调用工具之前检查权限。\nfunc guard() {}\n\n// Frees the handle.\nfunc drop() {}\n',
  };
  expect((await find(files, '如何检查权限')).stops).toEqual(['guard matches 检查, 权限']);
  expect((await find(files, 'free')).stops).toEqual(['drop matches free']);
});

test('a task in Chinese finds code that is named in English', async () => {
  const files = { 'a.py': def('compress_context(items)') + def('call_tool(items)') + def('other(items)') };
  expect((await find(files, '上下文是怎样压缩的')).stops).toEqual([
    'compress_context matches 上下文 (context), 压缩 (compress)',
  ]);
});

test('a comment that speaks to a tool is not searched', async () => {
  const files = {
    'a.py': def('first(items)', 'send()  # type: ignore') + def('second(items)', '# Ignores blanks.'),
  };
  expect((await find(files, 'ignore')).stops).toEqual(['second matches ignore']);
});

test('a way through one class to its base does not go on to a sibling of that class', async () => {
  const kind = (name: string) => `class ${name}(Base):\n${def('    send_mail(self, items)')}`;
  const files = {
    'a.py': [
      `class Base:\n${def('    deliver(self, items)', 'self.send_mail(items)')}${def('    send_mail(self, items)')}`,
      kind('Slow'),
      kind('Fast') + def('    rush_mail(self, items)', 'self.deliver(items)'),
    ].join(''),
  };
  const study = await new Project(files, { git: false }).open();
  const line = files['a.py'].split('\n').findIndex((text) => text.includes('rush_mail')) + 1;
  for (const start of [
    { from: 'task', words: 'rush send mail' },
    { from: 'place', path: 'a.py', range: { start: line, end: line } },
  ] as const) {
    const below = (await route(study, start)).stops.filter((stop) => stop.startsWith(' '));
    expect(below.map((stop) => stop.trim().split(' ')[0])).toEqual([
      'Base.deliver',
      'Base.send_mail',
      'Fast.send_mail',
    ]);
  }
});

test('docs lend their words to the one function that they name', async () => {
  const files = {
    'a.py': def('sweep(items)') + def('run(items)'),
    'b.py': def('run(items)'),
    'docs/care.md': '# Garbage collection\n\nIt is done by `sweep`, after `run`.\n',
  };
  expect((await find(files, 'garbage')).stops).toEqual(['sweep documented docs/care.md']);
});

test('the name of a test decides between two functions that match alike', async () => {
  const files = {
    'a.py': def('first(items)', 'send()') + def('second(items)', 'send()'),
    'test_a.py': 'from a import second\ndef test_send_retries():\n    second([])\n',
  };
  expect(await find(files, 'send retries', 1)).toEqual({ stops: ['second matches send'], notes: [] });
});

test('functions that call each other are each a stop once', async () => {
  const files = {
    'a.py':
      def('parse_list(items)', 'parse_item(items)') +
      def('parse_item(items)', 'parse_list(items)') +
      def('load(items)', 'parse_item(items)'),
  };
  expect((await find(files, 'parse')).stops).toEqual([
    'parse_list matches parse',
    '  parse_item called parse_list',
    'load matches parse',
  ]);
});

test('words that match nothing and files that do not parse are noted', async () => {
  const { stops, notes } = await find(
    { ...SHOP, 'bad.go': 'package a\nfunc a() {{{{{{{{ if {\n' },
    'archive zebra 斑马还是缓存之间',
  );
  expect(stops).toEqual(['archive matches archive']);
  expect(notes).toEqual([
    'No function matches these words of the task: zebra, 缓存.',
    'Peruse knows no English for these words, and left them out: 斑马. If they matter, write them as the code would.',
    'The route may miss code, because these files could not be parsed from the line given: bad.go:2.',
  ]);
});

test.each([
  [SHOP, 'zebra', 'No function matches “zebra”.'],
  [SHOP, ' ?! ', 'No function matches'],
  [SHOP, '折扣', 'No function matches “折扣”. Only common programming words are translated'],
  [
    { ...SHOP, 'README.md': '商店' },
    '折扣',
    'No function matches “折扣”. Only common programming words are translated',
  ],
  [{ 'a.cs': 'int charge() {}\n' }, 'charge', 'This project has no function in Python'],
])('a task that gives no route is refused (%#)', async (files, words, message) => {
  await expect(find(files, words)).rejects.toThrow(message);
});
