import { describe, expect, it } from 'vitest';
import { evidenceFor } from '../../../src/core/questions/choose-questions';
import { callsIn } from '../../../src/core/questions/call-sites';
import { partsOf } from '../../../src/core/questions/split-into-parts';
import { recallQuestion } from '../../../src/core/questions/recall-question';
import { stateMapsOf } from '../../../src/core/questions/state-map';
import { isBlank } from '../../../src/core/text/lines';
import { formatRange, lengthOf, subtract } from '../../../src/core/text/line-range';
import { everyQuestion, FIXTURE_NAMES, fixtureText, open, symbolNamed, wholeOf } from './asking';

describe('a state map', () => {
  const mapped = async (path: string, text = fixtureText(path)): Promise<string[]> =>
    stateMapsOf(await open(path, text)).flatMap(({ type, members }) =>
      members.map(
        ({ name, set, tested }) =>
          `${type}.${name} set ${set.map((use) => use.within ?? '-').join() || 'nowhere'}, tested ${tested.map((use) => use.within).join() || 'nowhere'}`,
      ),
    );

  it('lists every declared member, used or not', async () => {
    expect(await mapped('courier.py')).toEqual([
      'Stage.WAITING set nowhere, tested nowhere',
      'Stage.LOADED set Courier.load, tested Courier.recall',
      'Stage.HANDED_OVER set Courier.load, tested nowhere',
      'Stage.DONE set Courier.recall, tested nowhere',
    ]);
  });

  it('covers an imported type, and counts an argument as set and a case as tested', async () => {
    const text =
      'def f(a):\n    mark(a, Step.SENT)\ndef g(a):\n    match a:\n        case Step.SENT | Step.LOST: use(Step.LOST.value)\n';
    expect(await mapped('a.py', text)).toEqual([
      'Step.SENT set f, tested g',
      'Step.LOST set nowhere, tested g',
    ]);
  });

  it.each([
    ['uploader.ts', 'Phase.Sending set Uploader.send, tested Uploader.send'],
    ['pool.go', 'Health.Broken set Pool.Watch, tested Pool.Take'],
    ['Turnstile.java', 'Mode.LOCKED set -, tested Turnstile.push'],
    ['journal.rs', 'Sync.Lost set nowhere, tested Journal.append'],
  ])('is drawn for %s', async (name, member) => {
    expect(await mapped(name)).toContain(member);
  });

  it.each([
    [
      'a.ts',
      "type Phase = 'idle' | 'busy' | 'lost';\nfunction f(a) { a.phase = 'busy'; }\nfunction g(a) { return a.phase === 'busy'; }\n",
    ],
    [
      'a.py',
      'Phase = Literal["idle", "busy", "lost"]\ndef f(a): a.phase = "busy"\ndef g(a): return a.phase == "busy"\n',
    ],
  ])('is drawn for a union of strings in %s', async (path, text) => {
    expect(await mapped(path, text)).toEqual([
      'Phase.idle set nowhere, tested nowhere',
      'Phase.busy set f, tested g',
      'Phase.lost set nowhere, tested nowhere',
    ]);
  });

  it('leaves out bit flags and a lone constant', async () => {
    expect(await mapped('a.py', 'use(Mode.READ | Mode.WRITE, Limits.SIZE)\n')).toEqual([]);
  });
});

describe('parts', () => {
  it.each(FIXTURE_NAMES)('of %s hold every line once, and none is too long', async (name) => {
    const file = await open(name, fixtureText(name));
    for (const limit of [1, 4, 15, 40]) {
      const parts = partsOf(file, wholeOf(file), limit);
      const left = subtract([wholeOf(file)], parts).flatMap(({ start, end }) =>
        file.lines.slice(start - 1, end),
      );
      expect(left.filter((line) => !isBlank(line))).toEqual([]);
      expect(
        parts.filter((part, index) => lengthOf(part) > limit || part.start <= (parts[index - 1]?.end ?? 0)),
      ).toEqual([]);
    }
  });

  it('keep a statement whole, and a comment with the code under it', async () => {
    const file = await open(
      'a.py',
      'def f():\n    a()\n    b()\n    # Why.\n    c(\n        1,\n    )\n    d()\n',
    );
    expect(partsOf(file, wholeOf(file), 5).map(formatRange)).toEqual(['1-3', '4-8']);
  });

  it('fall on blank lines in a language with no grammar', async () => {
    const file = await open('a.rb', 'a\nb\n\nc\nd\ne\nf\n');
    expect(partsOf(file, wholeOf(file), 5).map(formatRange)).toEqual(['1-2', '4-7']);
  });
});

