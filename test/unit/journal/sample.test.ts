// fixtures/sample is what the first release wrote, and every later one must open it. Never change a file
// there. For a new type of event or a new field, add a journal file that has it to fixtures/additions.
import { cpSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { EVENT_FIELDS } from '../../../src/core/journal/events';
import type { Study } from '../../../src/study/study';
import { contentsOf, remove } from '../data/studied';
import { Project, states, whereIs } from '../study/project';

function sample() {
  const project = new Project({}, { git: false });
  cpSync(join(__dirname, 'fixtures/sample'), project.root, { recursive: true });
  renameSync(project.file('peruse'), project.file('.peruse'));
  project.setClock('2026-03-04T10:00:00+08:00');
  return project;
}

function withAdditions() {
  const project = sample();
  cpSync(join(__dirname, 'fixtures/additions'), project.file('.peruse/journal'), { recursive: true });
  return project;
}

async function expectWhole(study: Study) {
  expect(await study.doctor.examine()).toMatchObject({
    damage: [],
    missingSnapshots: [],
    missingCards: [],
    hasNewerEvents: false,
  });
  expect(study.journal.settings.dayStartHour).toBe(5);
  expect(await states(study, 'src/worker.py')).toEqual({
    read: '3-4 9-15',
    explained: '12-13 18',
    changed: '',
  });

  const describeCard = async (id: string) => {
    const { status, schedule, attempts } = study.cards.get(id);
    return [status, schedule.due, attempts.map(({ score }) => score).join(''), await whereIs(study, id)];
  };
  expect(await Promise.all(['retries', 'cap', 'asked', 'file', '缓存'].map(describeCard))).toEqual([
    ['active', '2026-03-09', '12', 'same src/worker.py:12-13'],
    ['active', '2026-03-10', '', 'same src/worker.py:21-22'],
    ['suspended', '2026-03-02', '', 'same src/worker.py:17-18'],
    ['removed', '2026-03-02', '', undefined],
    ['active', '2026-02-12', '1123', undefined],
  ]);
  expect(study.cards.get('cap').question).toBe('Why cap the wait at 30 seconds?');
  expect(study.doubts.all().filter(({ id }) => id !== 'parked')).toMatchObject([
    {
      text: 'It sleeps after the last try.',
      stage: 'reported',
      findings: { fix: 'Sleep only between tries.' },
    },
    { text: '谁会读 running？', isGone: true },
  ]);
  expect(await study.plan.current()).toMatchObject({
    title: undefined,
    stops: [{ path: 'src/worker.py', range: { start: 21, end: 22 }, state: 'unread' }],
  });
  expect(study.goals.current()).toMatchObject({ paths: ['src'], by: '2026-03-31' });
}

describe('the frozen journal', () => {
  it('opens whole, and is not written to', async () => {
    const project = sample();
    const files = contentsOf(project);
    await expectWhole(await project.open());
    expect(contentsOf(project)).toEqual(files);
  });

  it('opens whole from what it keeps in git', async () => {
    const project = sample();
    for (const part of ['journal', 'snapshots']) remove(project, `.peruse/${part}`);
    const study = await project.open();
    await study.sharing.start('ada');
    await expectWhole(study);
  });

  it('opens whole beside the events that the format has gained', async () => {
    const study = await withAdditions().open();
    await expectWhole(study);
    expect(study.cards.get('moved')).toMatchObject({ question: 'Why wait?', status: 'removed' });
    expect(await whereIs(study, 'moved')).toBe('same src/worker.py:21-22');
    expect(study.plan.saved()[1]).toMatchObject({ title: 'How it waits', stops: [{ id: 'top' }] });
    expect(study.cards.get('traced').attempts).toMatchObject([
      { call: { lines: [12, 13], outcome: 'returned' } },
    ]);
    expect(await study.experimentRecords.latestOn(study.cards.get('tried'))).toMatchObject({
      recorded: { outcome: 'broke', test: 'tests/test_worker.py::test_waits' },
      diff: expect.arrayContaining([expect.objectContaining({ change: 'removed' })]),
    });
    expect(study.doubts.get('parked').kind).toBe('guard');
    expect(study.doubts.get('hp76gxk4').tried?.recorded.outcome).toBe('unnoticed');
    expect(study.relayed.waiting()).toMatchObject([{ answer: 'It may work.', followUpAnswers: ['Later.'] }]);
    expect(study.cards.get('relayed').attempts).toMatchObject([{ relayedBy: 'an-agent' }]);
    expect(study.journal.log.all().at(-1)?.id).toBe('t6w2h5rk-00004');
  });

  it('has every type of event, and every field of each', async () => {
    const events = (await withAdditions().open()).journal.log.all();
    const present = new Set(
      events.flatMap((event) => Object.keys(event).map((key) => `${event.type}.${key}`)),
    );
    const wanted = Object.entries(EVENT_FIELDS).flatMap(([type, fields]) =>
      Object.keys(fields).map((key) => `${type}.${key}`),
    );
    expect(wanted.filter((field) => !present.has(field))).toEqual([]);
  });

  it('has a snapshot of each form', async () => {
    const project = sample();
    const { snapshots } = await project.open();
    const hashes = Object.keys(contentsOf(project, '.peruse/snapshots')).map((name) => name.slice(0, -3));
    const stored = await Promise.all(hashes.map((hash) => snapshots.stored(hash)));
    expect(new Set(stored.map((each) => Object.keys(each!).join()))).toEqual(
      new Set(['text', 'base,delta,endsInNewline']),
    );
  });
});
