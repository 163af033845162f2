import { describe, expect, it } from 'vitest';
import type { Study } from '../../../src/study/study';
import { def, pythonOf } from '../plan/code';
import { attend, change, onMarch } from '../plan/reader';
import { answer, mark, passage, Project, review } from '../study/project';
import { sectionUnder, tableUnder } from './markdown';

const weekly = (study: Study, language: 'en' | 'zh' = 'en') =>
  study.reports.text({ kind: 'week', day: '2026-03-04' }, language);
const newLines = (report: string) => tableUnder(report, 'Day by day').map(([, lines]) => lines);

async function studying(text: string) {
  const project = new Project({ 'agent.py': text }, { git: false });
  const study = await project.open();
  await study.targets.track('agent.py');
  return { project, study };
}

describe('the weekly report', () => {
  it('gives each day’s new lines exactly, with rereading mixed in', async () => {
    const { project, study } = await studying(pythonOf(3289));
    const days = [
      [
        [1, 60],
        [41, 100],
      ],
      [
        [81, 245],
        [1, 30],
      ],
      [
        [1000, 1229],
        [1100, 1150],
      ],
      [
        [200, 616],
        [1000, 1010],
      ],
      [
        [1200, 1581],
        [600, 616],
      ],
      [
        [1, 616],
        [1300, 1400],
      ],
    ] as const;
    for (const [index, [[first, last], byHand]] of days.entries()) {
      onMarch(project, 2 + index);
      await attend(study, 'agent.py', first, last);
      await mark(study, 'agent.py', ...byHand);
    }

    const report = await weekly(await project.open());
    expect(newLines(report)).toEqual(['100', '145', '230', '371', '352', '0', '1,198']);
    expect(tableUnder(report, 'Progress')).toEqual([
      ['`agent.py`', '3,289', '1,198 (36.4%)', '0 (0.0%)', '0'],
    ]);
    expect(report).toContain('1,198 (1,158 earned by attention, 40 marked by hand or by an answer)');
    expect(report).not.toContain('count as read now');
    expect(
      tableUnder(await weekly(study, 'zh'), '每日记录')
        .at(-1)
        ?.slice(0, 2),
    ).toEqual(['合计', '1,198']);
  });

  it('names what is left of the route before the rest', async () => {
    const { study } = await studying(def('one', 10) + def('two', 10) + def('three', 10));
    const stop = (symbol: string, start: number) =>
      ({
        path: 'agent.py',
        symbol,
        range: { start, end: start + 9 },
        depth: 0,
        reason: { kind: 'chosen' },
      }) as const;
    await study.plan.begin('Odd ones', [stop('one', 1), stop('three', 21)]);
    await mark(study, 'agent.py', 1, 10);
    await mark(study, 'agent.py', 21, 24);
    expect(await weekly(study)).toContain(
      'Still unread\n\n- On your route:\n  - `three` (6 lines)\n- [`agent.py`](agent.py) (16 lines)\n',
    );
  });

  it('keeps past days through an upstream change, and counts no line twice', async () => {
    const { project, study } = await studying(pythonOf(400));
    await mark(study, 'agent.py', 1, 100);
    onMarch(project, 3);
    await mark(study, 'agent.py', 101, 150);
    onMarch(project, 4);
    const past = () =>
      Promise.all(
        ['02', '03'].map((day) => study.reports.text({ kind: 'day', day: `2026-03-${day}` }, 'en')),
      );
    const before = await past();

    change(
      project,
      study,
      'agent.py',
      (text) => def('added', 20) + text.replace(/ *agent\.step_30 .*\n/, ''),
    );
    expect(await past()).toEqual(before);
    // All that was read is read again where it is now, with the 20 new lines, the one beside the gap and 10 more.
    await mark(study, 'agent.py', 1, 179);

    const report = await weekly(study);
    expect(newLines(report)).toEqual(['100', '50', '31', '181']);
    expect(tableUnder(report, 'Progress')[0]?.slice(1, 3)).toEqual(['419', '179 (42.7%)']);
    expect(report).toContain('179 of these 181 lines count as read now');
  });

  it('leaves out what was unmarked or undone', async () => {
    const { study } = await studying(pythonOf(400));
    await mark(study, 'agent.py', 1, 100);
    await study.reading.unmark(await passage(study, 'agent.py', 1, 40));
    await mark(study, 'agent.py', 201, 300);
    await study.reading.undoLast();
    expect(newLines(await weekly(study))).toEqual(['60', '60']);
    expect(await weekly(study)).not.toContain('count as read now');
  });

  it('keeps past days when the reader changes time zone or the start of the day', async () => {
    const { project, study } = await studying(pythonOf(100));
    onMarch(project, 3, '01:30');
    await mark(study, 'agent.py', 1, 10);
    onMarch(project, 3, '09:00');
    await mark(study, 'agent.py', 11, 30);
    project.setClock('2026-03-02T19:00:00-08:00');
    study.journal.prefer({ dayStartHour: 0 });
    expect(newLines(await weekly(study))).toEqual(['10', '20', '30']);
  });

  it('says that the weakest go by latest ratings, and shows the week’s ❌ beside them', async () => {
    const { project, study } = await studying(def('one', 10));
    expect(await weekly(study)).not.toContain('Weakest');
    const { card } = await answer(study, 'agent.py', 2, 3, 0);
    onMarch(project, 3);
    await review(study, card.id, 1);

    const report = await weekly(study);
    for (const heading of ['Weakest functions', 'Weakest kinds']) {
      expect(sectionUnder(report, heading)).toContain('latest rating');
      expect(tableUnder(report, heading)[0]?.slice(1)).toEqual(['0', '1', '0', '1.00', '1']);
    }
    onMarch(project, 9);
    const next = await study.reports.text({ kind: 'week', day: '2026-03-09' }, 'en');
    expect(tableUnder(next, 'Weakest functions')[0]?.slice(1)).toEqual(['0', '1', '0', '1.00', '0']);
  });

  it('counts notes and ratings, and names the weakest and the unread', async () => {
    const { project, study } = await studying(
      ['one', 'two', 'three', 'four'].map((name) => def(name, 10)).join(''),
    );
    await mark(study, 'agent.py', 1, 24);
    await study.goals.set(['agent.py'], '2026-03-06');
    const { card } = await answer(study, 'agent.py', 2, 3, 0);
    await review(study, card.id, 2);
    await answer(study, 'agent.py', 12, 13, 1);
    await answer(study, 'agent.py', 22, 23, 0, '');
    onMarch(project, 3);
    await review(study, card.id, 2);

    const report = await weekly(study);
    expect(tableUnder(report, 'Day by day')).toEqual([
      ['Mon 2026-03-02', '24', '2', '0', '1', '2', '0.33'],
      ['Tue 2026-03-03', '0', '0', '1', '0', '0', '2.00'],
      ['Total', '24', '2', '1', '1', '2', '0.75'],
    ]);
    expect(report).toContain('3 new questions, 1 review, 1 as practice');
    expect(tableUnder(report, 'Weakest functions').map(([name]) => name?.split(' ')[0])).toEqual([
      '`three`',
      '`two`',
    ]);
    expect(tableUnder(report, 'Weakest kinds')).toEqual([['Your own questions', '1', '1', '1', '1.00', '2']]);
    expect(sectionUnder(report, 'Goal')).toMatch(/needs 4 lines a day[^]*finish on 2026-03-03/);
    expect(sectionUnder(report, 'Still unread')).toContain('  - `three` (6 lines)\n  - `four` (10 lines)');
  });
});
