import { describe, expect, it } from 'vitest';
import { questionsFor } from '../../../src/core/questions/choose-questions';
import { CHAINS } from './chains';
import { NEW_READER, open, symbolNamed, topicOf, wholeOf } from './asking';

const SWALLOWS = 'try { g(a); } catch (e) { return null; }';

async function topicsOf(path: string, text: string, name: string): Promise<string[]> {
  const file = await open(path, text);
  return questionsFor(file, symbolNamed(file, name).range, NEW_READER).map(topicOf);
}

describe('a long chain', () => {
  it.each(CHAINS)('of $name is asked about, and each question is short', async ({ path, links, textOf }) => {
    const file = await open(path, textOf(Math.ceil(links / 4)));
    const lengths = questionsFor(file, wholeOf(file), NEW_READER).map(({ text }) => text.length);
    expect(lengths.length).toBeGreaterThan(0);
    expect(Math.max(...lengths)).toBeLessThan(400);
  });

  it.each([
    [
      'elif',
      'a.py',
      'def f(a):\n',
      (n: number) => `  ${n ? 'elif' : 'if'} a == "k${n}":\n    g(h(${n}))\n`,
      '',
    ],
    ['separate ifs', 'a.py', 'def f(a):\n', (n: number) => `  if a == "k${n}":\n    g(h(${n}))\n`, ''],
    [
      'else if',
      'a.ts',
      'function f(a) {\n',
      (n: number) => `${n ? 'else ' : ''}if (a === "k${n}") g(h(${n}));\n`,
      '}',
    ],
  ])('of %s has all its arms counted', async (_, path, head, arm, tail) => {
    const file = await open(path, head + Array.from({ length: 400 }, (_, n) => arm(n)).join('') + tail);
    expect(questionsFor(file, wholeOf(file), NEW_READER)[0].text).toContain('398');
  });
});

describe('past a limit', () => {
  it.each([
    ['a sum', (depth: number) => `a${' + a'.repeat(depth)}`],
    ['a condition', (depth: number) => `a${' && a'.repeat(depth)}`],
    ['brackets', (depth: number) => `${'('.repeat(depth)}a${')'.repeat(depth)}`],
    ['negations', (depth: number) => `${'!'.repeat(depth)}a`],
  ])('of depth in %s, a function gets only the plain question, and its neighbour all', async (_, nested) => {
    const text = (depth: number) =>
      `function f(a) {\nif (${nested(depth)}) h();\n${SWALLOWS}\n}\nfunction next(a) { ${SWALLOWS} }`;
    expect(await topicsOf('a.ts', text(900), 'f')).toContainEqual(expect.stringMatching(/^error\./));
    expect(await topicsOf('a.ts', text(20_000), 'f')).toEqual(['explain']);
    expect(await topicsOf('a.ts', text(1100), 'next')).toContainEqual(expect.stringMatching(/^error\./));
  });

  it('of length, a selection gets only the plain question, and a part of it all', async () => {
    const file = await open('a.ts', `function f(a) {\n${SWALLOWS}${'\n'.repeat(20_000)}}`);
    expect(questionsFor(file, wholeOf(file), NEW_READER).map(topicOf)).toEqual(['explain']);
    expect(questionsFor(file, { start: 1, end: 20_000 }, NEW_READER)[0].kind).toBe('error');
  });
});
