import { cpSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { referenceOf } from '../../../src/core/review/card';
import type { RatedAnswer } from '../../../src/study/cards/ratings';
import type { Study } from '../../../src/study/study';
import { CODE, copyOf, pathsIn } from '../data/studied';
import { item, reviewData } from '../exchange/review-data';
import { def } from '../plan/code';
import { change, onMarch } from '../plan/reader';
import { answer, passage, Project, review, states, whereIs } from '../study/project';

const [A, B, C] = [def('alpha', 6), def('bravo', 6, 'connection = pool.acquire(timeout)'), def('charlie', 6)];

async function carded() {
  const project = new Project({ 'a.py': A + B + C });
  const study = await project.open();
  const { card } = await answer(study, 'a.py', 1, 6);
  const attach = async (start: number) =>
    study.cards.attach(card.id, await passage(study, 'a.py', start, start + 5));
  return { project, study, id: card.id, attach };
}

async function respond(study: Study, id: string, response: RatedAnswer, force = false) {
  return study.ratings.rate((await study.reviews.open(id, force)).prompt, response, { facts: [] }, 'en');
}

/** Takes out of the journal the fields that its first release did not write. */
function asFirstRelease(project: Project) {
  for (const path of pathsIn(project, '.peruse/journal'))
    project.write({
      [path]: project.read(path).replace(/,"(made|attached|changed)":("[^"]*"|true|false)/g, ''),
    });
  return project.open();
}

function sync(from: Project, to: Project) {
  cpSync(from.file('.peruse'), to.file('.peruse'), { recursive: true, force: true });
}

describe('an attached card', () => {
  it('stays on the new code when that changes, though the old is as it was', async () => {
    const { project, study, id, attach } = await carded();
    await attach(7);
    change(project, study, 'a.py', (text) => text.replace('bravo_2 = 2', 'bravo_2 = 2 + more'));
    expect(await whereIs(study, id)).toBe('changed a.py:7-12');
  });

  it('goes back to lines that it was on before', async () => {
    const { study, id, attach } = await carded();
    await attach(7);
    await attach(1);
    expect(await whereIs(study, id)).toBe('same a.py:1-6');
    expect(study.cards.get(id).symbol).toBe('alpha');
  });

  it('follows the new code to another file before it falls back', async () => {
    const { project, study, id, attach } = await carded();
    await attach(7);
    project.write({ 'a.py': A + C, 'b.py': B });
    expect(await whereIs(await project.open(), id)).toBe('same b.py:1-6');
    expect(study.cards.get(id).attachments).toHaveLength(2);
  });

  it('is on its old code only while the new is absent, even if it is reviewed there', async () => {
    const { project, study, id, attach } = await carded();
    await attach(7);
    change(project, study, 'a.py', () => C + A);
    expect((await study.reviews.open(id)).prompt).toMatchObject({
      symbol: 'alpha',
      anchor: { range: { start: 7 } },
    });
    await review(study, id, 2, true);
    change(project, study, 'a.py', () => A + B + C);
    expect(await whereIs(study, id)).toBe('same a.py:7-12');
  });

  it('is taken back by an undo, also after a review on the new code', async () => {
    const { study, id, attach } = await carded();
    const undo = await attach(7);
    await review(study, id, 2, true);
    await undo();
    expect(await whereIs(study, id)).toBe('same a.py:1-6');
    expect(study.cards.get(id).attempts).toHaveLength(2);
  });

  it('is not pulled back by a question that was open when it moved', async () => {
    const { study, id, attach } = await carded();
    const { prompt } = await study.reviews.open(id, true);
    await attach(7);
    await study.ratings.rate(prompt, { score: 2, answer: '' }, { facts: [] }, 'en');
    expect(await whereIs(study, id)).toBe('same a.py:7-12');
  });
});

describe('a clock that was a year fast', () => {
  async function ratedInFuture() {
    const found = await carded();
    found.project.setClock('2027-03-02T10:00:00+08:00');
    await review(found.study, found.id, 3);
    await found.study.reviews.queue();
    onMarch(found.project, 3);
    return found;
  }

  it('leaves the card due, and its next rating counts once', async () => {
    const { study, id } = await ratedInFuture();
    expect((await study.reviews.queue()).due.map(({ card }) => card.schedule.due)).toEqual(['2026-03-03']);
    expect(await review(study, id, 0)).toMatchObject({
      savedRating: { mode: 'counted' },
      card: { schedule: { due: '2026-03-04' } },
    });
    expect((await review(study, id, 2)).savedRating.mode).toBe('practice');
  });

  it('gives way to a forced rating, for good', async () => {
    const { project, study, id } = await ratedInFuture();
    await review(study, id, 0, true);
    project.setClock('2027-06-01T10:00:00+08:00');
    const { schedule, attempts } = (await project.open()).cards.get(id);
    expect([schedule.due, attempts.map(({ at }) => at.slice(0, 4))]).toEqual([
      '2026-03-04',
      ['2026', '2027', '2026'],
    ]);
  });

  it('delays no card that it made or postponed', async () => {
    const { project, study, id } = await carded();
    project.setClock('2027-03-02T10:00:00+08:00');
    await study.cards.postpone(id, 3, true);
    await study.cards.add({ id: 'new', question: 'Why?' });
    onMarch(project, 3);
    expect((await study.reviews.queue()).due).toHaveLength(2);
  });

  it('leaves two clones to sort by their own clocks afterwards', async () => {
    const { project, study, id } = await ratedInFuture();
    const clone = copyOf(project);
    for (const question of ['One?', 'Two?', 'Three?']) await study.cards.reword(id, question);
    onMarch(clone, 5);
    await (await clone.open()).cards.reword(id, 'Last?');
    sync(project, clone);
    expect((await clone.open()).cards.get(id).question).toBe('Last?');
  });
});

describe('a clock that was set back', () => {
  it('loses no later word, of this writer or of one that has not looked since', async () => {
    const { project, study, id } = await carded();
    const other = await project.open();
    await study.cards.reword(id, 'First?');
    onMarch(project, 2, '09:00');
    await other.cards.reword(id, 'Second?');
    expect((await project.open()).cards.get(id).question).toBe('Second?');
    onMarch(project, 2, '08:00');
    await study.cards.reword(id, 'Third?');
    await answer(study, 'a.py', 1, 6, 0);
    const reopened = await project.open();
    expect(reopened.cards.get(id).question).toBe('Third?');
    expect((await states(reopened, 'a.py')).explained).toBe('');
    expect((await reopened.reports.figures({ from: '2026-03-02', to: '2026-03-02' })).seconds).toBe(0);
  });

  it('adds nothing to events that are in order', async () => {
    const { study } = await carded();
    expect(study.journal.log.all().filter((event) => 'order' in event)).toEqual([]);
  });
});

describe('what a review is checked against', () => {
  async function corrected() {
    const found = await carded();
    await respond(found.study, found.id, { score: 0, answer: 'Wrong.', correction: 'Old truth.' });
    const edit = () =>
      change(found.project, found.study, 'a.py', (text) => text.replace('alpha_2 = 2', 'alpha_2 = 2 + more'));
    return { ...found, edit, reference: () => referenceOf(found.study.cards.get(found.id))?.text };
  }

  it('is the new answer once the code has changed, in exports too', async () => {
    const { study, id, edit, reference } = await corrected();
    edit();
    await respond(study, id, { score: 2, answer: 'New truth.' });
    expect(reference()).toBe('New truth.');
    for (const format of ['anki', 'markdown'] as const) {
      const text = await study.exchange.export(format, 'en');
      expect([text.includes('New truth.'), text.includes('Old truth.')]).toEqual([true, false]);
    }
  });

  it('is the new answer once the card has moved', async () => {
    const { study, id, attach, reference } = await corrected();
    await attach(7);
    await respond(study, id, { score: 2, answer: 'New truth.' });
    expect(reference()).toBe('New truth.');
  });

  it('stays while it is said to hold, until a later answer', async () => {
    const { study, id, edit, reference } = await corrected();
    edit();
    await review(study, id, 2);
    expect(reference()).toBe('Old truth.');
    await respond(study, id, { score: 2, answer: 'New truth.' });
    expect(reference()).toBe('New truth.');
  });

  it('goes once it is found not to hold', async () => {
    const { study, id, edit, reference } = await corrected();
    edit();
    await review(study, id, 0);
    expect(reference()).toBeUndefined();
  });

  it.each([
    ['stays after a bare ❌', { score: 0, answer: '' }, 'Old truth.'],
    ['is a new answer', { score: 2, answer: 'New truth.' }, 'New truth.'],
  ] as const)(
    '%s, in a journal that does not say whether the code had changed',
    async (_, response, text) => {
      const { project, study, id, edit } = await corrected();
      edit();
      // The first release forced every review of changed code.
      await respond(study, id, response, true);
      expect(referenceOf((await asFirstRelease(project)).cards.get(id))?.text).toBe(text);
    },
  );

  it('stays the correction while only other code changes', async () => {
    const { project, study, id, reference } = await corrected();
    change(project, study, 'a.py', (text) => `import os\n${text}`);
    await respond(study, id, { score: 2, answer: 'Roughly.' }, true);
    expect(reference()).toBe('Old truth.');
  });
});

describe('one id in two clones', () => {
  it.each([false, true])(
    'gives two whole cards, each with its own ratings (first release: %s)',
    async (isOld) => {
      const clones = [new Project({ 'a.py': CODE }), new Project({ 'a.py': CODE })];
      for (const [index, clone] of clones.entries()) {
        onMarch(clone, 2 + index);
        const study = await clone.open();
        const about = await passage(study, 'a.py', 1 + 5 * index, 4 + 5 * index);
        await study.cards.add({ id: 'same', question: `Question ${index}?`, about });
        await respond(study, 'same', { score: 2, answer: `Answer ${index}.` });
      }
      sync(clones[0], clones[1]);
      const study = await (isOld ? asFirstRelease(clones[1]) : clones[1].open());
      const second = study.cards.all()[1].id;
      await study.cards.reword(second, 'Reworded?');
      const described = study.cards
        .all()
        .map(async (card) => [card.question, referenceOf(card)?.text, await whereIs(study, card.id)]);
      expect(second).toMatch(/^same~/);
      expect(await Promise.all(described)).toEqual([
        ['Question 0?', 'Answer 0.', 'same a.py:1-4'],
        ['Reworded?', 'Answer 1.', 'same a.py:6-9'],
      ]);
    },
  );

  it('gives one card if both imported it', async () => {
    const clones = [new Project(), new Project()];
    for (const clone of clones) {
      const study = await clone.open();
      await study.exchange.import('file', Buffer.from(reviewData(item('a'))));
      await review(study, 'a', 2);
    }
    sync(clones[0], clones[1]);
    expect((await clones[1].open()).cards.all()).toMatchObject([{ id: 'a', attempts: [{}, {}] }]);
  });
});
