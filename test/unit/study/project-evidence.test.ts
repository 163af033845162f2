import { describe, expect, it } from 'vitest';
import type { Study } from '../../../src/study/study';
import { passage, Project } from './project';

const send = (guard: string) =>
  `from .codec import pack\n\n\ndef send(frame, link):\n${guard}    data = pack(frame)\n    link.write(data)\n    link.flush()\n`;
const GUARD =
  '    if frame.hops > link.hop_limit:\n        raise LoopError("frame has gone round in circles")\n';
const test = (name: string, body: string) => `def ${name}():\n${body.replace(/^(?=.)/gm, '    ')}\n`;
const IMPORT = 'from wire.send import send\n\n';
const IDLE_TEST = test('test_send', 'link = Link()\nsend(Frame(), link)\nassert link.sent');
const FILES = {
  'wire/__init__.py': '',
  'wire/codec.py': 'def pack(frame):\n    return bytes(frame)\n',
  'wire/send.py': send(GUARD),
  'tests/test_wire.py': IMPORT + IDLE_TEST,
};

/** Each fact as `source path:line`, having checked that its text stands there. */
async function evidenceOn(project: Project, study: Study, path: string, start: number, end: number) {
  const lines = await passage(study, path, start, end);
  const [question] = await study.asking.questions(lines, 'en');
  const { facts } = await study.evidence.search({ ...lines, range: question.range }, question, 'en');
  for (const { text, line, path: other = path } of facts.filter(({ line }) => line)) {
    const there = project
      .read(other)
      .split('\n')
      .slice(line! - 1);
    text.split('\n').forEach((each, index) => expect(there[index]).toContain(each));
  }
  return facts.map(({ source, path: other = path, line }) => (line ? `${source} ${other}:${line}` : source));
}

async function onGuard(project: Project) {
  return evidenceOn(project, await project.open(), 'wire/send.py', 5, 6);
}

it('quotes first what a reader’s own question names, and says how much of it is left out', async () => {
  const long = `def pack(frame):\n${'    frame.step()\n'.repeat(39)}`;
  const study = await new Project({ ...FILES, 'wire/codec.py': long }).open();
  const lines = await passage(study, 'wire/send.py', 4, 9);
  const factsFor = async (question: string) => (await study.evidence.search(lines, { question }, 'en')).facts;
  const quoted = { path: 'wire/codec.py', line: 1, moreLines: 10 };
  expect((await factsFor('Does `pack` change the frame?'))[0]).toMatchObject(quoted);
  expect((await factsFor('pack 会改动帧吗？'))[0]).toMatchObject(quoted);
  expect(await factsFor('Why pack it?')).not.toContainEqual(expect.objectContaining(quoted));
});

it.each([
  ['CHANGES.md', '# Changes\n\n## [2.1](https://example.org/2.1)\n\n```sh\n# install\n```\n\n'],
  ['CHANGES.rst', 'Changes\n=======\n\n2.1\n---\n\n'],
])('names the heading of a paragraph in %s', async (path, head) => {
  const entry = '- Raise "frame has gone round in circles" from `send`, because a loop floods the link.\n';
  const study = await new Project({ ...FILES, [path]: head + entry }).open();
  const { facts } = await study.evidence.search(await passage(study, 'wire/send.py', 5, 6), {}, 'en');
  expect(facts.find(({ source }) => source === 'docs')?.label).toBe('The docs say, under “2.1”');
});

it.each([
  ['OSError', true],
  ['KeyboardInterrupt', false],
])('quotes the caller’s handler that would get a deleted one’s %s: %s', async (type, isQuoted) => {
  const project = new Project({
    'cache.py': `def fresh(entry, cache):\n    try:\n        return stamp(entry.path) == entry.stamp\n    except ${type}:\n        cache.remove(entry)\n        cache.save()\n`,
    'read.py':
      'from cache import fresh\n\ndef read(entry, cache):\n    try:\n        fresh(entry, cache)\n    except Exception:\n        return "failed"\n',
  });
  const facts = await evidenceOn(project, await project.open(), 'cache.py', 2, 6);
  expect(facts.includes('code read.py:6')).toBe(isQuoted);
});

it('asks about the selected lines before it asks about the whole override that holds them', async () => {
  const code = `class Base:
    def send(self, frame):
        return seal(frame)


class Link(Base):
    def send(self, frame):
        frame = super().send(frame)
        self.count += 1
        self.open()
        self.write(frame)
        self.flush()
        return frame
`;
  const study = await new Project({ 'link.py': code }).open();
  const lines = await passage(study, 'link.py', 11, 12);
  await study.evidence.search(lines, {}, 'en');
  const questions = await study.asking.questions(lines, 'en');
  expect(questions.slice(-2).map(({ topic }) => topic)).toEqual(['explain', 'across.replaced-method']);
});

it('quotes a README only for the code in its folder', async () => {
  const text = '`send` says "frame has gone round in circles", because a loop would flood the link.\n';
  const docsWith = async (path: string) =>
    (await onGuard(new Project({ ...FILES, [path]: text }))).filter((fact) => fact.startsWith('docs'));
  expect(await docsWith('wire/README.md')).toEqual(['docs wire/README.md:1']);
  expect(await docsWith('demo/README.md')).toEqual([]);
});

