import { renameSync, rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { weakest } from '../../../src/core/reports/rating-counts';
import { isMastered } from '../../../src/core/review/card';
import { formatRange } from '../../../src/core/text/line-range';
import type { Study } from '../../../src/study/study';
import { answer, linkedPlaces, mark, passage, Project, review, states, whereIs } from './project';

const HEAD = `import time


class Pool:
`;
const ACQUIRE = `    def acquire(self, timeout):
        deadline = time.monotonic() + timeout
        while not self.idle:
            if time.monotonic() > deadline:
                raise TimeoutError('no connection became idle')
            self.wakeup.wait(0.1)
        return self.idle.pop()
`;
const RELEASE = `    def release(self, connection):
        if connection.is_broken:
            self.broken_count += 1
            return
        self.idle.append(connection)
        self.wakeup.set()
`;
const DRAIN = `    def drain(self):
        for each in list(self.everything):
            each.close(force=True)
`;
const pool = (...methods: string[]) => HEAD + methods.join('\n');
/** `acquire` is at 5-11, and `release` at 13-18. */
const POOL = pool(ACQUIRE, RELEASE);

/** All of the file is read, and a solid card sits on the guard of `release`. */
async function studied({ git = true, path = 'pool.py' } = {}) {
  const project = new Project({ [path]: POOL, 'other.py': 'print("other")\n' }, { git });
  const study = await project.open();
  await mark(study, path);
  const { card, savedRating } = await answer(study, path, 14, 16);
  return { project, study, id: card.id, note: savedRating.entry.note };
}

const dueIds = async (study: Study) => (await study.reviews.queue()).due.map(({ card }) => card.id);

describe('when the text changes', () => {
  it('moves marks and cards below lines that are typed above them, which are unread', async () => {
    const { project, id } = await studied();
    project.write({
      'pool.py': Array.from({ length: 10 }, (_, index) => `LIMIT_${index} = ${index}\n`).join('') + POOL,
    });
    const study = await project.open();

    expect(await states(study, 'pool.py')).toEqual({ read: '11-28', changed: '', explained: '24-26' });
    expect(await whereIs(study, id)).toBe('same pool.py:24-26');
  });

  it('leaves a pulled method unread and an edited line changed, and lists both', async () => {
    const { project: upstream } = await studied();
    const project = new Project({}, { git: false });
    project.git('clone', upstream.root, '.');
    await mark(await project.open(), 'pool.py');
    upstream.commit('Add drain', { 'pool.py': pool(ACQUIRE.replace('0.1', '0.25'), DRAIN, RELEASE) });
    project.git('pull', '--ff-only');
    const study = await project.open();

    const { read, changed } = await states(study, 'pool.py');
    expect(changed).toBe('10');
    expect(read).toMatch(/^1-9 11(-12)? 1[67]-22$/);
    const revisions = await study.changesSinceRead.inFile('pool.py');
    expect(
      revisions.map(({ symbol, isNew, edited, inserted }) => [
        symbol,
        isNew,
        edited.map(formatRange),
        inserted.map(formatRange),
      ]),
    ).toEqual([
      ['Pool.acquire', false, ['10'], []],
      ['Pool.drain', true, [], ['13-15']],
    ]);

    await mark(study, 'pool.py', 10, 15);
    expect(await study.changesSinceRead.inFile('pool.py')).toEqual([]);
    expect((await states(study, 'pool.py')).read).toBe('1-22');
  });

  it('lists a comment that came with a commit, and none of the reader’s own', async () => {
    const { project } = await studied();
    const theirs = POOL.replace('        self.idle.append', '        # Last in, first out.\n$&');
    project.commit('Explain the order', { 'pool.py': theirs });
    project.write({
      'pool.py': theirs.replace('wait(0.1)', '$&  # why poll?').replace('        while', '        # hm\n$&'),
    });

    expect(await (await project.open()).changesSinceRead.inFile('pool.py')).toMatchObject([
      { symbol: 'Pool.release', line: 18 },
    ]);
  });

  it('shows the same in an open window as in a new one, when a comment is committed and that is undone', async () => {
    const { project } = await studied();
    project.write({ 'pool.py': POOL.replace('wait(0.1)', '$&  # why poll?') });
    const open = await project.open();
    const heard: string[] = [];
    open.changes.subscribe(({ kind }) => heard.push(kind));
    const changesIn = async (study: Study) => {
      await study.ownComments.recheck();
      const listed = await study.changesSinceRead.inFile('pool.py');
      return [(await states(study, 'pool.py')).changed, listed.map(({ line }) => line)];
    };
    expect(await changesIn(open)).toEqual(['', []]);

    project.commit('Ask why');
    for (const study of [open, open, await project.open()])
      expect(await changesIn(study)).toEqual(['10', [10]]);
    expect(heard).toEqual(['head']);

    project.git('reset', 'HEAD~1');
    for (const study of [open, await project.open()]) expect(await changesIn(study)).toEqual(['', []]);
  });

  it('shows no change after a formatter, and makes nothing due', async () => {
    const { project, id } = await studied();
    const formatted = POOL.replace(
      "TimeoutError('no connection became idle')",
      'TimeoutError(\n                    "no connection became idle",\n                )',
    )
      .replaceAll('    ', '  ')
      .replaceAll('\n', '\r\n');
    project.write({ 'pool.py': formatted });
    const study = await project.open();

    expect(await states(study, 'pool.py')).toEqual({ read: '1-20', changed: '', explained: '16-18' });
    expect(await whereIs(study, id)).toBe('same pool.py:16-18');
    expect(await dueIds(study)).toEqual([]);
  });

  it('brings marks back with a block whose deletion is undone, and follows one that is moved', async () => {
    const project = new Project({ 'pool.py': pool(ACQUIRE, RELEASE, DRAIN) });
    await mark(await project.open(), 'pool.py', 5, 11);
    const readIn = async (text: string) => {
      project.write({ 'pool.py': text });
      return (await states(await project.open(), 'pool.py')).read;
    };

    expect(await readIn(pool(RELEASE, DRAIN))).toBe('');
    expect(await readIn(pool(ACQUIRE, RELEASE, DRAIN))).toBe('5-11');
    expect(await readIn(pool(RELEASE, DRAIN, ACQUIRE))).toBe('16-22');
  });

  it.each([
    ['below', pool(ACQUIRE, RELEASE, ACQUIRE.replace('acquire', 'borrow')), '5-11'],
    ['above', pool(ACQUIRE.replace('acquire', 'borrow'), ACQUIRE, RELEASE), '13-19'],
  ])('leaves unread the copy of a read function that is pasted %s it', async (_, text, read) => {
    const project = new Project({ 'pool.py': POOL });
    await mark(await project.open(), 'pool.py', 5, 11);
    project.write({ 'pool.py': text });

    expect(await states(await project.open(), 'pool.py')).toMatchObject({ read, changed: '' });
  });

  it('shows a Python statement as changed when it is indented into an if, or out of one', async () => {
    const { project } = await studied();
    project.write({ 'pool.py': POOL.replace('        self.idle.append', '            self.idle.append') });
    expect((await states(await project.open(), 'pool.py')).changed).toBe('17');

    project.write({ 'pool.py': POOL.replace('            return\n', '        return\n') });
    expect((await states(await project.open(), 'pool.py')).changed).toBe('16');
  });

  it('lands marks from an unsaved text on the saved one', async () => {
    const project = new Project({ 'pool.py': POOL });
    const study = await project.open();
    const unsaved = study.sources.sourceOf('pool.py', `# a thought\n# and another\n${POOL}`);
    await study.reading.mark({ source: unsaved, range: { start: 7, end: 13 } });

    expect((await states(await project.open(), 'pool.py')).read).toBe('5-11');
  });

  it('shows no change in an older version after a newer one was read too', async () => {
    const { project } = await studied();
    project.commit('Wait longer', { 'pool.py': POOL.replace('0.1', '0.25') });
    await mark(await project.open(), 'pool.py');
    project.git('checkout', 'HEAD~1');
    const study = await project.open();

    expect(await states(study, 'pool.py')).toMatchObject({ read: '1-18', changed: '' });
    expect(await study.changesSinceRead.inFile('pool.py')).toEqual([]);
  });
});

describe('when the branch changes', () => {
  it.each([
    [
      'different',
      (project: Project) => project.write({ 'pool.py': pool(DRAIN, RELEASE.replace('+= 1', '+= 2')) }),
    ],
    ['shorter', (project: Project) => project.write({ 'pool.py': 'import time\n' })],
    ['absent', (project: Project) => rmSync(project.file('pool.py'))],
  ])('has everything as before on coming back from one where the file is %s', async (_, change) => {
    const { project, study, id } = await studied();
    const before = await states(study, 'pool.py');
    project.git('checkout', '-b', 'side');
    change(project);
    project.commit('Change it');
    const onSide = await project.open();
    for (const path of await onSide.targets.files()) await mark(onSide, path, 1);
    await mark(onSide, 'other.py');
    project.git('checkout', 'main');
    const back = await project.open();

    expect(await states(back, 'pool.py')).toEqual(before);
    expect(await whereIs(back, id)).toBe('same pool.py:14-16');
    expect(await dueIds(back)).toEqual([]);
  });

  it('shows each branch its own marks when a rename and a changed card are on one only', async () => {
    const { project, id } = await studied();
    project.git('checkout', '-b', 'side');
    project.git('mv', 'pool.py', 'pools.py');
    project.commit('Rename', { 'pools.py': pool(DRAIN, ACQUIRE, RELEASE.replace('+= 1', '+= 2')) });
    const side = await project.open();
    expect(await dueIds(side)).toEqual([id]);
    await review(side, id, 2);

    for (const [branch, path, place, changed] of [
      ['main', 'pool.py', 'same pool.py:14-16', ''],
      ['side', 'pools.py', 'same pools.py:18-20', '19'],
    ]) {
      project.git('checkout', branch);
      const study = await project.open();
      expect(await study.targets.files()).toEqual([path]);
      expect((await states(study, path)).changed).toBe(changed);
      expect(await whereIs(study, id)).toBe(place);
      expect(await dueIds(study)).toEqual([]);
    }
  });
});

describe('when a file is renamed', () => {
  const ways: [string, boolean, (project: Project, from: string, to: string) => unknown][] = [
    ['by git mv', true, (project, from, to) => project.git('mv', from, to)],
    ['in a commit', true, (project, from, to) => (project.git('mv', from, to), project.commit('Rename'))],
    ['without telling git', true, (project, from, to) => renameSync(project.file(from), project.file(to))],
    ['where there is no git', false, (project, from, to) => renameSync(project.file(from), project.file(to))],
  ];
  const moves = [
    ['file', 'db/pool.py', 'db/连接池.py', 'db/连接池.py'],
    ['folder', 'db', 'store', 'store/pool.py'],
  ];
  describe.each(ways)('%s', (_, git, rename) => {
    it.each(moves)('the target, marks, cards and note links follow the %s', async (_kind, from, to, path) => {
      const { project, id, note } = await studied({ git, path: 'db/pool.py' });
      rename(project, from, to);
      const study = await project.open();

      expect(await study.targets.files()).toEqual([path]);
      expect(await states(study, path)).toEqual({ read: '1-18', changed: '', explained: '14-16' });
      expect(await whereIs(study, id)).toBe(`same ${path}:14-16`);
      expect(await linkedPlaces(project, study, note)).toMatchObject([{ path }]);
    });
  });

  it('follows a tracked folder in which nothing was read yet', async () => {
    const project = new Project({ 'db/pool.py': POOL });
    await (await project.open()).targets.track('db');
    project.git('mv', 'db', 'store');

    expect(await (await project.open()).targets.list()).toEqual([
      { path: 'store', kind: 'folder', exists: true },
    ]);
  });

  it('stays with the code when a stub takes the old name', async () => {
    const { project, id } = await studied();
    project.git('mv', 'pool.py', 'pools.py');
    project.write({ 'pool.py': 'import time\nfrom pools import Pool\n' });
    const study = await project.open();

    expect(await whereIs(study, id)).toBe('same pools.py:14-16');
    expect([(await states(study, 'pools.py')).read, (await states(study, 'pool.py')).read]).toEqual([
      '1-18',
      '',
    ]);
  });

  it('takes no unrelated file for a deleted one', async () => {
    const { project, id } = await studied();
    rmSync(project.file('pool.py'));
    project.commit('Replace', { 'drain.py': pool(DRAIN) });
    const study = await project.open();

    expect(await study.targets.list()).toEqual([{ path: 'pool.py', kind: 'file', exists: false }]);
    expect(await whereIs(study, id)).toBe('missing');
  });
});

describe('a card', () => {
  it('follows its function to another name', async () => {
    const { project, id } = await studied();
    project.commit('Rename', { 'pool.py': pool(RELEASE.replace('release', 'give_back'), ACQUIRE) });

    expect(await whereIs(await project.open(), id)).toBe('same pool.py:6-8');
  });

  it('follows its function to another file', async () => {
    const { project, id } = await studied();
    project.commit('Move', { 'pool.py': pool(ACQUIRE), 'returns.py': `class Returns:\n${RELEASE}` });

    expect(await whereIs(await project.open(), id)).toBe('same returns.py:3-5');
  });

  it('comes due and explains nothing when its code changes, until a review anchors it there', async () => {
    const { project, id } = await studied();
    project.commit('Count twice', { 'pool.py': POOL.replace('+= 1', '+= 2') });
    const study = await project.open();
    expect(await whereIs(study, id)).toBe('changed pool.py:14-16');
    expect((await states(study, 'pool.py')).explained).toBe('');
    expect(await dueIds(study)).toEqual([id]);

    const { savedRating, card } = await review(study, id, 2);
    expect([savedRating.mode, card.schedule.interval, card.anchors.length]).toEqual(['practice', 1, 2]);
    expect(await states(study, 'pool.py')).toMatchObject({ explained: '14 16', changed: '15' });
    await mark(study, 'pool.py', 15, 15);
    expect((await states(study, 'pool.py')).explained).toBe('14-16');
    expect(await dueIds(study)).toEqual([]);
  });

  it.each([
    [3, 6, '14 16'],
    [1, 6, ''],
    [0, 1, ''],
  ] as const)(
    'takes a %i on code that changed just after a review, and no longer interval',
    async (score, days, explained) => {
      const { project, study, id } = await studied();
      await review(study, id, 2, true);
      project.commit('Count twice', { 'pool.py': POOL.replace('+= 1', '+= 2') });
      const later = await project.open();

      const { card } = await review(later, id, score);
      expect([card.schedule.interval, isMastered(card)]).toEqual([days, false]);
      expect((await states(later, 'pool.py')).explained).toBe(explained);
      expect(await dueIds(later)).toEqual([]);
      const today = later.journal.today();
      const attempts = card.attempts.map((attempt) => ({ card, attempt }));
      expect(weakest(attempts, { from: today, to: today }, () => 'all')).toHaveLength(explained ? 0 : 1);
    },
  );

  it('is reviewed in full when its changed code is asked about by another way', async () => {
    const { project, study } = await studied();
    const recall = async (reader: Study, score: 0 | 2) => {
      const source = await reader.sources.get('pool.py');
      const prompt = await reader.asking.put(source, await reader.asking.recall(source, 6, 'steps', 'en'));
      return reader.ratings.rate(prompt, { score, answer: 'It waits.' }, { facts: [] }, 'en');
    };
    await recall(study, 2);
    project.write({ 'pool.py': POOL.replace('0.1', '0.25') });
    const later = await project.open();
    await mark(later, 'pool.py');

    expect((await recall(later, 0)).savedRating.mode).toBe('forced');
    expect((await states(later, 'pool.py')).explained).toBe('14-16');
  });

  it('is not disturbed by a comment that the reader writes among its lines', async () => {
    const { project, id } = await studied();
    project.write({
      'pool.py': POOL.replace(
        '            return\n',
        '            # so it is never reused\n            return\n',
      ),
    });
    const study = await project.open();

    expect(await whereIs(study, id)).toBe('same pool.py:14-17');
    expect(await dueIds(study)).toEqual([]);

    project.write({ 'pool.py': POOL.replace('+= 1', '+= 1  # for the metrics') });
    expect(await whereIs(await project.open(), id)).toBe('same pool.py:14-16');
    project.write({ 'pool.py': POOL.replace('self.broken_count', '# self.broken_count') });
    expect(await whereIs(await project.open(), id)).toBe('changed pool.py:14-16');
  });

  describe('whose function was replaced by other code', () => {
    async function replaced() {
      const { project, id } = await studied();
      project.commit('Replace', { 'pool.py': pool(ACQUIRE, DRAIN) });
      project.setClock('2026-03-09T10:00:00+08:00');
      return { project, id, study: await project.open() };
    }

    it('is missing and not due, keeps its saved code, and comes back with the code', async () => {
      const { project, id, study } = await replaced();
      const { missing, due } = await study.reviews.queue();
      expect([missing.map(({ card }) => card.id), due]).toEqual([[id], []]);
      const { source, range } = await study.snapshots.passage(missing[0].place!.anchor);
      expect(source.lines[range.start - 1]).toContain('connection.is_broken');

      project.git('revert', '--no-edit', 'HEAD');
      expect(await dueIds(await project.open())).toEqual([id]);
    });

    it('can be attached to other lines with its schedule, or retired', async () => {
      const { id, study } = await replaced();
      const { schedule } = study.cards.get(id);
      await study.cards.attach(id, await passage(study, 'pool.py', 14, 15));
      expect(await whereIs(study, id)).toBe('same pool.py:14-15');
      expect(study.cards.get(id)).toMatchObject({ schedule, symbol: 'Pool.drain' });

      await study.cards.remove(id);
      expect(await study.places.all()).toEqual([]);
    });
  });
});
