import { describe, expect, it } from 'vitest';
import { formatShare } from '../../../src/core/reading/tally';
import { answer, mark, passage, Project, review, states } from '../study/project';

const numbered = (count: number) =>
  Array.from({ length: count }, (_, index) => `value_${index + 1} = ${index}\n`).join('');

describe('progress', () => {
  it('shows a share that is 100% only for the whole', () => {
    expect(formatShare(1198, 3289)).toBe('1198/3289 (36.4%)');
    expect(formatShare(9999, 10_000)).toBe('9999/10000 (99.9%)');
    expect(formatShare(7, 7)).toBe('7/7 (100%)');
    expect(formatShare(0, 0)).toBe('0/0 (0.0%)');
  });

  it('counts a line once however often it is read, and a blank line between read ones', async () => {
    const study = await new Project({ 'a.py': 'a = 1\n\nb = 2\n\nc = 3\n' }).open();
    expect([
      await mark(study, 'a.py', 1),
      await mark(study, 'a.py', 3),
      await mark(study, 'a.py', 1, 3),
    ]).toEqual([1, 2, 0]);
    expect((await states(study, 'a.py')).read).toBe('1-3');
  });

  it('gives each line the latest rating of the narrowest card over it', async () => {
    const project = new Project({ 'a.py': numbered(100) });
    const study = await project.open();
    const wide = await answer(study, 'a.py', 1, 20, 2);
    await answer(study, 'a.py', 5, 8, 1);
    expect((await states(study, 'a.py')).explained).toBe('1-4 9-20');

    await review(study, wide.card.id, 0);
    expect((await states(study, 'a.py')).explained, 'practice changes nothing').toBe('1-4 9-20');
    project.setClock('2026-03-03T10:00:00+08:00');
    await review(study, wide.card.id, 0);
    expect((await states(study, 'a.py')).explained).toBe('');
  });

  it('keeps a card’s lines explained when comments stretch it past 40', async () => {
    const project = new Project({ 'a.py': numbered(50) });
    await answer(await project.open(), 'a.py', 1, 40);
    project.write({ 'a.py': numbered(50).replace('value_20', '# one thought\n# and another\n$&') });
    expect((await states(await project.open(), 'a.py')).explained).toBe('1-42');
  });

  it('marks as read all that a new answer explains of a card that has grown past 40', async () => {
    const project = new Project({ 'a.py': numbered(40) });
    await answer(await project.open(), 'a.py', 1, 40);
    project.write({ 'a.py': numbered(40).replace('value_20', 'start(now)\nwait(long)\n$&') });
    const study = await project.open();
    const { prompt } = await study.reviews.open(study.cards.all()[0].id, true);
    await study.ratings.rate(prompt, { score: 2, answer: 'It waits too.' }, { facts: [] }, 'en');
    expect(await states(study, 'a.py')).toMatchObject({ read: '1-42', explained: '1-42' });
    const again = await study.reviews.open(prompt.card, true);
    await study.ratings.rate(again.prompt, { score: 2, answer: 'Still.' }, { facts: [] }, 'en');
    const note = project.read(study.cards.all()[0].attempts[1].note!);
    expect(note.match(/earlier version of this code|It waits too/g)).toEqual([
      'earlier version of this code',
      'It waits too',
      'earlier version of this code',
    ]);
  });

  it('lets one answer explain 40 lines and no more, and offers a longer passage in parts', async () => {
    const study = await new Project({ 'a.py': numbered(100) }).open();
    await answer(study, 'a.py', 1, 40);
    await answer(study, 'a.py', 50, 90);
    expect((await states(study, 'a.py')).explained).toBe('1-40');
    expect(await study.asking.parts(await passage(study, 'a.py', 1, 40))).toEqual([]);
    expect((await study.asking.parts(await passage(study, 'a.py', 50, 90))).length).toBeGreaterThan(1);
  });
});

describe('recording what was read', () => {
  const code = `def first():\n${'    step()\n'.repeat(9)}def second():\n${'    other()\n'.repeat(9)}`;

  it('shows confirmed attention at once, and writes it as one event with how it was earned', async () => {
    const project = new Project({ 'a.py': code });
    const study = await project.open();
    const source = await study.sources.get('a.py');
    await study.reading.earn({ source, ranges: [{ start: 1, end: 2 }], seconds: 6 });
    await study.reading.earn({ source, ranges: [{ start: 3, end: 3 }], seconds: 3 });
    expect((await states(study, 'a.py')).read).toBe('1-3');

    await study.reading.flush();
    expect((await project.open()).journal.log.active('read')).toMatchObject([
      {
        how: 'attention',
        fresh: 3,
        seconds: 9,
        functions: ['first'],
        commit: project.git('rev-parse', 'HEAD').trim(),
      },
    ]);
  });

  it('undoes what an absence earned, and keeps what was read before it', async () => {
    const project = new Project({ 'a.py': code });
    const study = await project.open();
    const source = await study.sources.get('a.py');
    const earn = async (time: string, start: number, end: number) => {
      project.setClock(`2026-03-02T${time}+08:00`);
      await study.reading.earn({ source, ranges: [{ start, end }], seconds: 3 });
      await study.reading.flush();
    };
    await earn('10:00:00', 1, 3);
    await earn('10:07:00', 4, 9);
    await earn('10:07:10', 10, 10);

    expect(await study.reading.undoLast()).toEqual({ kind: 'read', path: 'a.py', lines: 7 });
    expect((await states(study, 'a.py')).read).toBe('1-3');
  });

  it('undoes only this writer’s work, and can bring unmarked lines back', async () => {
    const project = new Project({ 'a.py': code });
    await mark(await project.open(), 'a.py', 1, 10);
    const study = await project.open();
    expect(await study.reading.undoLast()).toBeUndefined();

    await study.reading.unmark(await passage(study, 'a.py'));
    await study.reading.undoLast();
    expect((await states(study, 'a.py')).read).toBe('1-10');
  });

  it('unmarks the lines that land on a range, and for a file those of every version', async () => {
    const project = new Project({ 'a.py': numbered(30) });
    await mark(await project.open(), 'a.py');
    project.write({ 'a.py': `import os\n${numbered(20)}` });
    let study = await project.open();
    await study.reading.unmark(await passage(study, 'a.py', 3, 4));

    project.write({ 'a.py': numbered(30) });
    expect((await states(await project.open(), 'a.py')).read).toBe('1 4-30');

    project.write({ 'a.py': numbered(5) });
    study = await project.open();
    await study.reading.unmark(await passage(study, 'a.py'));
    project.write({ 'a.py': numbered(30) });
    expect((await states(await project.open(), 'a.py')).read).toBe('');
  });

  it('tracks a file that is marked, and keeps its marks when it is untracked', async () => {
    const study = await new Project({ 'src/a.py': code, 'src/b.py': code }).open();
    await mark(study, 'src/a.py', 1, 2);
    expect(await study.targets.files()).toEqual(['src/a.py']);

    await study.targets.untrack('src/a.py');
    expect(await study.progress.startedFiles()).toEqual([]);
    await study.targets.track('src');
    expect((await states(study, 'src/a.py')).read).toBe('1-2');
    await expect(study.targets.untrack('src/b.py')).rejects.toThrow('part of the folder src');
  });
});
