import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { WordList } from '../../../src/core/questions/code/words';
import { NAMES, PROSE } from '../../../src/core/questions/topics/lexicon';

it.each([
  ['tries', 'MAX_TRIES', true],
  ['tries', 'range(maxTries)', true],
  ['tries', 'countries', false],
  ['ratio', 'generation', false],
  ['io error', 'BlockingIOError', true],
  ['to avoid/prevent', 'Locked, to\nprevent a race.', true],
  ["so … can't", "so that the last reader can't see it", true],
  ["so … can't", "so one two three four five six seven eight can't", false],
  ['因为', '先关闭，因为要改名', true],
])('the entry "%s" in "%s": %s', (entry, text, isFound) => {
  expect(new WordList(entry).isIn(text)).toBe(isFound);
});

it('tells the whole text from its start and its end, and finds where an entry begins', () => {
  const words = new WordList('lock | so that');
  const places = (text: string) => [words.is(text), words.starts(text), words.ends(text)];
  expect(['_lock', 'lockFile', 'self.file_lock'].map(places)).toEqual([
    [true, true, true],
    [false, true, false],
    [false, false, true],
  ]);
  expect(words.offsetIn('Wait (a bit), so that it ends')).toBe(14);
});

it('has no list in the lexicon that nothing uses', () => {
  const folder = join(__dirname, '../../../src/core');
  const source = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join();
  const lists = Object.entries({ NAMES, PROSE }).flatMap(([group, lists]) =>
    Object.keys(lists).map((name) => `${group}.${name}`),
  );
  expect(lists.filter((name) => !new RegExp(`${name}\\b`).test(source))).toEqual([]);
});
