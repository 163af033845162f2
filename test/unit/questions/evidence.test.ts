import { describe, expect, it } from 'vitest';
import { authorsOf, commitFact, type LineCommit } from '../../../src/core/history/commit-evidence';
import { evidenceFor } from '../../../src/core/questions/choose-questions';
import { stateMapsOf } from '../../../src/core/questions/state-map';
import { everyQuestion, open, symbolNamed, topicOf } from './asking';

const textsOf = ({ facts }) => facts.map(({ text }) => text);

async function factsOn(path: string, code: string, name: string) {
  const file = await open(path, code);
  return textsOf(evidenceFor(file, symbolNamed(file, name).range, undefined, 'en'));
}

it.each([
  ['    else:\n        raise Spent()\n    if res.ok:\n        return res\n', ['raise Spent()']],
  ['    if res.ok:\n        return res\n    return None\n', ['return None']],
])('quotes what surely follows the last retry (%#)', async (ending, quoted) => {
  const loop =
    'def fetch(url):\n    for attempt in range(3):\n        try:\n            res = get(url)\n            break\n        except OSError:\n            pause()\n';
  const file = await open('a.py', loop + ending);
  const { key, range } = (await everyQuestion('a.py', loop + ending)).find(
    (each) => topicOf(each) === 'retry.retry-after-error',
  )!;
  const { facts } = evidenceFor(file, range, key, 'en');
  expect(facts.filter(({ label }) => /after the loop/i.test(label)).map(({ text }) => text)).toEqual(quoted);
});

describe('documentation', () => {
  it('is quoted to the end of its paragraph', async () => {
    const doc = 'Next is only for middleware.\nIt runs the handlers that are left.';
    const code = `package a\n${doc.replace(/^/gm, '// ')}\n//\n// See the guide.\nfunc Next() {\n\trun()\n}\n`;
    expect(await factsOn('a.go', code, 'Next')).toEqual([doc]);
  });

  it('is quoted with the list that it introduces, and without its fields', async () => {
    const doc = 'Process the value:\n\n1. Cast it.\n2. Check that it is there.';
    const code = `def process(value):\n    """${doc.replaceAll('\n', '\n    ')}\n    :param value: What was typed.\n    """\n    return cast(value)\n`;
    expect(await factsOn('a.py', code, 'process')).toEqual([doc]);
  });
});

it("gives a function's later parts their own evidence, and not its summary and callers again", async () => {
  const file = await open(
    'a.py',
    'def send(a):\n    """Send it all."""\n    size = measure(a)\n    # Big ones go first. They are slow\n    # to pack.\n    if size > 9:\n        pack(a)\ndef main():\n    send(1)\n',
  );
  const factsOf = (start: number, end: number) => textsOf(evidenceFor(file, { start, end }, undefined, 'en'));
  expect(factsOf(1, 3)).toEqual(['send(1)', 'Send it all.']);
  expect(factsOf(4, 7)).toEqual(['Big ones go first. They are slow\nto pack.', 'size = measure(a)']);
});

it.each(['en', 'zh'] as const)(
  'never denies, in %s, that a quoted comment gives a reason',
  async (language) => {
    const file = await open('a.py', 'def send(a):\n    # The peer drops odd frames.\n    pad(a)\n');
    const { facts, experiment } = evidenceFor(file, { start: 1, end: 3 }, undefined, language);
    expect(facts).toMatchObject([{ text: 'The peer drops odd frames.' }]);
    expect(experiment).toMatch(/^(To check|想检验)/);
  },
);

describe('a member of an enum is not taken as set', () => {
  const setLines = async (path: string, code: string) =>
    stateMapsOf(await open(path, code)).flatMap(({ members }) =>
      members.flatMap(({ set }) => set.map(({ text }) => text)),
    );

  it('where a field, a key or a variable only shares its name', async () => {
    const code = [
      'package a',
      'type kind uint8',
      'const (\n\tstatic kind = iota\n\troot\n)',
      'type tree struct {\n\troot *node\n}',
      'func build() tree {\n\troot := new(node)\n\tuse(root)\n\treturn tree{root: root}\n}',
      'func first() tree {\n\treturn tree{root: nil}\n}',
      'func add(n *node) bool {\n\tn.kind = root\n\treturn n.kind == root\n}',
    ];
    expect(await setLines('a.go', code.join('\n'))).toEqual(['n.kind = root']);
  });

  it.each([
    [
      'a.py',
      'MOVES = {\n    Step.NEW: {Step.SENT, Step.LOST},\n}\nMOVES[Step.SENT] = Step.LOST\njob.step = Step.SENT\nuse(job.step == Step.NEW)\n',
    ],
    [
      'a.ts',
      'const moves = {\n  [Step.NEW]: Step.LOST,\n};\nconst open = [Step.NEW];\njob.step = Step.SENT\nuse(job.step == Step.NEW)\n',
    ],
    [
      'A.java',
      'class A { void f() {\nopen = EnumSet.of(Step.NEW, Step.LOST);\nuse(job.step == Step.NEW);\njob.step = Step.SENT\n; } }',
    ],
  ])('in a table of %s', async (path, code) => {
    expect(await setLines(path, code)).toEqual(['job.step = Step.SENT']);
  });
});

it.each([
  ['self.log.truncate()', 'error.undo-on-failure'],
  ['self.log.error("Lost.")', undefined],
  ['math.log(size)', 'error.undo-on-failure'],
])('takes a call for logging by its whole name: %s', async (call, topic) => {
  const code = `def save(self):\n    try:\n        write()\n    except OSError:\n        ${call}\n        raise\n`;
  expect((await everyQuestion('a.py', code)).map(topicOf)[0]).toBe(topic);
});

describe('a commit', () => {
  const line = 'if redirectTrailingSlash { return }';
  const commit = (subject: string, body = ''): LineCommit => ({
    ...{ hash: 'abcdef1234', day: '2026-01-02', path: 'router/tree.go', hasParent: true },
    ...{ subject, body, removed: '', added: line },
  });

  it.each([
    ['Cosmetic changes', '', false],
    ['Update tree.go (#812)', '', false],
    ['Refactor', 'Done here so that a retry never sees half a route.', true],
    ['Clean up the trailing slash redirect', '', true],
    ['Stop looping on empty paths', '', true],
  ])('with the subject "%s" and the body "%s" is evidence: %s', (subject, body, isEvidence) => {
    expect(authorsOf([line], [commit(subject, body)]).length > 0).toBe(isEvidence);
  });

  it('that squashes many is quoted with only the bullets about the lines', () => {
    const bullets = [
      'add tests',
      'fix lint',
      'no redirect for a lone slash',
      'update readme',
      'fix lint',
      'merge',
    ];
    const { text } = commitFact(
      commit('Rework routing (#9)', bullets.map((text) => `* ${text}`).join('\n\n')),
      'en',
    );
    expect(text).toBe('Rework routing (#9)\n\n* no redirect for a lone slash');
  });
});

it("does not take an object's method for the function that a bare name calls", async () => {
  const code =
    '/** The trap. */\nconst traps = {\n  /** Traps `in`. */\n  has(state) {\n    return true;\n  },\n};\nfunction peek(state) {\n  return has(state);\n}\n';
  expect(await factsOn('a.ts', code, 'peek')).toEqual([]);
});
