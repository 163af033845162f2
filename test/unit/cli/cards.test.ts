import { rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { item, reviewData, SEASONED } from '../exchange/review-data';
import { Shell, useBuiltCommand } from './shell';
import { WORKER } from './worker';

useBuiltCommand();

const project = () => new Shell({ 'src/worker.py': WORKER, 'notes/plan.md': '# Plan\n' });

describe('add', () => {
  it('makes a card that is due today and follows its lines', () => {
    const shell = project();
    shell.folder = 'src';
    const flags = ['--id', 'tries', '--title', 'Why 3?', '--answer', 'A ban.', '--difficulty', '3'];
    expect(shell.json('add', ...flags, '--file', 'worker.py:8-14')).toMatchObject({
      ...{ id: 'tries', question: 'Why 3?', answer: 'A ban.', difficulty: 3 },
      ...{ path: 'src/worker.py', start: 8, end: 14, location: 'same' },
      ...{ ease: 2.5, interval: 0, repetitions: 0, due: '2026-03-02' },
    });
    shell.write({ 'src/worker.py': `import os\n${WORKER.replace('job.send()', 'job.send(timeout=5)')}` });
    expect(shell.cards('due')).toMatchObject([{ start: 9, end: 15, location: 'changed' }]);
    shell.write({ 'src/worker.py': 'import os\n' });
    expect(shell.cards('list')).toMatchObject([{ start: null, end: null, location: 'missing' }]);
    expect(shell.dueIds()).toEqual([]);
  });

  it.each([
    ['notes/plan.md', 'notes/plan.md', 'same'],
    ['../notes', 'notes', 'same'],
    ['', null, null],
  ])('takes --file %j as review.py did: a path and no lines', (file, path, location) => {
    const shell = project();
    shell.folder = 'src';
    expect(shell.json('add', '--title', 'Why?', '--file', file)).toMatchObject({
      path,
      location,
      start: null,
      end: null,
    });
  });

  it('follows a whole file through git mv, and keeps asking its card once it is gone', () => {
    const shell = project();
    shell.peruse('add', '--title', 'Why?', '--file', 'notes/plan.md');
    shell.git('mv', 'notes/plan.md', 'plan.md');
    expect(shell.cards('due')).toMatchObject([{ path: 'plan.md', location: 'same' }]);
    rmSync(shell.file('plan.md'));
    expect(shell.cards('due')).toMatchObject([{ path: 'notes/plan.md', location: 'missing' }]);
  });

  it('refuses a taken id, a blank title and a bad place', () => {
    const shell = project();
    shell.peruse('add', '--id', 'one', '--title', 'Why?');
    const refusal = (...args: string[]) => shell.refusal(1, 'add', '--title', ...args);
    expect(refusal('And?', '--id', 'one', '--file', 'src/worker.py:1')).toContain('a card with the id one');
    expect(refusal(' ', '--file', 'src/worker.py:1')).toContain('needs a question');
    expect(refusal('And?', '--file', 'src/worker.py:99')).toContain('99 is outside it');
    expect(refusal('And?', '--file', 'src/wroker.py')).toContain('src/wroker.py');
  });
});

describe('looking after a card', () => {
  it('rewords, postpones, suspends, removes and restores it, and never loses its schedule', () => {
    const shell = project();
    shell.peruse('add', '--id', 'one', '--title', 'Why?');
    shell.peruse('review', 'one', '--score', '3');
    expect(shell.json('reword', 'one', '--title', 'Why really?').question).toBe('Why really?');
    expect(shell.json('postpone', 'one', '--days', '4').due).toBe('2026-03-07');
    shell.at('2026-03-07T10:00:00+08:00').peruse('suspend', 'one');
    expect(shell.dueIds()).toEqual([]);
    shell.peruse('remove', 'one');
    expect([shell.cards('list').length, shell.cards('list', '--removed').length]).toEqual([0, 1]);
    expect(shell.refusal(1, 'review', 'one', '--score', '2')).toContain('one was removed');
    shell.peruse('restore', 'one');
    expect(shell.cards('due')).toMatchObject([{ id: 'one', ease: 2.6, repetitions: 1 }]);
  });

  it.each(['show', 'remove', 'restore', 'suspend', 'postpone', 'review'])(
    '%s refuses an unknown id',
    (name) => {
      expect(project().refusal(1, name, 'nobody')).toBe('peruse: There is no card with the id nobody.\n');
    },
  );
});

describe('import', () => {
  const imported = () => {
    const shell = project();
    shell.write({ 'data.json': reviewData(SEASONED, item('gone', { file: 'old.md' }), item('loose')) });
    expect(shell.json('import', 'data.json')).toMatchObject({ added: 3, skipped: 0 });
    return shell;
  };

  it('keeps every stored figure, in show, stats and the JSON export', () => {
    const shell = imported();
    const stored = {
      ...{ id: '缓存', question: SEASONED.title, path: 'src/worker.py', location: 'same', start: null },
      ...{ ease: 2.32, interval: 30, repetitions: 4, due: '2026-02-12', added: '2026-01-05', difficulty: 3 },
      history: SEASONED.history.map(({ date, score, ef, interval, next_due }) => ({
        ...{ at: date, score, ease: ef, interval, due: next_due },
      })),
    };
    expect(shell.json('show', '缓存')).toMatchObject(stored);
    expect(JSON.parse(shell.peruse('export', '--format', 'json')).cards).toMatchObject([
      stored,
      { id: 'gone', path: 'old.md', location: 'missing' },
      { id: 'loose', path: null, location: null },
    ]);
    expect(shell.peruse('show', '缓存')).toMatch(/2026-01-13 22:40:09 +2\.32 +30 +2026-02-12/);
    expect(shell.json('stats')).toMatchObject({ cards: 3, due: 3, new: 2, reviews: 4, averageEase: 2.44 });
  });

  it('goes on from the stored schedule, and adds nothing the second time', () => {
    const shell = imported();
    const next = { ease: 2.32, interval: 70, repetitions: 5, due: '2026-05-11' };
    expect(shell.json('review', '缓存', '--score', '2')).toMatchObject(next);
    const before = shell.contents();
    expect(shell.peruse('import', 'data.json')).toContain('Imported 0 cards. Skipped 3');
    expect(shell.contents()).toEqual(before);
  });

  it('refuses a file whose last item is bad, or that is absent', () => {
    const shell = project();
    shell.write({ 'data.json': reviewData(SEASONED, item('last', { reps: null })) });
    expect(shell.refusal(1, 'import', 'data.json')).toContain('in the item last, reps is null');
    expect(shell.refusal(1, 'import', 'none.json')).toContain('There is no file none.json');
  });
});