describe('a test is evidence', () => {
  it('from after its docstring, if only a part of it is quoted', async () => {
    const body = `"""It loops.\n${'More.\n'.repeat(40)}"""\nwith raises(LoopError, match="frame has gone round in circles"):\n    send(Frame(), Link())`;
    const project = new Project({ ...FILES, 'tests/test_wire.py': IMPORT + test('test_loop', body) });
    expect((await onGuard(project))[0]).toBe('test tests/test_wire.py:46');
  });

  it('from its call, if what it shares with the lines is far from what it expects', async () => {
    const body = `message = "frame has gone round in circles"\n${'prepare()\n'.repeat(30)}assert fails(lambda: send(Frame(99), Link()), message)`;
    const project = new Project({ ...FILES, 'tests/test_wire.py': IMPORT + test('test_loop', body) });
    expect(await onGuard(project)).toContain('test tests/test_wire.py:16');
  });

  it('not for merely calling the function', async () => {
    expect((await onGuard(new Project(FILES))).filter((fact) => fact.startsWith('test'))).toEqual([]);
  });

  it('first of all, if it expects the message of the lines', async () => {
    const pinning = test(
      'test_loop',
      'with raises(LoopError, match="frame has gone round in circles"):\n    send(Frame(9), Link())',
    );
    const project = new Project({ ...FILES, 'tests/test_wire.py': IMPORT + IDLE_TEST + pinning });
    expect((await onGuard(project))[0]).toBe('test tests/test_wire.py:7');
  });

  it('if the commit that wrote the lines added it, wherever it has moved since', async () => {
    const added = test(
      'test_far_frames_are_refused',
      'assert fails(lambda: send(Frame(99), Link(hop_limit=3)))',
    );
    const project = new Project({ ...FILES, 'wire/send.py': send('') });
    project.commit('Fix frames that circle for ever', {
      'wire/send.py': send(GUARD),
      'tests/test_wire.py': IMPORT + IDLE_TEST + added,
    });
    project.commit('Split the tests', {
      'tests/test_wire.py': IMPORT + IDLE_TEST,
      'tests/test_far.py': IMPORT + added,
    });
    expect((await onGuard(project)).slice(0, 2)).toEqual(['test tests/test_far.py:3', 'commit']);
  });

  it('not for sharing a line with the test that the commit added', async () => {
    const setUp = 'link = Link(hop_limit=3, window=Window(size=8))\n';
    const older = test('test_hop_limit_of_link', `${setUp}assert link.hop_limit`);
    const added = test('test_far_frames_are_refused', `${setUp}assert fails(lambda: send(Frame(99), link))`);
    const project = new Project({ ...FILES, 'wire/send.py': send(''), 'tests/test_send.py': IMPORT + older });
    project.commit('Fix frames that circle for ever', {
      'wire/send.py': send(GUARD),
      'tests/test_send.py': IMPORT + older + added,
    });
    const study = await project.open();
    const { facts } = await study.evidence.search(await passage(study, 'wire/send.py', 5, 6), {}, 'en');
    expect(facts.filter(({ source }) => source === 'test').map(({ line }) => line)).toEqual([6]);
  });
});

describe('the docs are evidence', () => {
  const withDocs = async (text: string) =>
    (await onGuard(new Project({ ...FILES, 'docs/links.md': `# Links\n\n${text}\n` }))).filter((fact) =>
      fact.startsWith('docs'),
    );

  it('where a paragraph is about what the lines name', async () => {
    const text =
      'Once a frame has passed more routers than `hop_limit`, `send` refuses it,\nbecause it would otherwise circle for ever.';
    expect(await withDocs(text)).toEqual(['docs docs/links.md:3']);
    const unnamed =
      'A frame past `hop_limit` is refused, as "frame has gone round in circles", because it never arrives.';
    expect(await withDocs(`## \`send(frame)\`\n\n${unnamed}`)).toEqual(['docs docs/links.md:5']);
    expect(await withDocs(`## \`relay(frame)\`\n\n${unnamed}`)).toEqual([]);
    expect(await withDocs(`\`\`\`\n${text}\n\`\`\``)).toEqual([]);
  });

  it('where the lines’ commit wrote a paragraph, and not where it moved one', async () => {
    const moved = '- Any callback can now decide by itself whether it wants to be given the long names.';
    const written = '- What has come too far is refused, so that nothing goes round and round for ever.';
    const log = (...entries: string[]) => `# Changes\n\n${entries.join('\n\n')}\n`;
    const rest = ['- One.', '- Two.', '- Three.'];
    const project = new Project({ ...FILES, 'wire/send.py': send(''), 'CHANGES.md': log(...rest, moved) });
    project.commit('Fix frames that circle for ever', {
      'wire/send.py': send(GUARD),
      'CHANGES.md': log(moved, ...rest, written),
    });
    expect((await onGuard(project)).filter((fact) => fact.startsWith('docs'))).toEqual([
      'docs CHANGES.md:11',
    ]);
  });

  it('not for merely naming the function', async () => {
    expect(
      await withDocs('Call `send` with anything that you would like the other side to be given.'),
    ).toEqual([]);
  });
});

