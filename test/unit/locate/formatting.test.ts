import { readFileSync } from 'node:fs';
import { format } from 'prettier';
import { describe, expect, it } from 'vitest';
import { align } from '../../../src/core/locate/align';
import { locate } from '../../../src/core/locate/locate';
import { projectMarks } from '../../../src/core/locate/project-marks';
import { isBlank, splitLines } from '../../../src/core/text/lines';
import { hasLine } from '../../../src/core/text/line-range';
import { checkCard, checkMarks, parsed } from './drawing';

/** The state of a card on all of one text, and whether all of the other is read. */
async function compare(
  path: string,
  old: string,
  now: string,
): Promise<{ state: string; notRead: string[] }> {
  const [before, after] = [splitLines(old), splitLines(now)];
  const alignment = align(await parsed(path, before), await parsed(path, after));
  const all = { start: 1, end: before.length };
  const { read } = projectMarks(alignment, [all]);
  return {
    state: locate(alignment, all).state,
    notRead: after.filter((line, at) => !isBlank(line) && !read.some((range) => hasLine(range, at + 1))),
  };
}

const FORMATTING: [what: string, path: string, one: string, other: string][] = [
  ['spaces', 'a.py', 'total=price*count', 'total = price * count'],
  ['quotes', 'a.py', `say('it\\'s', 'fine')`, `say("it's", "fine")`],
  ['a wrapped call', 'a.py', 'send(message, to)', 'send(\n    message,\n    to,\n)'],
  ['a wrapped value', 'a.py', 'name = given or default', 'name = (\n    given\n    or default\n)'],
  ['a wrapped condition', 'a.py', 'if a >= b and c:\n    go()', 'if (\n    a >= b\n    and c\n):\n    go()'],
  [
    'a wrapped end of a block',
    'a.py',
    'if a:\n    b = first\nsend(c)',
    'if a:\n    b = (\n        first\n    )\nsend(\n    c\n)',
  ],
  ['a wrapped import', 'a.py', 'from os import path', 'from os import (\n    path,\n)'],
  ['wrapped targets', 'a.py', 'head, rest = split(x)', '(\n    head,\n    rest,\n) = split(x)'],
  ['a backslash', 'a.py', 'total = first + \\\n    second', 'total = first + second'],
  ['a wrapped comment', 'a.py', '# Reads the file\n# once only.', '# Reads the\n# file once only.'],
  ['a docstring', 'a.py', 'def f():\n    """One.\n\n    Two.\n    """', 'def f():\n  """One.\n\n  Two."""'],
  [
    'the width of the indent',
    'a.py',
    'def f():\n    if a:\n        b()\n    c()',
    'def f():\n  if a:\n    b()\n  c()',
  ],
  ['semicolons and arrows', 'a.ts', 'const f = x => x + 1', 'const f = (x) => x + 1;'],
  ['clarifying parentheses', 'a.ts', 'ok = a && b || c', 'ok = (a && b) || c;'],
  ['quoted keys', 'a.ts', `use({ 'mode': 1 })`, 'use({ mode: 1 });'],
  ['a union', 'a.ts', `type A = 'x' | 'y'`, 'type A =\n  | "x"\n  | "y";'],
  ['wrapped markup', 'a.tsx', 'const a = <b>hi</b>', 'const a = (\n  <b>\n    hi\n  </b>\n);'],
  ['code in a template', 'a.ts', "say(`a ${f('x')} b`)", 'say(`a ${f(\n  "x",\n)} b`);'],
  ['the place of a brace', 'a.c', 'int f(void) {\n  return 1;\n}', 'int f(void)\n{\n\treturn 1;\n}'],
  ['the indent of a list', 'a.yml', 'steps:\n- build\n- test', 'steps:\n  - build\n  - test'],
  ['a wrapped paragraph', 'a.md', "It's read once,\nand then kept.", "It's read\nonce, and then kept."],
];

