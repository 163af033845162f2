import { renameSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { runsOf } from '../../../src/core/plan/line-runs';
import { merge, subtract } from '../../../src/core/text/line-range';
import type { Study } from '../../../src/study/study';
import { answer, mark, passage, Project, review } from '../study/project';
import { pythonOf } from './code';
import { change, onMarch } from './reader';

async function studying({ git = false } = {}) {
  const project = new Project({ 'src/a.py': pythonOf(1000), 'b.py': pythonOf(200, 'other') }, { git });
  const study = await project.open();
  await study.targets.track('src/a.py', 'src', 'b.py');
  return { project, study };
}

const outlook = async (study: Study) => (await study.summaries.summarize()).goal?.status.outlook;

describe('a goal', () => {
  it('needs the same lines all day, and projects the finish from the recent days', async () => {
    const { project, study } = await studying();
    await study.goals.set(['src'], '2026-03-11');
    expect(await outlook(study)).toEqual({
      state: 'underway',
      linesPerDay: 100,
      readToday: 0,
      finish: undefined,
    });
    await mark(study, 'src/a.py', 1, 50);
    await mark(study, 'b.py');
    expect(await outlook(study)).toEqual({
      state: 'underway',
      linesPerDay: 100,
      readToday: 50,
      finish: '2026-03-21',
    });
    onMarch(project, 3);
    expect(await outlook(study)).toEqual({
      state: 'underway',
      linesPerDay: 106,
      readToday: 0,
      finish: '2026-03-21',
    });
  });

  it('is reached, passed or cleared', async () => {
    const { project, study } = await studying();
    await study.goals.set(['src'], '2026-03-20');
    await study.goals.set(['b.py'], '2026-03-02');
    onMarch(project, 3);
    expect(await outlook(study)).toMatchObject({ state: 'passed' });
    await mark(study, 'b.py');
    expect(await outlook(study)).toEqual({ state: 'reached' });
    await study.goals.clear();
    expect(await outlook(study)).toBeUndefined();
  });

  it('follows a target that is renamed', async () => {
    const { project, study } = await studying({ git: true });
    await mark(study, 'b.py', 1, 50);
    await study.goals.set(['b.py'], '2026-03-20');
    renameSync(project.file('b.py'), project.file('c.py'));
    project.commit('Rename');
    expect((await (await project.open()).summaries.summarize()).goal?.status).toMatchObject({
      lines: 200,
      read: 50,
    });
  });

  it.each([
    [['src'], '2026-02-30', 'year, month and day'],
    [['src'], '2026-03-01', 'has passed'],
    [['lib'], '2026-04-01', 'lib is not tracked'],
    [[], '2026-04-01', 'at least one'],
  ])('refuses %j by %s', async (paths, by, cause) => {
    const { study } = await studying();
    await expect(study.goals.set(paths, by)).rejects.toThrow(cause);
    expect(study.goals.current()).toBeUndefined();
  });
});

describe('progress over time', () => {
  it('counts a file that is in two targets once', async () => {
    const { study } = await studying();
    await mark(study, 'src/a.py', 1, 30);
    expect((await study.summaries.summarize()).totals.tally).toMatchObject({ lines: 1200, read: 30 });
  });

  it('lists the file that read code has moved into, though it is in no target', async () => {
    const moved =
      'def settle(ledger, entry):\n    balance = ledger.balance_of(entry.account)\n    if balance < entry.amount:\n        raise Overdrawn(entry.account, balance)\n    ledger.append_entry(entry, settled=True)\n    return balance - entry.amount\n';
    const project = new Project({ 'a.py': `import os\n\n\n${moved}` });
    const before = await project.open();
    await before.targets.track('a.py');
    await mark(before, 'a.py', 4, 9);
    project.commit('Move', { 'a.py': 'import os\n', 'b.py': `${pythonOf(30, 'other')}\n\n${moved}` });
    const { movedInto, totals } = await (await project.open()).summaries.summarize();
    expect([movedInto, totals.tally]).toMatchObject([[{ path: 'b.py', read: 6 }], { read: 6 }]);
  });

  it('adds up to today’s count after rereading, unmarking and upstream changes', async () => {
    const { project, study } = await studying();
    await mark(study, 'src/a.py', 1, 100);
    onMarch(project, 3);
    await study.reading.unmark(await passage(study, 'src/a.py', 91, 100));
    await mark(study, 'src/a.py', 51, 150);
    change(project, study, 'src/a.py', (text) => `import os\n${text.replace('step_5 =', 'step_5 +=')}`);
    const { tally, read } = (await study.summaries.summarize()).totals;
    expect(Object.fromEntries(read)).toEqual({ '2026-03-02': 89, '2026-03-03': 60 });
    expect(tally.read).toBe(149);
  });

  it('dates explained lines from the start of their run of solid ratings', async () => {
    const { project, study } = await studying();
    const { card } = await answer(study, 'b.py', 2, 6);
    for (const [day, score] of [
      [3, 0],
      [4, 2],
      [5, 3],
    ] as const) {
      onMarch(project, day);
      await review(study, card.id, score, true);
    }
    expect(Object.fromEntries((await study.summaries.summarize()).totals.explained)).toEqual({
      '2026-03-04': 5,
    });
  });

  it('dates a line by the narrowest card on it, which is the one that rates it', async () => {
    const { project, study } = await studying();
    await answer(study, 'b.py', 2, 9);
    const { card } = await answer(study, 'b.py', 4, 6, 1);
    onMarch(project, 4);
    await review(study, card.id, 2, true);
    expect(Object.fromEntries((await study.summaries.summarize()).totals.explained)).toEqual({
      '2026-03-02': 5,
      '2026-03-04': 3,
    });
  });

  it('dates the rewritten lines of an explained card by the answer on them', async () => {
    const { project, study } = await studying();
    const { card } = await answer(study, 'b.py', 2, 6);
    onMarch(project, 4);
    change(project, study, 'b.py', (text) =>
      text
        .split('\n')
        .map((line, at) => (at === 2 ? `${line} + 1` : line))
        .join('\n'),
    );
    const { prompt } = await study.reviews.open(card.id, true);
    await study.ratings.rate(prompt, { score: 2, answer: 'One more.' }, { facts: [] }, 'en');
    const { explained } = (await study.summaries.summarize()).totals;
    expect(Object.fromEntries(explained)).toEqual({ '2026-03-02': 4, '2026-03-04': 1 });
  });

  it('does not date the lines that an explained card has gained from before they were there', async () => {
    const { project, study } = await studying();
    const { card } = await answer(study, 'b.py', 2, 6);
    onMarch(project, 4);
    change(project, study, 'b.py', (text) => text.split('\n').toSpliced(3, 0, 'extra = 1').join('\n'));
    await review(study, card.id, 2, true);
    const explained = async () => Object.fromEntries((await study.summaries.summarize()).totals.explained);
    expect(await explained()).toEqual({ '2026-03-02': 5 });
    await mark(study, 'b.py', 4, 4);
    expect(await explained()).toEqual({ '2026-03-02': 5, '2026-03-04': 1 });
  });
});

it('the map’s runs hold every line once, in order', () => {
  const ranges = fc
    .array(fc.tuple(fc.integer({ min: 1, max: 80 }), fc.nat(20)))
    .map((pairs) => merge(pairs.map(([start, more]) => ({ start, end: start + more }))));
  fc.assert(
    fc.property(ranges, ranges, ranges, ranges, (units, read, changed, explained) => {
      const runs = runsOf(
        100,
        units.map((range) => ({ range })),
        { read, changed: subtract(changed, read) },
        explained,
      );
      expect([...runs.map(({ start }) => start), 101]).toEqual([1, ...runs.map(({ end }) => end + 1)]);
      expect(merge(runs.filter(({ state }) => state === 'explained'))).toEqual(explained);
    }),
  );
});
