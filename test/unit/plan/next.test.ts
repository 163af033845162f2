import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Stop } from '../../../src/core/routes/route';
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

const stop = (symbol: string, start: number, end = start + 9, path = 'main.py'): Stop => ({
  path,
  symbol,
  range: { start, end },
  depth: 0,
  reason: { kind: 'matches', about: symbol },
});

describe('what to read next', () => {
  it('is the route’s next unread stop, whatever the order of the file', async () => {
    const { study } = await tracking({ 'main.py': MAIN });
    await study.plan.begin('Task', [stop('last', 51), stop('first', 1), stop('third', 21)]);
    expect(await offered(study)).toEqual(['matches last', 'matches first', 'matches third']);
    await mark(study, 'main.py', 51, 60);
    await study.plan.prune(study.plan.saved()[0].stops[1].id);
    expect(await offered(study)).toEqual(['matches third']);
  });

  it('is the next part of a long stop, which one answer can explain', async () => {
    const { study } = await tracking({ 'long.py': def('long', 100) });
    await study.plan.begin('Task', [stop('long', 1, 100, 'long.py')]);
    const offers = await study.suggestions.list();
    expect(offers.map(({ part }) => part)).toEqual([1, 2, 3].map((number) => ({ number, of: 3 })));
    expect(offers.reduce((sum, { unreadLines }) => sum + unreadLines, 0)).toBe(100);
    expect(Math.max(...offers.map(({ unreadLines }) => unreadLines))).toBeLessThanOrEqual(40);
    await mark(study, 'long.py', 1, offers[0].range.end);
    expect((await study.suggestions.list())[0]).toEqual(offers[1]);
  });

  it('is the spine’s with no route, with no journal, and with a finished route', async () => {
    const study = await new Project({ 'main.py': MAIN }, { git: false }).open();
    const [first] = (await study.routes.find({ from: 'nothing' })).stops;
    const spine = `${first.reason.kind} ${first.symbol}`;
    expect((await offered(study))[0]).toBe(spine);
    expect(study.journal.log.size).toBe(0);
    await study.plan.begin('Task', [stop('last', 51)]);
    await mark(study, 'main.py', 51, 60);
    expect((await offered(study))[0]).toBe(spine);
  });

  it('gives a turn to what is half read, changed and named by an open doubt', async () => {
    const { project, study } = await tracking({ 'main.py': MAIN });
    await study.plan.begin('Task', [stop('first', 1), stop('helper', 31)]);
    await mark(study, 'main.py', 51, 60);
    await mark(study, 'main.py', 21, 24);
    change(project, study, 'main.py', (text) => text.replace('last_4 = 4', 'last_4 = 4 + 1'));
    const doubt = await study.doubts.park(await passage(study, 'main.py', 12), 'Who calls settle_up?');
    expect(await offered(study)).toEqual([
      'matches first',
      'halfRead third',
      'changedSinceRead last',
      'doubt settle_up',
      'matches helper',
    ]);
    expect((await study.suggestions.list()).map(({ unreadLines }) => unreadLines)).toEqual([
      10, 6, 1, 10, 10,
    ]);
    await study.doubts.drop(doubt);
    expect(await offered(study)).not.toContain('doubt settle_up');
  });

  it('does not offer a namesake of the method that a doubt is about', async () => {
    const code = `class Base:\n    def setup(self):\n        pass\nclass Child(Base):\n    def setup(self):\n        super().setup()\n`;
    const { study } = await tracking({ 'main.py': code });
    const lines = await passage(study, 'main.py', 6);
    await study.doubts.park(lines, 'Why does `Child.setup` exist?');
    expect(await offered(study)).not.toContain('doubt Base.setup');
    await study.doubts.park(lines, 'What does `Base.setup` do?');
    expect(await offered(study)).toContain('doubt Base.setup');
  });

  it('takes no function as begun for one line at its edge', async () => {
    const { study } = await tracking({ 'main.py': MAIN });
    await mark(study, 'main.py', 30, 34);
    expect((await offered(study)).filter((each) => each.startsWith('halfRead'))).toEqual(['halfRead helper']);
  });

  it('gives the goal’s files a turn', async () => {
    const { study } = await tracking({ 'a.cs': 'int a;\n', 'b.cs': 'int b;\n' });
    await study.goals.set(['b.cs'], '2026-04-01');
    expect(await offered(study)).toEqual(['unstarted b.cs:1']);
  });

  it('is tracked code where there is no spine, and never a template, configuration, a note or generated', async () => {
    const { study } = await tracking({
      '.github/ISSUE_TEMPLATE/bug.yaml': 'name: Bug\n',
      'codecov.yml': 'coverage: 1\n',
      'build/make.cs': 'int make;\n',
      'gen.cs': '// @generated\nint made;\n',
      'notes/mine.md': 'Mine\n',
      'z.cs': 'int z;\n',
    });
    study.journal.prefer({ notesFolder: 'notes' });
    expect(await offered(study)).toEqual(['unstarted z.cs:1']);
    await study.targets.untrack('.');
    expect(await offered(study)).toEqual([]);
  });

  it('leads to 100% from any state, with no offer that is read or overlaps another', async () => {
    const files = {
      'a.py': `import os\n\n\nclass A:\n    def f(self):\n        pass\n\n    x = 1\n\n${pythonOf(110)}`,
      'b.txt': 'Words\n\n'.repeat(30),
    };
    const study = await new Project(files, { git: false }).open();
    await study.targets.track(...Object.keys(files));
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
      { seed: 1, numRuns: 5 },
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

  it('goes on in the stop that was read last, and otherwise to the route’s next', async () => {
    const { study } = await tracking({ 'main.py': MAIN });
    await study.plan.begin('Task', [stop('settle_up', 41), stop('second', 11)]);
    expect(await resumesAt(study)).toBe(41);
    await attend(study, 'main.py', 11, 13);
    expect(await resumesAt(study)).toBe(14);
    await attend(study, 'main.py', 21, 23);
    expect(await resumesAt(study)).toBe(41);
  });

  it('has nowhere to go when all is read', async () => {
    const { study } = await tracking({ 'main.py': MAIN });
    await mark(study, 'main.py');
    expect(await study.suggestions.resumePoint()).toBeUndefined();
  });
});
