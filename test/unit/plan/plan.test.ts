import { cpSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { reasonText } from '../../../src/core/plan/route-wording';
import type { Stop } from '../../../src/core/routes/route';
import { routeAsTour } from '../../../src/study/plan/route-as-tour';
import type { Study } from '../../../src/study/study';
import { answer, mark, passage, Project } from '../study/project';
import { def } from './code';
import { change } from './reader';

// Ten lines each, so `one` is 1-10 and `four` is 31-40.
const FILES = {
  'main.py':
    def('one', 10, 'two()') + def('two', 10, 'three()', 'four()') + def('three', 10) + def('four', 10),
  'other.py': def('five', 10),
};

function stop(symbol: string, start: number, depth = 0, path = 'main.py'): Stop {
  return { path, symbol, range: { start, end: start + 9 }, depth, reason: { kind: 'called', about: 'one' } };
}

const FIVE = stop('five', 1, 0, 'other.py');
const TREE = [stop('one', 1), stop('two', 11, 1), stop('three', 21, 2), FIVE];

async function following(stops?: Stop[]) {
  const project = new Project(FILES, { git: false });
  const study = await project.open();
  if (stops) await study.plan.begin('First', stops);
  return { project, study };
}

/** Each stop as `>>three 21 unread`, with one `>` for each level. */
async function listed(study: Study) {
  return (await study.plan.current())?.stops.map(({ depth, symbol, range, state }) =>
    ['>'.repeat(depth) + symbol, range?.start, state].filter(Boolean).join(' '),
  );
}

const names = async (study: Study) => (await listed(study))?.map((each) => each.split(' ')[0]).join(' ');
const idOf = async (study: Study, name: string) =>
  (await study.plan.current())!.stops.find(({ symbol }) => symbol === name)!.id;
const titles = (study: Study) => study.plan.saved().map(({ title }) => title);
const tracked = async (study: Study) => (await study.targets.list()).map(({ path }) => path);

describe('a saved route', () => {
  it('keeps its title, tree and reasons through a restart, and tracks its files', async () => {
    const study = await (await following(TREE)).project.open();
    expect(await names(study)).toBe('one >two >>three five');
    expect(await study.plan.current()).toMatchObject({ title: 'First', stops: TREE });
    expect(await tracked(study)).toEqual(['main.py', 'other.py']);
  });

  it('counts what is read and explained of its own lines, and keeps finished stops', async () => {
    const { project, study } = await following(TREE);
    await mark(study, 'main.py', 1, 24);
    await mark(study, 'main.py', 31, 40);
    await answer(study, 'main.py', 12, 14);
    project.setClock('2026-04-01T10:00:00+08:00');
    expect(await listed(study)).toEqual([
      'one 1 read',
      '>two 11 explained',
      '>>three 21 begun',
      'five 1 unread',
    ]);
    expect(await study.plan.current()).toMatchObject({
      counts: { stops: 4, read: 2, explained: 1 },
      tally: { lines: 40, read: 24, explained: 3 },
    });
  });

  it('says who calls a stop in today’s code', async () => {
    const below = (name: string, start: number): Stop => ({
      ...stop(name, start, 1),
      reason: { kind: 'called', about: 'two' },
    });
    const { project, study } = await following([stop('two', 11), below('three', 21), below('four', 31)]);
    const reasons = async () =>
      (await study.plan.current())!.stops.slice(1).map(({ reason }) => reasonText(reason, 'en'));
    change(project, study, 'main.py', (text) => text.replace('    three()', '    five()'));
    expect(await reasons()).toEqual(['two no longer calls it itself', 'called by two']);
    change(project, study, 'main.py', (text) =>
      text.replace('    five()', '    three()').replace('def two', 'def second'),
    );
    expect(await reasons()).toEqual(['called by second', 'called by second']);
  });

  it('names a method after its class as that is called today', async () => {
    const project = new Project(
      { 'a.py': `class Lazy:\n${def('open', 10).replace(/^(?=.)/gm, '    ')}` },
      { git: false },
    );
    const study = await project.open();
    await study.plan.begin('First', [stop('Lazy.open', 2, 0, 'a.py')]);
    change(project, study, 'a.py', (text) => text.replace('Lazy', '_Lazy'));
    expect(await names(study)).toBe('_Lazy.open');
  });

  it('counts a line that lies in two stops once', async () => {
    const { study } = await following([stop('one', 1), stop('across', 6)]);
    expect((await study.plan.current())?.tally.lines).toBe(15);
  });

  it('follows its code, also under a new name, and says that a stop is gone', async () => {
    const { project, study } = await following(TREE);
    change(project, study, 'main.py', (text) =>
      text.replace(def('one', 10, 'two()'), '').replace('def three', 'def third'),
    );
    expect(await listed(study)).toEqual(['one gone', '>two 1 unread', '>>third 11 unread', 'five 1 unread']);
    expect((await study.plan.current())?.counts.stops).toBe(3);
    await expect(study.plan.openFurther(await idOf(study, 'one'))).rejects.toThrow('is gone');
    await mark(study, 'main.py', 11, 20);
    expect(await listed(study)).toContain('>>third 11 read');
  });

  it('calls a stop changed only while lines that were read have changed', async () => {
    const { project, study } = await following(TREE);
    await mark(study, 'main.py', 11, 14);
    await mark(study, 'main.py', 21, 24);
    change(project, study, 'main.py', (text) =>
      text
        .split('\n')
        .map((line, index) => ([8, 18, 23].includes(index + 1) ? `${line} + 1` : line))
        .join('\n'),
    );
    expect(await listed(study)).toEqual([
      'one 1 unread',
      '>two 11 begun',
      '>>three 21 changed',
      'five 1 unread',
    ]);
    await mark(study, 'main.py', 23, 23);
    expect(await listed(study)).toContain('>>three 21 begun');
  });

  it('leaves out a stop whose lines went while it was being found', async () => {
    const { study } = await following([stop('lost', 1, 0, 'lost.py'), stop('two', 11, 1), stop('late', 90)]);
    expect(await names(study)).toBe('two');
    await expect(study.plan.begin('Gone', [stop('late', 90)])).rejects.toThrow('is gone');
  });

  it('exports the stops that are there as a tour, which gives the same route', async () => {
    const { project, study } = await following(TREE);
    change(project, study, 'main.py', (text) => text.replace(def('one', 10, 'two()'), ''));
    const text = routeAsTour(await study.plan.current(), 'zh');
    expect(JSON.parse(text)).toMatchObject({
      title: 'First',
      steps: [
        { file: 'main.py', description: '`one` 已不再直接调用它' },
        { file: 'main.py' },
        { file: 'other.py' },
      ],
    });
    const { stops } = await study.routes.find({ from: 'tour', name: 'a.tour', bytes: Buffer.from(text) });
    expect(stops.map(({ symbol }) => symbol)).toEqual(['two', 'three', 'five']);
  });
});

describe('beginning another route', () => {
  it('keeps the earlier one, which is taken up as it was left', async () => {
    const { study } = await following(TREE);
    await study.plan.prune(await idOf(study, 'three'));
    await study.plan.begin('Second', [stop('four', 31)]);
    expect(titles(study)).toEqual(['Second', 'First']);
    await study.targets.untrack('other.py');

    const undo = await study.plan.takeUp(study.plan.saved()[1].id);
    expect([titles(study), await names(study)]).toEqual([['First', 'Second'], 'one >two five']);
    expect(await tracked(study)).toContain('other.py');
    await undo();
    expect(await names(study)).toBe('four');
  });

  it.each([
    ['untracks what only it needed', false, ['main.py']],
    ['leaves a file tracked that was read since', true, ['main.py', 'other.py']],
  ])('is undone, and that %s', async (_, isRead, paths) => {
    const { study } = await following([stop('one', 1)]);
    const undo = await study.plan.begin('Second', [FIVE]);
    if (isRead) await mark(study, 'other.py', 1, 2);
    await undo();
    expect([titles(study), await tracked(study)]).toEqual([['First'], paths]);
  });

  it('is undone whole, also after it was left, taken up again and added to', async () => {
    const { study } = await following([stop('one', 1)]);
    const undo = await study.plan.begin('Second', [FIVE]);
    for (let turn = 0; turn < 2; turn++) await study.plan.takeUp(study.plan.saved()[1].id);
    await study.plan.add(await passage(study, 'main.py', 31, 40));
    await undo();
    expect([titles(study), await names(study)]).toEqual([['First'], 'one']);
  });

  it('keeps a route whose title the journal has lost', async () => {
    const { study } = await following([stop('one', 1)]);
    const { anchor } = study.plan.saved()[0].events[0];
    await study.journal.record(
      { type: 'route', route: 'bare' },
      { type: 'plan', route: 'bare', anchor, symbol: 'one' },
    );
    expect(study.plan.saved().map(({ title, stops }) => [title, stops.length])).toEqual([
      [undefined, 1],
      ['First', 1],
    ]);
  });

  it('saves the same route once, however often it is asked for', async () => {
    const { study } = await following();
    await Promise.all([study.plan.begin('First', TREE), study.plan.begin('First', TREE)]);
    await study.plan.begin('First', TREE.slice(0, 2));
    await study.plan.begin('First', TREE);
    expect(study.plan.saved().map(({ stops }) => stops.length)).toEqual([4, 2]);
  });
});

describe('changing the route', () => {
  it('prunes whole branches, and brings them back in turn, also after a restart', async () => {
    const { project, study } = await following(TREE);
    const undo = await study.plan.prune(await idOf(study, 'one'));
    expect(await names(study)).toBe('five');
    await undo();
    await study.plan.prune(await idOf(study, 'five'));
    await study.plan.prune(await idOf(study, 'two'));

    const later = await project.open();
    expect(await names(later)).toBe('one');
    await later.plan.restorePruned();
    expect(await names(later)).toBe('one >two >>three');
    await later.plan.restorePruned();
    await expect(later.plan.restorePruned()).rejects.toThrow('Nothing has been pruned');
  });

  it('opens a stop further within its branch, once, and without what was pruned', async () => {
    const { study } = await following(TREE);
    await study.plan.prune(await idOf(study, 'three'));
    const two = await idOf(study, 'two');
    expect(await Promise.all([study.plan.openFurther(two), study.plan.openFurther(two)])).toEqual([1, 0]);
    expect(await names(study)).toBe('one >two >>four five');
  });

  it('records nothing when opening further is cancelled', async () => {
    const { study } = await following(TREE);
    const { size } = study.journal.log;
    const opening = study.plan.openFurther(await idOf(study, 'two'), { signal: AbortSignal.abort() });
    await expect(opening).rejects.toThrow('aborted');
    expect(study.journal.log.size).toBe(size);
  });

  it('refuses a stop of a route that another window has replaced', async () => {
    const { study } = await following(TREE);
    const two = await idOf(study, 'two');
    await study.plan.begin('Second', [FIVE]);
    await expect(study.plan.prune(two)).rejects.toThrow('no longer on your route');
  });

  it('adds the reader’s lines as a stop at the end, unless they are read or on the route', async () => {
    const { study } = await following([stop('one', 1), stop('two', 11, 1)]);
    await study.plan.add(await passage(study, 'other.py'));
    expect([await names(study), await tracked(study)]).toEqual(['one >two five', ['main.py', 'other.py']]);
    await mark(study, 'main.py', 21, 30);
    await expect(study.plan.add(await passage(study, 'main.py', 2, 5))).rejects.toThrow(
      'on your route already',
    );
    await expect(study.plan.add(await passage(study, 'main.py', 21, 30))).rejects.toThrow('nothing to plan');
  });
});

describe('what other releases wrote', () => {
  it('opens a plan without a route as one, which outlasts the next route', async () => {
    const project = new Project(FILES, { git: false });
    cpSync(join(__dirname, 'fixtures/released-plan'), project.file('released'), { recursive: true });
    renameSync(project.file('released'), project.file('.peruse'));
    project.setClock('2026-03-09T10:00:00+08:00');
    const study = await project.open();
    const whole = ['three 21 read', 'one 1 begun', 'five 1 unread'];
    expect(await listed(study)).toEqual(whole);

    await study.plan.begin('Second', [stop('two', 11)]);
    await study.plan.takeUp(study.plan.saved()[1].id);
    await study.plan.add(await passage(study, 'main.py', 31, 40));
    expect(await listed(study)).toEqual([...whole, 'four 31 unread']);
  });

  it('keeps the branch of a stop that was cancelled, and a stop whose reason is of an unknown kind', async () => {
    const { study } = await following(TREE);
    const { id: route, events } = study.plan.saved()[0];
    await study.journal.record(
      { type: 'cancel', ids: [events[0].id] },
      { type: 'plan', route, anchor: events[0].anchor, symbol: 'later', reason: { kind: 'toString' } },
    );
    expect(await names(study)).toBe('two >three five later');
    expect(reasonText((await study.plan.current())!.stops[3].reason, 'en')).toBe('you chose it');
  });
});
