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

describe('the suggestion to stop', () => {
  const reached = async (study: Study, limits = DEFAULT_STOP_LIMITS) =>
    limitReached(await study.effort.doneToday(), limits);

  /** Reads a line that is not planned at each of these times. */
  async function readOn(project: Project, study: Study, day: number, ...times: string[]) {
    for (const time of times) {
      onMarch(project, day, time);
      await attend(study, 'big.py', Number(time.slice(3)) + 1, Number(time.slice(3)) + 1);
    }
  }

  it('comes after two stops of one day', async () => {
    const { project, study } = await planning([1, 10], [11, 20], [21, 30]);
    await mark(study, 'main.py', 1, 10);
    await readOn(project, study, 3, '10:00', '10:10', '10:20');
    await mark(study, 'main.py', 11, 20);
    expect(await reached(study)).toBeUndefined();
    await mark(study, 'main.py', 21, 30);
    expect(await reached(study)).toBe('segments');
    expect(await reached(study, { segments: 0, minutes: 120 })).toBeUndefined();
  });

  it('counts no stop that was read before it was saved, or whose unread rest was deleted', async () => {
    const { project, study } = await planning();
    await mark(study, 'main.py', 1, 19);
    const stops = [1, 11].map((start) => ({
      path: 'main.py',
      range: { start, end: start + 9 },
      depth: 0,
      reason: { kind: 'entry' as const },
    }));
    await study.plan.begin('Both', stops);
    change(project, study, 'main.py', (text) => text.replace('    two_8 = 8\n', ''));
    expect((await study.plan.current())?.counts.read).toBe(2);
    expect((await study.effort.doneToday()).segments).toBe(0);
  });

  it('waits for twenty minutes of study, however many stops are done', async () => {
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
    expect((await study.effort.doneToday()).minutes).toBe(100);
    expect(await reached(study)).toBeUndefined();
    await readFor(20);
    expect(await reached(study)).toBe('minutes');
  });
});

describe('the reader’s pace', () => {
  it('is measured by the clock, and is not fooled by marking much at once', async () => {
    const { project, study } = await planning();
    await mark(study, 'big.py', 1, 20);
    expect(study.effort.pace()).toBeUndefined();
    onMarch(project, 2, '10:05');
    await mark(study, 'big.py', 21, 45);
    onMarch(project, 2, '10:09');
    await mark(study, 'big.py', 46, 65);
    expect(study.effort.pace()).toBeCloseTo(12, 1);

    onMarch(project, 2, '15:00');
    await mark(study, 'big.py', 66, 70);
    await mark(study, 'big.py', 71, 600);
    expect(study.effort.pace()).toBeCloseTo(12, 1);
  });
});
