import { describe, expect, it } from 'vitest';
import { DEFAULT_STOP_LIMITS, limitReached } from '../../../src/core/plan/stop-limits';
import type { Study } from '../../../src/study/study';
import { mark, passage, Project } from '../study/project';
import { def, pythonOf } from './code';
import { attend, change, onMarch } from './reader';

async function planning(...ranges: [number, number][]) {
  const project = new Project(
    { 'main.py': ['one', 'two', 'three'].map((name) => def(name, 10)).join(''), 'big.py': pythonOf(600) },
    { git: false },
  );
  const study = await project.open();
  for (const [start, end] of ranges) await study.plan.add(await passage(study, 'main.py', start, end));
  return { project, study };
}

async function listed(study: Study) {
  return (await study.plan.list()).map((each) =>
    each.state === 'missing'
      ? `missing ${each.symbol}`
      : `${each.state} ${each.segment.symbol} ${each.segment.range.start}`,
  );
}

describe('the plan', () => {
  it('keeps its order through a restart, and is not suggested again', async () => {
    const { project } = await planning([21, 30], [1, 10]);
    const study = await project.open();
    expect(await listed(study)).toEqual(['waiting three 21', 'waiting one 1']);
    expect((await study.suggestions.list()).map(({ symbol }) => symbol)).toEqual(['two']);
  });

  it('follows its code, and says when the code is gone', async () => {
    const { project, study } = await planning([1, 10], [21, 30]);
    change(project, study, 'main.py', (text) => text.replace(def('one', 10), ''));
    expect(await listed(study)).toEqual(['missing one', 'waiting three 11']);
    await study.plan.remove((await study.plan.list())[0]!.id);
    expect(await listed(study)).toEqual(['waiting three 11']);
  });

  it('finishes a segment when its lines are read, and reopens it on undo', async () => {
    const { study } = await planning([1, 10]);
    await mark(study, 'main.py', 1, 10);
    expect(await listed(study)).toEqual(['done one 1']);
    await study.reading.undoLast();
    expect(await listed(study)).toEqual(['waiting one 1']);
  });

  it('does not credit today with a segment whose unread rest was deleted', async () => {
    const { project, study } = await planning();
    await mark(study, 'main.py', 1, 9);
    await study.plan.add(await passage(study, 'main.py', 1, 10));
    onMarch(project, 3);
    change(project, study, 'main.py', (text) => text.replace('    one_8 = 8\n', ''));
    expect(await listed(study)).toEqual([]);
  });

  it('refuses lines that are read or planned already', async () => {
    const { study } = await planning([1, 10]);
    await mark(study, 'main.py', 11, 20);
    await expect(study.plan.add(await passage(study, 'main.py', 2, 5))).rejects.toThrow(
      'in your plan already',
    );
    await expect(study.plan.add(await passage(study, 'main.py', 11, 20))).rejects.toThrow('nothing to plan');
  });
});

describe('the suggestion to stop', () => {
  const reached = async (study: Study, limits = DEFAULT_STOP_LIMITS) =>
    limitReached(await study.plan.doneToday(), limits);

  /** Reads a line that is not planned at each of these times. */
  async function readOn(project: Project, study: Study, day: number, ...times: string[]) {
    for (const time of times) {
      onMarch(project, day, time);
      await attend(study, 'big.py', Number(time.slice(3)) + 1, Number(time.slice(3)) + 1);
    }
  }

  it('comes after two planned segments of one day', async () => {
    const { project, study } = await planning([1, 10], [11, 20], [21, 30]);
    await mark(study, 'main.py', 1, 10);
    await readOn(project, study, 3, '10:00', '10:10', '10:20');
    await mark(study, 'main.py', 11, 20);
    expect(await reached(study)).toBeUndefined();
    await mark(study, 'main.py', 21, 30);
    expect(await reached(study)).toBe('segments');
    expect(await reached(study, { segments: 0, minutes: 120 })).toBeUndefined();
  });

  it('waits for twenty minutes of study, however many segments are done', async () => {
    const { project, study } = await planning([1, 10], [11, 20], [21, 30]);
    await mark(study, 'main.py');
    await readOn(project, study, 2, '10:10', '10:19');
    expect(await reached(study)).toBeUndefined();
    expect(await reached(study, { segments: 2, minutes: 15 })).toBe('minutes');
    await readOn(project, study, 2, '10:21');
    expect(await reached(study)).toBe('segments');
  });

  it('comes after two hours by the clock, breaks aside', async () => {
    const { project, study } = await planning();
    let line = 1;
    const readFor = async (hour: number) => {
      for (let minute = 0; minute <= 50; minute += 10) {
        onMarch(project, 2, `${hour}:${String(minute).padStart(2, '0')}`);
        await attend(study, 'big.py', line, line++);
      }
    };
    await readFor(10);
    await readFor(14);
    expect((await study.plan.doneToday()).minutes).toBe(100);
    expect(await reached(study)).toBeUndefined();
    await readFor(20);
    expect(await reached(study)).toBe('minutes');
  });
});

describe('the reader’s pace', () => {
  it('is measured by the clock, and is not fooled by marking much at once', async () => {
    const { project, study } = await planning();
    await mark(study, 'big.py', 1, 20);
    expect(study.plan.pace()).toBeUndefined();
    onMarch(project, 2, '10:05');
    await mark(study, 'big.py', 21, 45);
    onMarch(project, 2, '10:09');
    await mark(study, 'big.py', 46, 65);
    expect(study.plan.pace()).toBeCloseTo(12, 1);

    onMarch(project, 2, '15:00');
    await mark(study, 'big.py', 66, 70);
    await mark(study, 'big.py', 71, 600);
    expect(study.plan.pace()).toBeCloseTo(12, 1);
  });
});