describe('calls', () => {
  it('are placed at their names, and resolved only where the receiver settles it', async () => {
    const file = await open(
      'a.py',
      'class A:\n    def run(self, b):\n        self.step(b.step(), step())\n    def step(self): pass\ndef step(): pass\n',
    );
    const calls = callsIn(file, { start: 3, end: 3 }).map(({ line, column, target }) => [
      line,
      column,
      target?.qualifiedName,
    ]);
    expect(calls).toEqual([
      [3, 13, 'A.step'],
      [3, 20, undefined],
      [3, 28, 'step'],
    ]);
  });

  it.each([
    ['a.go', 'package a\nfunc (p *P) A() { p.B() }\nfunc (p *P) B() {}\n', 3],
    ['A.java', 'class A {\n  void a() { b(1); }\n  void b() {}\n  void b(int n) {}\n}\n', 4],
    ['a.rs', 'impl P {\n  fn a() { Self::b() }\n  fn b() {}\n}\n', 3],
  ])('reach a method of the same type in %s', async (path, text, line) => {
    expect(callsIn(await open(path, text), { start: 2, end: 2 })[0]?.target?.range.start).toBe(line);
  });
});

it.each([
  [1, 2],
  [9, 32],
])('a question on the last branch of cases with %i lines each starts at line %i', async (count, start) => {
  const arms = ['if', 'elif', 'elif'].map(
    (word, at) => `    ${word} isinstance(block, Kind${at}):\n${'        show(wrap(block))\n'.repeat(count)}`,
  );
  const asked = await everyQuestion(
    'a.py',
    `def f(block):\n${arms.join('')}    else:\n        skip(block)\n`,
  );
  expect(asked.find(({ topic }) => topic === 'dispatch.list-of-cases')?.range.start).toBe(start);
});

describe('closed-book recall', () => {
  it('is checked against the branches and effects in order, also at review time', async () => {
    const file = await open('courier.py', fixtureText('courier.py'));
    const symbol = symbolNamed(file, 'quote');
    const { key, evidence } = recallQuestion(file, symbol, 'steps', 'en');
    expect(evidence.facts.map(({ label }) => label)).toEqual([
      'Branch',
      'Result',
      'Handler',
      'Fails',
      'Effect',
      'Result',
    ]);
    expect(evidenceFor(file, symbol.range, key, 'en')).toEqual(evidence);
  });

  it('counts a conditional expression as a branch', async () => {
    const file = await open('a.py', 'def f(a):\n    size = 1 if a else 2\n    return size\n');
    const { facts } = recallQuestion(file, symbolNamed(file, 'f'), 'steps', 'en').evidence;
    expect(facts.map(({ label }) => label)).toEqual(['Branch', 'Result']);
  });

  it('has a key for each mode, and gives nothing of the body away', async () => {
    const file = await open('courier.py', fixtureText('courier.py'));
    const [steps, rewrite] = (['steps', 'rewrite'] as const).map((mode) =>
      recallQuestion(file, symbolNamed(file, 'quote'), mode, 'en'),
    );
    expect([steps?.key, rewrite?.key]).toEqual([
      expect.stringMatching(/^recall:steps/),
      expect.stringMatching(/^recall:rewrite/),
    ]);
    expect(`${steps?.text} ${rewrite?.text}`.match(/`.*?`/g)).toEqual(['`Courier.quote`', '`Courier.quote`']);
  });
});
