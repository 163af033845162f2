import { mkdirSync, readFileSync, renameSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { atTerminal } from '../cli/console';
import { mark, review, states, whereIs } from '../study/project';
import { contentsOf, copyOf, pathsIn, picture, remove, studied } from './studied';

/** Its journal is one file of four lines: a target, a reading, a card and an attempt. */
async function oneFile() {
  const made = await studied({ git: false });
  const [file] = pathsIn(made.project, '.peruse/journal');
  const text = made.project.read(file);
  return { ...made, file, text, lines: text.trimEnd().split('\n'), before: await picture(made.study) };
}

describe('a journal file', () => {
  it.each<[string, (text: string) => string | Uint8Array]>([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['a byte-order mark', (text) => `\uFEFF${text}`],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['blank lines', (text) => `\n${text.replaceAll('\n', '\n \n\n')}`],
    ['no final newline', (text) => text.trimEnd()],
    ['every line twice', (text) => text + text],
  ])('with %s counts every event once, and is left as it is', async (_, change) => {
    const { project, file, text, before } = await oneFile();
    project.write({ [file]: change(text) });
    const bytes = readFileSync(project.file(file));

    const study = await project.open();
    expect(await picture(study)).toEqual(before);
    await mark(study, 'src/a.py');
    expect(readFileSync(project.file(file))).toEqual(bytes);
  });

  it('torn at any byte keeps every whole line, and names the torn one', async () => {
    const { project, study, file } = await oneFile();
    await study.cards.add({ question: '为什么？' });
    const bytes = readFileSync(project.file(file));
    for (let end = bytes.lastIndexOf('\n', -2) + 2; end < bytes.length - 1; end += 2) {
      project.write({ [file]: bytes.subarray(0, end) });
      const { journal } = await project.open();
      expect([journal.log.size, journal.damage]).toEqual([
        5,
        [{ file, line: 6, cause: 'not complete JSON' }],
      ]);
    }
  });

  it('with conflict markers keeps both sides, and names each marker once', async () => {
    const { project, file, lines, before } = await oneFile();
    const [a, b, ...rest] = lines.filter(Boolean);
    project.write({
      [file]: ['<<<<<<< HEAD', a, b, '||||||| base', a, '=======', ...rest, '>>>>>>> x'].join('\n'),
    });
    const study = await project.open();
    await study.journal.refresh();
    const problems = [1, 4, 6, 10].map((line) => ({ file, line, cause: 'a merge conflict marker' }));
    expect(await picture(study)).toEqual({ ...before, problems });
  });

  it('beside a sync tool’s copies of it counts once', async () => {
    const { project, file, text, lines, before } = await oneFile();
    project.write({
      [file.replace('.jsonl', ' (conflicted copy).jsonl')]: text,
      [file.replace('.jsonl', '.sync-conflict-1.jsonl')]: `${lines[1]}\n`,
      [file.replace('journal/', 'journal/._')]: new Uint8Array([0, 5, 22, 7]),
    });
    expect(await picture(await project.open())).toEqual(before);
  });

  it('is no longer named once it has been mended or deleted', async () => {
    const { project, study } = await oneFile();
    const [torn, odd] = ['.peruse/journal/torn.jsonl', '.peruse/journal/odd.jsonl'];
    project.write({ [torn]: '{"v":1,' });
    mkdirSync(project.file(odd));
    await study.journal.refresh();
    expect(study.journal.damage.map(({ file }) => file)).toEqual([odd, torn]);

    project.write({ [torn]: '' });
    remove(project, odd);
    await study.journal.refresh();
    expect(study.journal.damage).toEqual([]);
  });
});

describe('a sync that is under way', () => {
  it.each([0, 1])('may deliver snapshot %i after its events', async (index) => {
    const { project, before, card } = await oneFile();
    const snapshot = project.file(pathsIn(project, '.peruse/snapshots')[index]);
    renameSync(snapshot, `${snapshot}.partial`);
    const study = await project.open();
    expect(await whereIs(study, card)).toBe('missing');
    expect((await picture(study)).events).toEqual(before.events);

    renameSync(`${snapshot}.partial`, snapshot);
    // As the editor's watcher does.
    study.changes.publish({ kind: 'snapshots' });
    expect(await picture(study)).toEqual(before);
  });

  it('may deliver a rating before its card, and an undo before what it undoes', async () => {
    const { project, study, file, card } = await oneFile();
    await study.ratings.undo((await review(study, card, 0, true)).savedRating);
    const late = copyOf(project);
    remove(late, file);
    const other = await late.open();

    for (const [index, line] of project.read(file).trimEnd().split('\n').reverse().entries()) {
      late.write({ [`.peruse/journal/${index}.jsonl`]: line });
      await other.journal.refresh();
      expect((await picture(other)).events).toHaveLength(index + 1);
    }
    expect(await picture(other)).toEqual(await picture(study));
    expect(other.cards.get(card).attempts).toHaveLength(1);
  });

  it('may bring work from a machine whose clock is a day behind', async () => {
    const { project, card } = await oneFile();
    project.setClock('2026-03-01T10:00:00+08:00');
    const behind = await project.open();
    await review(behind, card, 1, true);
    await behind.reading.unmark({
      source: await behind.sources.get('src/a.py'),
      range: { start: 3, end: 7 },
    });

    project.setClock('2026-03-02T11:00:00+08:00');
    const study = await project.open();
    expect(study.cards.get(card).attempts.map(({ score }) => score)).toEqual([2, 1]);
    expect((await states(study, 'src/a.py')).read).toBe('8-16');
  });
});

describe('events from a newer Peruse', () => {
  it.each([
    ['a later version', { v: 2, type: 'card' }],
    ['an unknown type', { type: 'hologram' }],
  ])('with %s are left alone, and the reader is told to update', async (_, change) => {
    const { project, lines, before } = await oneFile();
    const newer = JSON.stringify({ ...JSON.parse(lines[0]), id: 'newer-1', ...change });
    project.write({ '.peruse/journal/newer.jsonl': `${newer}\n` });
    const files = contentsOf(project, '.peruse/journal');

    const study = await project.open();
    expect(await picture(study)).toEqual(before);
    const { status, screen } = atTerminal(project, study, 'read src/a.py');
    expect(await status).toBe(0);
    expect(screen.text).toContain('Update Peruse');
    expect(contentsOf(project, '.peruse/journal')).toMatchObject(files);
  });

  it('with a field that is unknown here count in full', async () => {
    const { project, file, text, before } = await oneFile();
    project.write({ [file]: text.replaceAll('{"v":1,', '{"v":1,"mood":["calm"],') });
    const study = await project.open();
    expect({ ...(await picture(study)), events: [] }).toEqual({ ...before, events: [] });
    expect(study.journal.hasNewerEvents).toBe(false);
  });
});
