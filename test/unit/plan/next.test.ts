import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatRange } from '../../../src/core/text/line-range';
import type { Study } from '../../../src/study/study';
import { mark, passage, Project } from '../study/project';
import { def, pythonOf } from './code';
import { attend, change } from './reader';

// Ten lines each, so `first` is 1-10 and `last` is 51-60.
const MAIN = [
  def('first', 10, 'helper()'),
  ...['second', 'third', 'helper', 'settle_up', 'last'].map((name) => def(name, 10)),
].join('');

async function tracking(files: Record<string, string>) {
  const project = new Project(files, { git: false });
  const study = await project.open();
  await study.targets.track('.');
  return { project, study };
}

async function offered(study: Study) {
  return (await study.suggestions.list()).map(
    ({ symbol, path, range, reason }) => `${reason.kind} ${symbol ?? `${path}:${formatRange(range)}`}`,
  );
}

describe('what to read next', () => {
  it('starts at the top of a file that has not been started', async () => {
    const { study } = await tracking({ 'main.py': MAIN });
    expect(await offered(study)).toEqual(['unstarted first', 'unstarted second', 'unstarted third']);
  });

  it('prefers a function left half read, then changed code, then the callees of what was read', async () => {
    const { project, study } = await tracking({ 'main.py': MAIN });
    await mark(study, 'main.py', 51, 60);
    await mark(study, 'main.py', 21, 24);
    await mark(study, 'main.py', 1, 10);
    change(project, study, 'main.py', (text) => text.replace('last_4 = 4', 'last_4 = 4 + 1'));
    expect(await offered(study)).toEqual(['halfRead third', 'changed last', 'callee helper']);
    expect((await study.suggestions.list()).map(({ unreadLines }) => unreadLines)).toEqual([6, 1, 10]);
  });

  it('offers what an open doubt names, until the doubt is dropped', async () => {
    const { study } = await tracking({ 'main.py': MAIN });
    await mark(study, 'main.py', 11, 20);
    const doubt = await study.doubts.park(await passage(study, 'main.py', 12), 'Who calls settle_up?');
    expect(await offered(study)).toEqual(['doubt settle_up', 'next third', 'next helper']);
    await study.doubts.drop(doubt);
    expect(await offered(study)).toEqual(['next third', 'next helper', 'next settle_up']);
  });

  it('follows a call into another file only if the caller mentions that file', async () => {
    const { study } = await tracking({
      'main.py': `from store import save\n${def('run', 4, 'save()', 'send()')}`,
      'mail.py': def('send', 4),
      'store.py': def('save', 4),
    });
    await mark(study, 'main.py');
    expect(await offered(study)).toEqual(['callee save', 'unstarted send']);
  });

  it('cuts a long function into numbered parts that one answer can explain', async () => {
    const { study } = await tracking({ 'long.py': def('long', 100) });
    const offers = await study.suggestions.list();
    expect(offers.map(({ part }) => part)).toEqual([1, 2, 3].map((number) => ({ number, of: 3 })));
    expect(offers.reduce((sum, { unreadLines }) => sum + unreadLines, 0)).toBe(100);
    expect(Math.max(...offers.map(({ unreadLines }) => unreadLines))).toBeLessThanOrEqual(40);
  });

  it('turns to the goal’s files before others', async () => {
    const { study } = await tracking({ 'a.py': def('one', 5), 'b.py': def('two', 5) });
    await study.goals.set(['b.py'], '2026-04-01');
    expect(await offered(study)).toEqual(['unstarted two', 'unstarted one']);
  });

  it('never offers the notes, generated files or untracked ones', async () => {
    const { study } = await tracking({
      'gen.py': `# @generated\n${def('made', 4)}`,
      'notes/mine.md': 'Mine\n',
      'a.py': def('one', 5),
    });
    study.journal.prefer({ notesFolder: 'notes' });
    await mark(study, 'a.py', 1, 2);
    expect(await offered(study)).toEqual(['halfRead one']);
    await study.targets.untrack('.');
    expect(await offered(study)).toEqual([]);
  });

  it('leads to 100% from any state, with no offer that is read or overlaps another', async () => {
    const files = {
      'a.py': `import os\n\n\nclass A:\n    def f(self):\n        pass\n\n    x = 1\n\n${pythonOf(110)}`,
      'b.txt': 'Words\n\n'.repeat(30),
    };
    const { study } = await tracking(files);
    const someMarks = fc.array(fc.tuple(fc.integer({ min: 1, max: 100 }), fc.nat(18)), { maxLength: 3 });
    await fc.assert(
      fc.asyncProperty(someMarks, async (marks) => {
        for (const path of Object.keys(files)) await study.reading.unmark(await passage(study, path));
        for (const [start, more] of marks) await mark(study, 'a.py', start, start + more);
        for (
          let offers = await study.suggestions.list();
          offers.length > 0;
          offers = await study.suggestions.list()
        ) {
          for (const { path, range } of offers)
            expect(await mark(study, path, range.start, range.end)).toBeGreaterThan(0);
        }
        const { read, lines } = (await study.summaries.summarize()).totals.tally;
        expect(read).toBe(lines);
      }),
      { numRuns: 5 },
    );
  });
});

describe('resuming', () => {
  const resumesAt = async (study: Study) => (await study.suggestions.resumePoint())?.unread[0]?.start;

  it('goes to the line after the last reading, wherever that has moved', async () => {
    const { project, study } = await tracking({ 'main.py': MAIN });
    await attend(study, 'main.py', 23, 26);
    expect(await resumesAt(study)).toBe(27);
    change(project, study, 'main.py', (text) => def('added', 5) + text);
    expect(await resumesAt(study)).toBe(32);
  });

  it('goes to the plan first, and there to the segment that was begun', async () => {
    const { study } = await tracking({ 'main.py': MAIN });
    await study.plan.add(await passage(study, 'main.py', 41, 50));
    await study.plan.add(await passage(study, 'main.py', 11, 20));
    expect(await resumesAt(study)).toBe(41);
    await attend(study, 'main.py', 11, 13);
    expect(await resumesAt(study)).toBe(14);
  });

  it('has nowhere to go when all is read', async () => {
    const { study } = await tracking({ 'main.py': MAIN });
    await mark(study, 'main.py');
    expect(await study.suggestions.resumePoint()).toBeUndefined();
  });
});
