import { expect, it } from 'vitest';
import { FileCounter, stateOfFile } from '../../../src/editor/reading-view/file-counter';
import { progressOfRange } from '../../../src/study/plan/route-progress';
import { answer, passage, Project } from '../study/project';
import { def } from './code';

async function studying() {
  const study = await new Project({ 'a.py': def('one', 27) }, { git: false }).open();
  await study.plan.add(await passage(study, 'a.py'));
  return { study, counter: new FileCounter(study) };
}

it.each([
  [0, 'read'],
  [1, 'read'],
  [2, 'explained'],
] as const)(
  'with a part rated %i and the whole ✅, a stop, its function and its file are %s',
  async (score, state) => {
    const { study, counter } = await studying();
    await answer(study, 'a.py', 16, 26, score);
    await answer(study, 'a.py', 1, 27, 2);
    await counter.countStarted();
    expect([
      (await study.plan.current())?.stops[0].state,
      progressOfRange(await study.progress.ofFile('a.py'), { start: 1, end: 27 }).state,
      stateOfFile(counter.tallies.get('a.py')!),
    ]).toEqual([state, state, state]);
  },
);

it('the Reading view is drawn again for a ❌ that changes no count', async () => {
  const { study, counter } = await studying();
  await answer(study, 'a.py', 1, 5, 2);
  await counter.countStarted();
  const { stamp } = counter;
  await answer(study, 'a.py', 16, 26, 0, '');
  await counter.countStarted();
  expect(counter.stamp).not.toBe(stamp);
});
