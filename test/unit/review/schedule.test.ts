import { describe, expect, it } from 'vitest';
import { isLeech, isMastered, referenceOf } from '../../../src/core/review/card';
import type { Score } from '../../../src/core/review/rating';
import { newSchedule, nextSchedule } from '../../../src/core/review/sm2';
import { answer, passage, Project, review } from '../study/project';

const FILES = { 'a.py': 'def f(x):\n    if x:\n        return 1\n    return 2\n' };

describe('SM-2', () => {
  // Scores, and the ease and interval after each, from one person's real reviews.
  it.each([
    [[3, 3, 3], '2.6/1 2.7/6 2.8/17'],
    [[1, 1, 1, 1], '2.36/1 2.22/6 2.08/12 1.94/23'],
    [[1, 1, 1, 2], '2.36/1 2.22/6 2.08/12 2.08/25'],
    [[0, 1, 1, 2], '1.96/1 1.82/1 1.68/6 1.68/10'],
    [[0, 0, 0, 2], '1.96/1 1.42/1 1.3/1 1.3/1'],
  ])('schedules %j as %s', (scores, expected) => {
    let schedule = newSchedule('2026-03-01');
    const steps = scores.map((score) => (schedule = nextSchedule(schedule, score as Score, schedule.due)));
    expect(steps.map(({ ease, interval }) => `${ease}/${interval}`).join(' ')).toBe(expected);
  });
});

/** A card that was answered on 2 March, and a way to rate it at any later time. */
async function card(first: Score = 2) {
  const project = new Project(FILES);
  const study = await project.open();
  const { id } = (await answer(study, 'a.py', 2, 3, first)).card;
  const rate = async (time: string, score: Score, force = false) => {
    project.setClock(`2026-03-${time}:00+08:00`);
    const { savedRating, card } = await review(study, id, score, force);
    return `${savedRating.mode} ${card.schedule.due.slice(5)}`;
  };
  return { project, study, id, rate };
}

describe('which ratings count', () => {
  it('only the first of a study day, which runs past midnight until 04:00', async () => {
    const { rate } = await card();
    expect(await rate('03T23:50', 2)).toBe('counted 03-09');
    expect(await rate('04T00:10', 0)).toBe('practice 03-09');
    expect(await rate('04T04:00', 0)).toBe('counted 03-05');
  });

  it('before the due day, a miss but no pass, unless the review is forced', async () => {
    const { rate } = await card();
    await rate('03T10:00', 2);
    expect(await rate('05T10:00', 3)).toBe('practice 03-09');
    expect(await rate('05T11:00', 2, true)).toBe('forced 03-20');
    expect(await rate('06T10:00', 0)).toBe('counted 03-07');
  });

  it('makes a card due when the study day starts, at the hour that the journal has', async () => {
    const { project, study } = await card();
    const dueAt = async (time: string, reader = study) => {
      project.setClock(`2026-03-03T${time}+08:00`);
      return (await reader.reviews.queue()).due.length;
    };
    expect([await dueAt('03:59:59'), await dueAt('04:00:00')]).toEqual([0, 1]);

    study.journal.prefer({ dayStartHour: 6 });
    await study.targets.track('.');
    const terminal = await project.open();
    expect([await dueAt('05:00:00', terminal), await dueAt('06:00:00', terminal)]).toEqual([0, 1]);
  });

  it('shows on each button the interval that it then gives', async () => {
    const { project, study, id, rate } = await card();
    await rate('03T10:00', 2);
    project.setClock('2026-03-09T10:00:00+08:00');
    const { prompt } = await study.reviews.open(id);
    expect(([0, 1, 2, 3] as const).map((score) => study.ratings.intervalFor(prompt, score))).toEqual([
      1, 14, 15, 16,
    ]);
    expect(await rate('09T10:01', 1)).toBe('counted 03-23');
  });

  it('calls three misses in a row a leech, and three counted passes mastered', async () => {
    const failing = await card(0);
    await failing.rate('03T10:00', 0);
    await failing.rate('03T10:05', 2);
    expect(isLeech(failing.study.cards.get(failing.id))).toBe(false);
    await failing.rate('04T10:00', 0);
    expect((await failing.study.reviews.queue()).leeches).toHaveLength(1);

    const passing = await card();
    await passing.rate('02T11:00', 2);
    await passing.rate('03T10:00', 2);
    expect(isMastered(passing.study.cards.get(passing.id))).toBe(false);
    await passing.rate('09T10:00', 3);
    expect(isMastered(passing.study.cards.get(passing.id))).toBe(true);
  });
});

