import { readFileSync, utimesSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { answer, linkedPlaces, mark, Project, review, states } from '../study/project';
import { CODE, contentsOf, moved, NOTE, pathsIn, picture, remove, studied, timesIn } from './studied';

describe('two windows and a terminal on one folder', () => {
  it('each see the work of the others, from the very first write', async () => {
    const project = new Project({ 'src/a.py': CODE });
    const writers = [await project.open(), await project.open(), await project.open()];
    await Promise.all(
      writers.map(async (study, n) => {
        await mark(study, 'src/a.py', 10 * n + 1, 10 * n + 4);
        await answer(study, 'src/a.py', 10 * n + 1, 10 * n + 2, 2, `Answer ${n}.`);
      }),
    );
    const whole = await picture(await project.open());
    expect(whole.lines).toEqual({ read: '1-4 11-14 21-24', explained: '1-2 11-12 21-22', changed: '' });
    for (const [n, study] of writers.entries()) {
      await study.journal.refresh();
      expect(await picture(study)).toEqual(whole);
      expect(timesIn(project.read(NOTE), `Answer ${n}.`)).toBe(1);
    }
    expect(timesIn(`\n${project.read(NOTE)}`, '\n# ')).toBe(1);
  });

  it('count a due card once, though the second has not looked at the journal since', async () => {
    const { project, study, card } = await studied();
    project.setClock('2026-03-03T10:00:00+08:00');
    const other = await project.open();
    const modes = [
      (await review(study, card, 2)).savedRating.mode,
      (await review(other, card, 2)).savedRating.mode,
    ];
    expect(modes).toEqual(['counted', 'practice']);
  });

  it('look at the files of active writers before a write, and at old ones only on a refresh', async () => {
    const project = new Project({ 'src/a.py': CODE }, { git: false });
    const [old, active] = [await project.open(), await project.open()];
    const track = ({ journal }: typeof old, path: string) =>
      journal.record({ type: 'track', kind: 'file', path });
    await track(old, 'first');
    utimesSync(project.file(pathsIn(project, '.peruse/journal')[0]), 0, 0);
    await track(active, 'second');
    const study = await project.open();
    const tracked = () =>
      study.journal.log.all().flatMap((event) => (event.type === 'track' ? event.path : []));

    await track(old, 'synced');
    await track(active, 'recent');
    await track(study, 'own');
    expect(tracked()).toEqual(['first', 'second', 'recent', 'own']);
    await study.journal.refresh();
    expect(tracked()).toContain('synced');
  });

  it('undo only their own reading', async () => {
    const { project, study } = await studied();
    await mark(await project.open(), 'src/a.py', 23, 26);
    await study.journal.refresh();
    await study.reading.undoLast();
    expect((await states(await project.open(), 'src/a.py')).read).toBe('3-11 23-26');
  });
});

describe('a project that moves', () => {
  it('to another path keeps its marks, its cards and the links in its notes', async () => {
    const { project, study } = await studied();
    const before = await picture(study);
    const elsewhere = moved(project);
    const reopened = await elsewhere.open();
    expect(await picture(reopened)).toEqual(before);
    expect(JSON.stringify(contentsOf(elsewhere, '.peruse'))).not.toContain(
      project.root.split(/[\\/]/).at(-1),
    );

    expect((await linkedPlaces(elsewhere, reopened, NOTE))[0]).toMatchObject({
      range: { start: 13, end: 16 },
    });
  });

  it('to a system with other line ends, for its code and its journal alike, shows nothing as changed', async () => {
    const { project, study } = await studied();
    const before = await picture(study);
    const elsewhere = moved(project);
    for (const path of ['src/a.py', NOTE, '.peruse/id', ...pathsIn(elsewhere, '.peruse/journal')])
      elsewhere.write({ [path]: elsewhere.read(path).replaceAll('\n', '\r\n') });
    expect(await picture(await elsewhere.open())).toEqual(before);
  });
});

describe('a note on disk', () => {
  it.each<[string, (note: string) => string]>([
    ['has CRLF', (note) => note.replaceAll('\n', '\r\n')],
    ['has a byte-order mark', (note) => `\uFEFF${note}`],
    ['was reworded, and lost its last newline', (note) => `${note.replace('First', 'Better')}My own end`],
  ])('that %s keeps every byte, and gets the entry once', async (_, change) => {
    const { project, study } = await studied({ git: false });
    const own = change(project.read(NOTE));
    project.write({ [NOTE]: own });
    await answer(study, 'src/a.py', 23, 26, 2, 'Second answer.');

    const note = project.read(NOTE);
    expect(note.slice(0, own.length)).toBe(own);
    expect(timesIn(note, 'Second answer.')).toBe(1);
    expect(timesIn(note, '\r\n')).toBe(own.includes('\r\n') ? timesIn(note, '\n') : 0);
  });

  it('that was deleted starts again, without the old entries', async () => {
    const { project, study } = await studied({ git: false });
    remove(project, '.peruse/notes');
    await answer(study, 'src/a.py', 23, 26, 2, 'Second answer.');
    expect(['First answer.', 'Second answer.'].map((text) => timesIn(project.read(NOTE), text))).toEqual([
      0, 1,
    ]);
  });

  it('whose encoding is not known is left alone, and the rating is safe', async () => {
    const { project, study } = await studied({ git: false });
    const own = Buffer.from('# Mon résumé\n', 'latin1');
    project.write({ [NOTE]: own });
    const { card, noteFailure } = await answer(study, 'src/a.py', 23, 26);
    expect(String(noteFailure?.cause)).toContain(`${NOTE} is not Unicode`);
    expect(readFileSync(project.file(NOTE))).toEqual(own);
    expect((await project.open()).cards.get(card.id).attempts).toHaveLength(1);
  });
});