it('quotes the one caller of a guard from another file, and no namesake of what it calls', async () => {
  const project = new Project({
    ...FILES,
    'wire/relay.py':
      'from .send import send\n\ndef relay(frame, link):\n    frame.hops += 1\n    send(frame, link)\n',
    'wire/mail.py': 'def send(letter):\n    post(letter)\n\ndef reply(letter):\n    send(letter)\n',
  });
  const facts = await onGuard(project);
  expect(facts).toContain('code wire/relay.py:3');
  expect(facts.join()).not.toContain('mail.py');
});

it('quotes the function whose result a check tests, before the one that it guards', async () => {
  const rule = (name: string) =>
    `def ${name}(frame):\n    for rule in frame.rules:\n        if rule.is_${name}:\n            return rule\n    return None\n`;
  const project = new Project({
    'wire/__init__.py': '',
    'wire/rules.py': rule('asked') + rule('denied'),
    'wire/send.py':
      'from .rules import asked, denied\n\n\ndef decide(frame):\n    deny = denied(frame)\n    if deny:\n        return deny\n    ask = asked(frame)\n    frame.log(ask)\n    return ask\n',
  });
  const facts = await evidenceOn(project, await project.open(), 'wire/send.py', 6, 7);
  expect(facts.filter((fact) => fact.includes('rules.py'))).toEqual([
    'code wire/rules.py:6',
    'code wire/rules.py:1',
  ]);
});

it('does not index the project for a file in a language that the index cannot help with', async () => {
  const study = await new Project({ ...FILES, 'wire/crc.rb': 'def crc(a)\n  a\nend\n' }).open();
  await study.evidence.search(await passage(study, 'wire/crc.rb', 1, 3), {}, 'en');
  expect(study.index.isBuilt).toBe(false);
});

describe('a question across functions', () => {
  const store = 'class Store:\n    def save(self, row):\n        check(row)\n        write(row)\n';
  const vault =
    'from store import Store\n\nclass Vault(Store):\n    def save(self, row):\n        write(seal(row))\n';
  const topicsOf = async (study: Study) =>
    (await study.asking.questions(await passage(study, 'vault.py', 4, 5), 'en')).map(({ topic }) => topic);

  it('does not hold up the first question, and leads once the index is built', async () => {
    const project = new Project({ 'store.py': store, 'vault.py': vault });
    const study = await project.open();
    expect(await topicsOf(study)).toEqual(['explain']);
    expect(study.index.isBuilt).toBe(false);
    await study.evidence.search(await passage(study, 'vault.py', 4, 5), {}, 'en');
    expect(await topicsOf(study)).toEqual(['across.replaced-method', 'explain']);
    expect(await evidenceOn(project, study, 'vault.py', 4, 5)).toEqual(['code store.py:2']);
  });

  it('is on all of a long function, if it is about the whole', async () => {
    const project = new Project({ 'store.py': store, 'vault.py': vault + '        audit(row)\n'.repeat(50) });
    const study = await project.open();
    await study.index.update();
    const questions = await study.asking.questions(await passage(study, 'vault.py', 4, 55), 'en');
    expect(questions.find(({ topic }) => topic === 'across.replaced-method')?.range).toEqual({
      start: 4,
      end: 55,
    });
  });

  it.each([
    [5, 'across.replaced-method'],
    [50, 'guard.early-return'],
  ])('with %i more lines, gives way only if no answer could explain them', async (lines, first) => {
    const code = vault.replace('        write', '        if row.is_sealed:\n            return\n$&');
    const project = new Project({
      'store.py': store,
      'vault.py': code + '        audit(row)\n'.repeat(lines),
    });
    const study = await project.open();
    await study.index.update();
    const [{ topic }] = await study.asking.questions(await passage(study, 'vault.py', 4, 7 + lines), 'en');
    expect(topic).toBe(first);
  });

  it('follows an edit of the other file, and is not asked again once it is a card', async () => {
    const project = new Project({ 'store.py': store, 'vault.py': vault });
    const study = await project.open();
    await study.index.update();
    project.write({ 'store.py': `import os\n\n${store}` });
    study.changes.publish({ kind: 'file', path: 'store.py', how: 'saved' });
    expect(await evidenceOn(project, study, 'vault.py', 4, 5)).toEqual(['code store.py:4']);

    const lines = await passage(study, 'vault.py', 4, 5);
    const [question] = await study.asking.questions(lines, 'en');
    await study.ratings.rate(
      await study.asking.put(lines.source, question),
      { score: 2, answer: 'It seals.' },
      question.evidence,
      'en',
    );
    expect(await topicsOf(study)).toEqual(['explain']);
    const later = await project.open();
    expect((await later.evidence.search(lines, question, 'en')).facts).toMatchObject([
      { path: 'store.py', line: 4 },
    ]);
  });
});