describe('a rating', () => {
  it('is one attempt and one entry, and its undo restores the schedule and the note', async () => {
    const { project, study, id } = await card();
    project.setClock('2026-03-03T10:00:00+08:00');
    const other = await answer(study, 'a.py', 4, 4);
    const [note, before] = [project.read(other.savedRating.entry.note), study.cards.get(id)];
    const { prompt } = await study.reviews.open(id);
    const { savedRating } = await study.ratings.rate(
      prompt,
      { score: 2, answer: 'Again.' },
      { facts: [] },
      'en',
    );
    expect(study.cards.get(id).attempts).toHaveLength(2);
    expect(project.read(savedRating.entry.note).match(/Again\./g)).toHaveLength(1);

    expect(await study.ratings.undo(savedRating)).toBe(true);
    expect((await project.open()).cards.get(id)).toEqual(before);
    expect(project.read(savedRating.entry.note)).toBe(note);
  });

  it('that made a card takes the card with it when undone', async () => {
    const study = await new Project(FILES).open();
    await study.ratings.undo((await answer(study, 'a.py', 2, 3)).savedRating);
    expect(study.cards.all()).toEqual([]);
  });

  it('that made a card leaves it, when undone, if it has been reviewed since', async () => {
    const project = new Project(FILES);
    const study = await project.open();
    const { card, savedRating } = await answer(study, 'a.py', 2, 3);
    project.setClock('2026-03-03T10:00:00+08:00');
    await review(study, card.id, 1);
    await study.ratings.undo(savedRating);
    expect(study.cards.get(card.id).attempts).toMatchObject([{ score: 1 }]);
  });

  it('says so when the only earlier answer is a wrong one', () => {
    const attempts = [{ score: 0, answer: 'Nothing.' }];
    expect(referenceOf({ attempts } as never)).toEqual({ kind: 'answer', text: 'Nothing.', isWrong: true });
  });

  it('is later checked against the latest correction, else the earlier answer', async () => {
    const { study, id } = await card();
    expect(referenceOf(study.cards.get(id))).toEqual({ kind: 'answer', text: 'Because.' });
    const { prompt } = await study.reviews.open(id);
    await study.ratings.rate(
      prompt,
      { score: 1, answer: 'Hm.', correction: 'It guards x.' },
      { facts: [] },
      'en',
    );
    await review(study, id, 2);
    expect(referenceOf(study.cards.get(id))).toEqual({
      kind: 'correction',
      text: 'It guards x.',
      corrects: 'Hm.',
    });
  });
});

describe('looking after a card', () => {
  it('rewords, postpones, suspends, removes and restores it without touching its ease or interval', async () => {
    const { project, study, id } = await card();
    const { ease, interval } = study.cards.get(id).schedule;
    project.setClock('2026-03-05T10:00:00+08:00');
    const listed = async () =>
      Object.entries(await study.reviews.queue()).flatMap(([name, cards]) =>
        cards.length > 0 ? [name] : [],
      );

    await study.cards.reword(id, 'Why the guard?');
    expect(await listed()).toEqual(['due']);
    await study.cards.postpone(id, 3, true);
    expect(await listed()).toEqual(['upcoming']);
    await study.cards.suspend(id);
    expect(await listed()).toEqual(['suspended']);
    await study.cards.remove(id);
    expect(await listed()).toEqual([]);
    await study.cards.restore(id);
    expect(study.cards.get(id)).toMatchObject({
      question: 'Why the guard?',
      status: 'active',
      schedule: { ease, interval, due: '2026-03-08' },
    });
  });

  it('practises the cards of a folder early, and no others', async () => {
    const study = await new Project({ 'x/a.py': FILES['a.py'], 'xy/a.py': FILES['a.py'] }).open();
    const { card } = await answer(study, 'x/a.py', 2, 3);
    await answer(study, 'xy/a.py', 2, 3);
    expect((await study.reviews.toPractise('x')).map((placed) => placed.card.id)).toEqual([card.id]);
  });

  it('makes a card on a note without tracking the note', async () => {
    const { study } = await card();
    const [note] = await study.notes.today();
    const made = await study.cards.add({
      question: 'What did I get wrong?',
      about: await passage(study, note, 1),
    });
    expect(made.path).toBe(note);
    expect(await study.targets.files()).toEqual(['a.py']);
  });
});