const MEANING: typeof FORMATTING = [
  ['a space in a string', 'a.py', 'join("a b", parts)', 'join("a  b", parts)'],
  ['the indent in a long string', 'a.py', 'text = """\n  one\n"""', 'text = """\n    one\n"""'],
  ['the indent in a template', 'a.ts', 'const text = `\n  one\n`', 'const text = `\n    one\n`'],
  ['a space in a pattern', 'a.ts', 'text.split(/a b/)', 'text.split(/ab/)'],
  ['a space between words', 'a.py', 'value = not able', 'value = notable'],
  ['parentheses that group', 'a.py', 'total = (a + b) * c', 'total = a + b * c'],
  ['parentheses after a minus', 'a.ts', 'total = a - (b + c)', 'total = a - b + c'],
  ['parentheses before a member', 'a.ts', 'size = (await list).length', 'size = await list.length'],
  ['parentheses that call', 'a.py', 'result = build()', 'result = build'],
  ['a tuple as one argument', 'a.py', 'append((a, b))', 'append(a, b)'],
  ['a tuple of one', 'a.py', 'names = (name,)', 'names = (name)'],
  ['a bare tuple', 'a.py', 'names = name', 'names = name,'],
  ['a comma between strings', 'a.py', 'show(\n    "one"\n    "two"\n)', 'show(\n    "one",\n    "two"\n)'],
  ['quotes in a shell', 'a.sh', `echo '$HOME'`, 'echo "$HOME"'],
  ['quotes in C', 'a.c', `put('a');`, 'put("a");'],
  ['the depth of a key', 'a.yml', 'build:\n  cache: true', 'build:\ncache: true'],
];

describe('formatting', () => {
  it.each(FORMATTING)('includes %s', async (_, path, one, other) => {
    expect(await compare(path, one, other)).toEqual({ state: 'same', notRead: [] });
    expect(await compare(path, other, one)).toEqual({ state: 'same', notRead: [] });
  });

  it.each(FORMATTING)('includes %s, beside an edit', async (_, path, one, other) => {
    const notRead = ['limit(20)'];
    expect(await compare(path, `limit(1)\n\n${one}`, `limit(20)\n\n${other}`)).toMatchObject({ notRead });
    expect(await compare(path, `limit(1)\n\n${other}`, `limit(20)\n\n${one}`)).toMatchObject({ notRead });
  });

  it.each(MEANING)('does not include %s', async (_, path, one, other) => {
    for (const { state, notRead } of [await compare(path, one, other), await compare(path, other, one)]) {
      expect(state).toBe('changed');
      expect(notRead).not.toEqual([]);
    }
  });

  it.each(['src/core/text/line-range.ts', 'src/core/text/line-delta.ts', 'eslint.config.mjs'])(
    'includes all that Prettier does to %s',
    async (path) => {
      const text = readFileSync(path, 'utf8');
      const narrow = await format(text, { filepath: path, printWidth: 40, tabWidth: 4, semi: false });
      expect(await compare(path, text, narrow)).toEqual({ state: 'same', notRead: [] });
      expect(await compare(path, narrow, text)).toEqual({ state: 'same', notRead: [] });
    },
  );

  it('keeps a card on one argument when the call is joined', () =>
    checkCard('a.py', ' |send(\n=|    message,\n |    to,\n |)', '=|send(message, to)'));
});

describe('indentation in Python', () => {
  const outside = `
    =|def close(link):
    =|    if link.open:
    =|        link.flush()
    =|    # Always last.
    ~|    link.release(force=True,
    ~|                 wait=False)`;
  const inside = outside.replace(/\|( +(#|link.release|wait))/g, '|    $1');

  it('changes a statement that goes into an if', () => checkMarks('a.py', outside, inside));

  it('changes a statement that leaves an if', () => checkMarks('a.py', inside, outside));

  it('changes only that statement when the whole file is re-indented too', () =>
    checkMarks(
      'a.py',
      outside,
      inside.replace(/\|( +)/g, (_, indent: string) => `|${' '.repeat(indent.length / 2)}`),
    ));

  it('means nothing in a language with braces', () =>
    checkMarks('a.ts', '=|release(link);', ' |if (link.open) {\n=|  release(link);\n |}'));
});
