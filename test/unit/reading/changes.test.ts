import { describe, expect, it } from 'vitest';
import { formatRange } from '../../../src/core/text/line-range';
import { def } from '../plan/code';
import { change } from '../plan/reader';
import { answer, mark, passage, Project, review, states } from '../study/project';

const GUARD = '    if key is None:\n        raise KeyError(key)\n';
const LOAD = `def load(key):\n    entry = cache.get(key)\n${GUARD}    touch(entry)\n    return entry\n`;
const SAVE = '@traced\ndef save(key, value):\n    store.put(key, value)\n    store.flush()\n';
const TEXT = `import json\nimport threading\n\n${LOAD}\n${SAVE}`;

async function read(text = TEXT, path = 'a.py', ...range: [number?, number?]) {
  const project = new Project({ [path]: text });
  const study = await project.open();
  await mark(study, path, ...range);
  return {
    project,
    study,
    edit: (from: string, to = '') => change(project, study, path, (now) => now.replace(from, to)),
  };
}

describe('a deletion of read code', () => {
  it.each([
    ['a guard', GUARD, 6, 'load', 2],
    ['the last statement of a function', '    return entry\n', 8, 'load', 1],
    ['the last line of the file', '    store.flush()\n', 13, 'save', 1],
    ['a decorator', '@traced\n', 11, 'save', 1],
    ['an import', 'import json\n', 1, undefined, 1],
    ['a whole function', `${LOAD}\n`, 4, 'save', 6],
  ])(
    'such as %s is listed, and changes the line beside it until that is read again',
    async (_, gone, line, symbol, deleted) => {
      const { project, study, edit } = await read();
      edit(gone);
      expect((await states(study, 'a.py')).changed).toBe(String(line));
      expect(await study.changesSinceRead.inFile('a.py')).toMatchObject([
        { symbol, line, deleted, edited: [], ranges: [{ start: line, end: line }] },
      ]);
      await study.projections.save();
      expect((await states(await project.open(), 'a.py')).changed).toBe(String(line));

      expect(await mark(study, 'a.py', line)).toBeGreaterThan(0);
      const { lines } = await study.sources.get('a.py');
      expect(await states(study, 'a.py')).toMatchObject({ read: `1-${lines.length}`, changed: '' });
      expect(await study.changesSinceRead.inFile('a.py')).toEqual([]);
    },
  );

  it('is a change in a language with braces', async () => {
    const guard = '  if (!key) {\n    throw new Error("no key");\n  }\n';
    const { study, edit } = await read(`function load(key) {\n${guard}  return cache.get(key);\n}\n`, 'a.ts');
    edit(guard);
    expect((await states(study, 'a.ts')).changed).toBe('2');
  });

  it('is a change though the lines beside it were read in another version', async () => {
    const { study, edit } = await read(TEXT, 'a.py', 6, 7);
    edit('import json', '# Mine\nimport json');
    await mark(study, 'a.py', 9, 10);
    edit(GUARD);
    expect(await states(study, 'a.py')).toMatchObject({ read: '8', changed: '7' });
  });

  it('changes the line above where the one below was never read', async () => {
    const { study, edit } = await read(TEXT, 'a.py', 4, 7);
    edit(GUARD);
    expect(await states(study, 'a.py')).toMatchObject({ read: '4', changed: '5' });
  });

  it('is no change once the code is back', async () => {
    const { study, edit } = await read();
    edit(GUARD);
    edit('    touch', `${GUARD}    touch`);
    expect(await states(study, 'a.py')).toMatchObject({ read: '1-14', changed: '' });
  });
});

describe('no line changes by the deletion', () => {
  it('of code that was never read', async () => {
    const { study, edit } = await read(TEXT, 'a.py', 8, 9);
    edit(GUARD);
    expect(await states(study, 'a.py')).toMatchObject({ read: '6-7', changed: '' });
  });

  it('of a comment or a blank line', async () => {
    const { study, edit } = await read(TEXT.replace('    touch', '    # Keeps it warm.\n\n    touch'));
    edit('    # Keeps it warm.\n\n');
    expect(await states(study, 'a.py')).toMatchObject({ read: '1-14', changed: '' });
  });
});

describe('a comment at the end of a read line', () => {
  it('leaves it read while it is the reader’s own, as it grows', async () => {
    const { study, edit } = await read(TEXT, 'a.py', 4, 7);
    edit('touch(entry)', 'touch(entry)  # 为什么');
    await mark(study, 'a.py', 8, 9);
    edit('cache.get(key)', 'cache.get(key)  # may miss');
    edit('为什么', '为什么在这里？');
    expect(await states(study, 'a.py')).toMatchObject({ read: '4-9', changed: '' });
  });

  it('changes it when a commit brings it', async () => {
    const { project } = await read();
    project.commit('Warn', { 'a.py': TEXT.replace('touch(entry)', 'touch(entry)  # Not thread-safe') });
    expect((await states(await project.open(), 'a.py')).changed).toBe('8');
  });

  it('does not hide an edit of the code, nor make an unread line read', async () => {
    const { study, edit } = await read(TEXT, 'a.py', 4, 8);
    edit('touch(entry)', 'touch(entry).wait()  # mine');
    edit('return entry', 'return entry  # mine');
    expect(await states(study, 'a.py')).toMatchObject({ read: '4-7', changed: '8' });
  });
});

describe('a rating', () => {
  async function unread() {
    const project = new Project({ 'a.py': def('short', 10) + def('long', 55) });
    return { project, study: await project.open() };
  }

  it('of a new answer marks its lines as read, and its undo takes them back', async () => {
    const { study } = await unread();
    const { savedRating } = await answer(study, 'a.py', 1, 10);
    expect(await states(study, 'a.py')).toEqual({ read: '1-10', changed: '', explained: '1-10' });
    await study.ratings.undo(savedRating);
    expect(await states(study, 'a.py')).toEqual({ read: '', changed: '', explained: '' });
  });

  it('marks nothing without an answer, or on a passage too long for one', async () => {
    const { study } = await unread();
    const { card } = await answer(study, 'a.py', 1, 10, 0, '');
    await review(study, card.id, 2, true);
    await answer(study, 'a.py', 11, 65);
    expect((await states(study, 'a.py')).read).toBe('');
  });

  it('of each plain question on a long function explains all of it, part by part', async () => {
    const { study } = await unread();
    const long = await passage(study, 'a.py', 11, 65);
    const plain = async () =>
      (await study.asking.questions(long, 'en')).filter(({ kind }) => kind === 'explain');
    const parts = await plain();
    expect(parts.map(({ range }) => formatRange(range))).toEqual(
      (await study.asking.parts(long)).map(formatRange),
    );
    for (const [index, question] of parts.entries()) {
      expect((await plain())[0].key).toBe(parts[index].key);
      const prompt = await study.asking.put(long.source, question);
      await study.ratings.rate(prompt, { score: 2, answer: '' }, { facts: [] }, 'en');
    }
    expect(await states(study, 'a.py')).toEqual({ read: '11-65', changed: '', explained: '11-65' });
    expect(await plain()).toEqual([]);
  });
});
