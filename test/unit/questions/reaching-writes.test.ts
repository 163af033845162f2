import { expect, it } from 'vitest';
import { evidenceFor } from '../../../src/core/questions/choose-questions';
import { quoteWritesAndTests } from '../../../src/core/questions/evidence/quotations';
import { everyQuestion, open } from './asking';

/** The lines that end in `reaches` are quoted for the name that `use` is given, and no others. */
const CASES: Record<string, Record<string, string>> = {
  'a.py': {
    'the last of a run': 'x = 1\nx = 2\nx = 3 # reaches\nuse(x)\nx = 4',
    'one that may be skipped': 'x = 1 # reaches\nif a:\n  x = 2 # reaches\nuse(x)',
    'an update and what it builds on': 'x = 1 # reaches\nx += 2 # reaches\nuse(x)',
    'no other arm': 'x = 1 # reaches\nif a:\n  x = 2\nelif b:\n  x = 3\nelse:\n  use(x)',
    'none that every arm replaces':
      'x = 1\nif a:\n  x = 2 # reaches\nelif b:\n  raise E\nelse:\n  x = 3 # reaches\nuse(x)',
    'none before a return': 'x = 1 # reaches\nif a:\n  x = 2\n  return x\nuse(x)',
    'none that its own arm replaces': 'if a:\n  x = 1\n  x = 2 # reaches\nuse(x)',
    'the turn before': 'while a:\n  use(x)\n  if b:\n    x = 1\n    break\n  x = 2 # reaches',
    'no earlier turn if each sets it': 'while a:\n  x = 1 # reaches\n  use(x)\n  x = 2',
    'one before a break': 'while a:\n  if b:\n    x = 1 # reaches\n    break\n  x = 2 # reaches\nuse(x)',
    'none before a loop over it': 'x = 1\nfor x in a:\n  use(x)',
    'none before an unpacking': 'x = 1\na, x = b\nuse(x)',
    'one before a write into it': 'x = {} # reaches\nx[a] = 1\nb[x] = 2\nuse(x)',
    'those that an error interrupts': 'try:\n  x = 1 # reaches\n  x = a() # reaches\nexcept E:\n  use(x)',
    'a try and its handler': 'x = 1\ntry:\n  x = a() # reaches\nexcept E:\n  x = 2 # reaches\nuse(x)',
    'one in a with': 'x = 1\nwith a:\n  x = 2 # reaches\nuse(x)',
    "no inner function's own": 'def g():\n  x = 1\ndef h():\n  nonlocal x\n  x = 2 # reaches\nuse(x)\nx = 3',
  },
  'a.ts': {
    'none of an inner block': 'let x = 1; // reaches\nif (a) {\nlet x = 2;\nx = 3;\n}\nuse(x);',
    'one without braces': 'let x = 1; // reaches\nif (a) x = 2; // reaches\nuse(x);',
    'one in a callback': 'let x = 1; // reaches\nlater = () => {\nx = 2; // reaches\n};\nlater();\nuse(x);',
    'every case':
      'let x = 1;\nswitch (a) {\ncase 1:\nx = 2; // reaches\nbreak;\ndefault:\nx = 3; // reaches\n}\nuse(x);',
  },
  'a.go': {
    "an if's own": 'x := a()\nif b, x := c(); b {\nuse(x)\n}',
    'none of an earlier if': 'x := a() // reaches\nif x := c(); b {\nd()\n}\nuse(x)',
    'no other case': 'x := 1 // reaches\nswitch a {\ncase 1:\nx = 2\ncase 2:\nuse(x)\n}',
  },
  'a.c': {
    'no other case': 'int x = 1; // reaches\nswitch (a) {\ncase 1:\nx = 2;\nbreak;\ncase 2:\nuse(x);\n}',
    'none before a goto': 'int x = 1; // reaches\nif (a) {\nx = 2;\ngoto out;\n}\nuse(x);\nout:\nb();',
    'both ends of a for': 'x = 1;\nfor (x = a; // reaches\nx;\nx = b) // reaches\nuse(x);',
  },
  'A.java': { 'the last of a run': 'int x = 1;\nif (a) {\nx = 2; // reaches\nuse(x);\n}' },
  'a.rs': { 'the last let': 'let x = 1;\nlet x = 2; // reaches\nuse_it(x);\nlet x = 3;' },
};

const HEADS: Record<string, string> = {
  'a.ts': 'function f()',
  'a.go': 'package a\nfunc f()',
  'a.c': 'void f()',
  'A.java': 'class A { void f()',
  'a.rs': 'fn f()',
};

async function check(path: string, text: string) {
  const file = await open(path, text);
  const [call, name] = /(?<=use(?:_it)?)\((.*?)\)/.exec(text)!;
  const from = text.lastIndexOf(call);
  const quoted = quoteWritesAndTests(file, name, { from, to: from + call.length });
  expect(quoted.flatMap(({ label, line }) => (label === 'set' ? line : [])).sort((a, b) => a - b)).toEqual(
    file.lines.flatMap((line, at) => (line.endsWith('reaches') ? at + 1 : [])),
  );
}

for (const [path, cases] of Object.entries(CASES))
  it.each(Object.entries(cases))(`in ${path}, of the assignments it quotes %s`, (_, body) =>
    check(
      path,
      path in HEADS
        ? `${HEADS[path]} {\n${body}\n}${path === 'A.java' ? '}' : ''}\n`
        : `def f():\n${body.replace(/^/gm, '  ')}\n`,
    ),
  );

it.each([
  ['an earlier call', ' # reaches', ' # reaches', 'use(self.x)'],
  ['nowhere else, if it was just set', '', '', 'self.x = 3 # reaches\n    use(self.x)'],
  ['a call since it was set', '', ' # reaches', 'self.x = 3 # reaches\n    self.g()\n    use(self.x)'],
])("a field's value can come from %s", (_, first, second, body) =>
  check(
    'a.py',
    `class A:\n  def __init__(self):\n    self.x = 1${first}\n  def g(self):\n    self.x = 2${second}\n  def f(self):\n    ${body}\n`,
  ),
);

const setIn = ({ facts }) => facts.flatMap(({ label, text }) => (label === 'Set here' ? text : []));

it('gives a question the assignment just before its check', async () => {
  const code = `def pick(self, given):
    size = given.get(self.name)
    if size is None:
        size = from_shell()
    if size is None:
        size = from_file()
        if isinstance(size, str) and self.count != 1:
            size = self.split(size)
    return size
`;
  const asked = (await everyQuestion('a.py', code)).filter(({ range }) => range.start === 7);
  expect(new Set(asked.flatMap(({ evidence }) => setIn(evidence)))).toEqual(new Set(['size = from_file()']));
});

it('gives a part of a function no assignment that leaves before it', async () => {
  const file = await open('a.py', 'def f(a):\n  x = 1\n  if a:\n    x = 2\n    return x\n  if x:\n    g()\n');
  expect(setIn(evidenceFor(file, { start: 6, end: 7 }, undefined, 'en'))).toEqual(['x = 1']);
});
