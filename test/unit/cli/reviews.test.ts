import { describe, expect, it } from 'vitest';
import { item, reviewData } from '../exchange/review-data';
import { Shell, useBuiltCommand } from './shell';

useBuiltCommand();

function shellWithCard(prepare: (shell: Shell) => unknown = () => undefined) {
  const shell = new Shell({}, { git: false });
  prepare(shell);
  shell.peruse('add', '--id', 'one', '--title', 'Why?');
  const rate = (score: number, ...flags: string[]) =>
    shell.json('review', 'one', '--score', `${score}`, ...flags);
  return { shell, rate };
}

describe('review --score', () => {
  it.each([
    { scores: [3, 3, 3], eases: [2.6, 2.7, 2.8], intervals: [1, 6, 17] },
    { scores: [1, 1, 1, 1], eases: [2.36, 2.22, 2.08, 1.94], intervals: [1, 6, 12, 23] },
    { scores: [1, 1, 1, 2], eases: [2.36, 2.22, 2.08, 2.08], intervals: [1, 6, 12, 25] },
    { scores: [0, 1, 1, 2], eases: [1.96, 1.82, 1.68, 1.68], intervals: [1, 1, 6, 10] },
  ])('follows SM-2 through $scores with --force', ({ scores, eases, intervals }) => {
    const { rate } = shellWithCard();
    const cards = scores.map((score) => rate(score, '--force'));
    expect(cards.map(({ ease }) => ease)).toEqual(eases);
    expect(cards.map(({ interval }) => interval)).toEqual(intervals);
  });

  it('logs a second rating on one day as practice, and says so', () => {
    const { shell, rate } = shellWithCard();
    rate(2, '--answer', 'Because of the ban.');
    expect(shell.peruse('review', 'one', '--score', '0')).toContain(
      'practice, so it is still due on 2026-03-03',
    );
    expect(shell.read('.peruse/notes/2026-03-02-cards.md')).toContain('> Because of the ban.');
  });

  it('without an id rates all that are due, weakest first, or as many as --limit says', () => {
    const overdue = Array.from({ length: 25 }, (_, index) => item(`c${index}`, { ef: (250 - index) / 100 }));
    const shell = new Shell({
      'data.json': reviewData(...overdue, item('later', { next_due: '2026-04-01' })),
    });
    shell.peruse('import', 'data.json');
    expect(shell.cards('review', '--score', '2', '--limit', '2').map(({ id }) => id)).toEqual(['c24', 'c23']);
    expect(shell.cards('review', '--score', '2')).toHaveLength(23);
    expect(shell.peruse('review', '--score', '2')).toBe('Nothing is due. The next card is on 2026-03-03.\n');
  });

  it('is needed where there is no terminal to prompt on', () => {
    expect(shellWithCard().shell.refusal(2, 'review')).toContain('needs --score');
  });
});

describe('study days', () => {
  it('start at 04:00 on the wall clock, also on the night when the clocks go forward', () => {
    const { shell, rate } = shellWithCard(
      (each) => (each.at('2026-03-07T23:50:00-05:00').zone = 'America/New_York'),
    );
    expect(rate(2).due).toBe('2026-03-08');
    expect(shell.at('2026-03-08T03:50:00-04:00').dueIds()).toEqual([]);
    expect(shell.at('2026-03-08T04:00:00-04:00').dueIds()).toEqual(['one']);
  });

  it('make a card due once, and keep past figures, when the reader flies west over the date line', () => {
    const { shell, rate } = shellWithCard();
    shell.at('2026-03-03T09:00:00+08:00');
    const rated = rate(2);
    expect(rated.due).toBe('2026-03-04');

    shell.zone = 'America/Los_Angeles';
    expect(shell.at('2026-03-02T20:00:00-08:00').json('show', 'one')).toEqual(rated);
    expect(shell.at('2026-03-03T12:00:00-08:00').dueIds()).toEqual([]);
    expect(rate(0)).toMatchObject({ ease: 2.5, due: '2026-03-04' });
    expect(shell.at('2026-03-04T08:00:00-08:00').dueIds()).toEqual(['one']);
    expect(rate(2).due).toBe('2026-03-10');

    shell.zone = 'Asia/Shanghai';
    expect(shell.at('2026-03-05T09:00:00+08:00').dueIds()).toEqual([]);
  });
});
