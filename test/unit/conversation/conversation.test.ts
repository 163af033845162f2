import { renameSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { NOTE_WORDING } from '../../../src/core/notes/wording';
import type { Study } from '../../../src/study/study';
import { WORKER } from '../cli/worker';
import { answer, mark, passage, Project, review, whereIs } from '../study/project';
import { feedback, FOLLOW_UP, MISSING, QUESTION, questions } from '../tutor/replies';
import { models } from '../tutor/tutored';
import { addCards, Reader } from './reader';

const OTHER = 'def close(pool):\n    pool.drain()\n    pool.shut()\n';
const EDITED = `# Moved down.\n${WORKER.replace('job.send()', 'job.send(attempt)')}`;
const steps = (name: string) =>
  Array.from({ length: 34 }, (_, index) => `    ${name}${index} = job.${name}(${index})\n`).join('');
/** One function, whose blank lines cut it into six parts. */
const LONG = `def run(job):\n${[...'abcdef'].map(steps).join('\n')}`;

const newProject = () =>
  new Project({ 'worker.py': WORKER, 'other.py': OTHER, 'long.py': LONG }, { git: false });

async function asking() {
  const reader = await Reader.of(newProject());
  await reader.ask('worker.py', 8, 14);
  return reader;
}

async function sitting(...ids: string[]) {
  const reader = await Reader.of(newProject());
  await addCards(reader.study, ...ids);
  await reader.review(...ids);
  return reader;
}

const attemptsIn = (study: Study) =>
  study.cards.all().flatMap(({ id, attempts }) => attempts.map(({ score, answer }) => [id, score, answer]));

/** A model that replies when the test says so. */
async function tutored() {
  const pending: ((reply: string) => void)[] = [];
  const model = { name: 'slow', reply: () => new Promise<string>((resolve) => pending.push(resolve)) };
  const reader = await Reader.of(newProject(), {
    models,
    isOn: () => true,
    consentedModel: async () => model,
  });
  await reader.ask('worker.py', 8, 14);
  const reply = async (text: string, request: Promise<void>) => {
    await expect.poll(() => pending.length, { timeout: 60_000, interval: 5 }).toBe(1);
    pending.pop()!(text);
    await request;
  };
  return { reader, reply };
}

describe('the reader’s own question', () => {
  it('is on the selection, and the question that was left keeps its answer', async () => {
    const reader = await asking();
    await reader.type('Half an answer');
    await reader.conversation.send({
      type: 'askOwn',
      root: 'a',
      passage: await passage(reader.study, 'other.py', 2, 3),
    });
    await reader.submit('Why drain first?');
    await reader.answer('Or jobs are lost.');
    expect(await whereIs(reader.study, reader.study.cards.all()[0].id)).toBe('same other.py:2-3');
    await reader.ask('worker.py', 8, 14);
    expect(reader.at('answer').typed.text).toBe('Half an answer');
  });

  it('is on the lines of the question on show, if the function is too long for one answer', async () => {
    const steps = Array.from({ length: 45 }, (_, at) => `    job.step(${at})\n`).join('');
    const code = `def run(job):\n    try:\n        job.open()\n    except OSError:\n        pass\n${steps}`;
    const reader = await Reader.of(new Project({ 'a.py': code }));
    await reader.ask('a.py', 1, 50);
    await reader.press('writeOwn');
    expect(reader.at('compose').question.passage?.range).toEqual({ start: 3, end: 5 });
  });

  it('is offered again while it is half written, and while it has no answer', async () => {
    const reader = await asking();
    await reader.press('writeOwn');
    await reader.type('Why is the');
    await reader.press('close');
    await reader.reload();
    expect(reader.view.unfinished).toMatchObject([
      { prompt: { question: 'Why is the' }, isUnanswered: true },
    ]);
    await reader.conversation.send({ type: 'resume', on: reader.view.unfinished[0].id });
    expect(reader.at('compose').typed.text).toBe('Why is the');
    await reader.submit('Why is the sleep last?');
    expect(reader.view.unfinished).toEqual([]);
    await reader.press('another');
    await reader.reload();
    expect(reader.view.unfinished).toMatchObject([
      { prompt: { question: 'Why is the sleep last?' }, isUnanswered: true },
    ]);
  });

  it('is on the page’s lines when it is written from that page, and is offered again with its answer', async () => {
    const reader = await asking();
    await reader.press('writeOwn');
    await reader.submit('Why sleep last?');
    expect(reader.question.passage?.range).toEqual({ start: 8, end: 14 });
    await reader.type('An oversight');
    await reader.press('close');
    await reader.reload();
    const [left] = reader.view.unfinished;
    expect(left).toMatchObject({ prompt: { question: 'Why sleep last?' }, answer: 'An oversight' });
    await reader.conversation.send({ type: 'resume', on: left.id });
    await reader.answer('An oversight.');
    expect(reader.study.cards.all()).toMatchObject([{ question: 'Why sleep last?' }]);
    expect(await reader.conversation.flush().then(() => reader.drafts.all())).toEqual([]);
  });
});

describe('a sitting follows the journal', () => {
  const changes = {
    suspended: (study: Study, id: string) => study.cards.suspend(id),
    postponed: (study: Study, id: string) => study.cards.postpone(id, 3, true),
    removed: (study: Study, id: string) => study.cards.remove(id),
    'rated elsewhere': (study: Study, id: string) => review(study, id, 3),
  };

  it.each(Object.entries(changes))(
    'and drops the open card and a waiting one that are %s',
    async (_, change) => {
      const reader = await sitting('p', 'q', 'r');
      await change(reader.study, 'p');
      await change(reader.study, 'r');
      await reader.conversation.refresh();
      expect(reader.view.notice).toMatchObject({ type: 'withdrawn', prompt: { question: 'p?' } });
      expect([reader.question.prompt.card, reader.progress]).toEqual(['q', '1 of 1']);
      await reader.answer('');
      expect(reader.at('ended').ending).toEqual({ of: 'cards', scores: [2], skipped: 0 });
    },
  );

  it('and rates nothing by a key that was meant for a card which another process has suspended', async () => {
    const reader = await sitting('p', 'q');
    await reader.submit('Typed with care.');
    await (await reader.projects[0].open()).cards.suspend('p');
    await reader.rate(2);
    expect([attemptsIn(reader.study), reader.question.prompt.card]).toEqual([[], 'q']);

    await reader.study.cards.restore('p');
    await reader.answer('');
    expect(reader.at('check')).toMatchObject({
      answer: 'Typed with care.',
      progress: { number: 2, total: 2 },
    });
  });

  it('but leaves a card that is being answered, although it was rated elsewhere', async () => {
    const reader = await sitting('p', 'q');
    await reader.type('Still typing');
    await review(reader.study, 'p', 2);
    await reader.conversation.refresh();
    expect([reader.question.prompt.card, reader.at('answer').typed.text]).toEqual(['p', 'Still typing']);
  });

  it('and asks a card in its new words, before it takes a rating', async () => {
    const reader = await sitting('p');
    await reader.submit('So.');
    await (await reader.projects[0].open()).cards.reword('p', 'Why only three?');
    await reader.rate(2);
    expect([reader.question.prompt.question, attemptsIn(reader.study)]).toEqual(['Why only three?', []]);
    await reader.rate(2);
    const { note } = reader.study.cards.get('p').attempts[0];
    expect(reader.projects[0].read(note!)).toContain('Why only three?');
  });

  it('and asks a suspended card that the reader names', async () => {
    const reader = await sitting('p');
    await reader.study.cards.suspend('p');
    await reader.review('p');
    expect(reader.question.prompt.card).toBe('p');
  });

  it('as a doubt’s question follows its doubt', async () => {
    const reader = await Reader.of(newProject());
    const { doubts } = reader.study;
    const doubt = await doubts.park(await passage(reader.study, 'worker.py', 10), 'Why?');
    await reader.conversation.send({ type: 'answerDoubt', root: 'a', doubt });
    await doubts.update(doubt, { text: 'Why three?' });
    await reader.conversation.refresh();
    expect(reader.question.prompt.question).toBe('Why three?');
    await doubts.drop(doubt);
    await reader.conversation.refresh();
    expect(reader.at('idle').notice?.type).toBe('withdrawn');
  });

  it('as a new question becomes the card that another window has made of it', async () => {
    const reader = await asking();
    const other = await reader.projects[0].open();
    await other.ratings.rate(
      { ...reader.question.prompt, card: 'first' },
      { score: 2, answer: 'There.' },
      { facts: [] },
      'en',
    );
    await reader.answer('Here.');
    expect(attemptsIn(reader.study)).toEqual([
      ['first', 2, 'There.'],
      ['first', 2, 'Here.'],
    ]);
  });
});

describe('code that changes under the open question', () => {
  it.each([
    ['a card', () => sitting('p')],
    [
      'a new question',
      async () => {
        const reader = await Reader.of(newProject());
        await reader.conversation.send({
          type: 'askOwn',
          root: 'a',
          passage: await passage(reader.study, 'worker.py', 10, 13),
        });
        await reader.submit('Why?');
        return reader;
      },
    ],
  ])('shows its new place and its diff before %s is rated, which is then not due', async (_, start) => {
    const reader = await start();
    await reader.submit('It retries.');
    reader.projects[0].write({ 'worker.py': EDITED });
    await reader.rate(2);
    expect([reader.at('check').notice, attemptsIn(reader.study)]).toEqual([{ type: 'changed' }, []]);
    expect(reader.question.passage?.range).toEqual({ start: 11, end: 14 });
    expect(reader.question.change?.lines).toContainEqual({
      change: 'added',
      text: '    if job.send(attempt):',
    });

    await reader.rate(2);
    const study = await reader.projects[0].open();
    expect(await whereIs(study, study.cards.all()[0].id)).toBe('same worker.py:11-14');
    expect((await study.reviews.queue()).due).toEqual([]);

    // The change may have been the reader's own experiment.
    reader.projects[0].write({ 'worker.py': WORKER });
    expect(await whereIs(await reader.projects[0].open(), study.cards.all()[0].id)).toBe(
      'same worker.py:10-13',
    );
  });

  it('takes the rating at once where the code only moved, and quotes today’s lines', async () => {
    const reader = await Reader.of(newProject());
    await reader.ask('worker.py', 9, 10);
    await reader.submit('A ban.');
    const lines = () => reader.at('check').evidence.facts.map(({ line }) => line!);
    const before = lines();
    reader.projects[0].write({ 'worker.py': `import os\n${WORKER}` });
    await reader.study.sources.recheck('worker.py');
    await reader.conversation.refresh();
    expect([before.length > 0, lines()]).toEqual([true, before.map((line) => line + 1)]);
    await reader.rate(2);
    expect(reader.at('rated').rating.prompt.anchor?.snapshot).toBe(
      (await reader.study.sources.get('worker.py')).hash,
    );
  });

  it('keeps the open card when its code is gone, and skips one that has not come up', async () => {
    const reader = await sitting('p', 'q');
    await reader.type('Half');
    reader.projects[0].write({ 'worker.py': 'pass\n' });
    await reader.submit('Half and more.');
    expect(reader.at('check').question.isGone).toBe(true);
    await reader.rate(2);
    expect(reader.at('ended').ending).toEqual({ of: 'cards', scores: [2], skipped: 1 });
    const [{ note }] = reader.study.cards
      .all()
      .flatMap(({ attempts }) => attempts.filter(({ answer }) => answer.startsWith('Half')));
    expect(reader.projects[0].read(note!)).toMatch(/Half and more.\s+.*Rating.* its code is gone/);
  });

  it('is not given away by its diff in a recall', async () => {
    const reader = await Reader.of(newProject());
    await mark(reader.study, 'worker.py');
    const source = await reader.study.sources.get('worker.py');
    await reader.conversation.send({ type: 'recall', root: 'a', source, line: 10, mode: 'steps' });
    reader.projects[0].write({ 'worker.py': EDITED });
    await reader.study.sources.recheck('worker.py');
    await reader.conversation.refresh();
    expect(reader.at('answer').question.change).toBeUndefined();
    await reader.submit('It loops.');
    expect(reader.at('check').question.change).toBeDefined();
  });
});

describe('undo', () => {
  it('names what it takes back, and returns to the frozen answer with its correction', async () => {
    const reader = await sitting('p', 'q');
    await reader.submit('Wrong.');
    await reader.conversation.send({ type: 'edit', on: reader.view.id, typed: { correction: 'Right.' } });
    await reader.rate(0);
    await reader.type('For q');
    await reader.undo();
    expect(reader.at('check')).toMatchObject({
      notice: { type: 'undone', action: { effect: { score: 0 }, prompt: { question: 'p?' } } },
      answer: 'Wrong.',
      typed: { correction: 'Right.' },
    });
    expect([attemptsIn(reader.study), reader.progress]).toEqual([[], '1 of 2']);
    await reader.rate(2);
    expect(reader.at('answer').typed.text).toBe('For q');
  });

  it.each([
    [
      'the next day',
      (reader: Reader) => reader.reload(() => reader.projects[0].setClock('2026-03-03T10:00:00+08:00')),
    ],
    ['the start of a sitting', (reader: Reader) => reader.review(reader.study.cards.all()[0].id)],
  ])('does not reach back past %s', async (_, goOn) => {
    const reader = await asking();
    await reader.answer('Yesterday’s.');
    const on = reader.view.undo!.id;
    await goOn(reader);
    await reader.conversation.send({ type: 'undo', on });
    expect([reader.view.undo, attemptsIn(reader.study).length]).toEqual([undefined, 1]);
  });

  it('takes back one rating when its key comes twice', async () => {
    const reader = await sitting('p', 'q');
    await reader.answer('First.');
    await reader.answer('Second.');
    await Promise.all([reader.undo(), reader.undo()]);
    expect(attemptsIn(reader.study)).toEqual([['p', 2, 'First.']]);
  });

  it.each(['dismiss', 'park'] as const)('takes back %s, which is announced', async (type) => {
    const reader = await asking();
    const { key } = reader.question.prompt;
    const keys = async () =>
      (await reader.study.asking.questions(await passage(reader.study, 'worker.py', 8, 14), 'en')).map(
        (each) => each.key,
      );
    await reader.type('Half');
    await Promise.all([reader.press(type), reader.press(type)]);
    expect(reader.view.notice).toMatchObject({ type: 'done', action: { effect: { type }, prompt: { key } } });
    expect(await keys()).not.toContain(key);
    await reader.undo();
    expect([reader.question.prompt.key, reader.at('answer').typed.text]).toEqual([key, 'Half']);
    expect([(await keys())[0], reader.study.doubts.all(), reader.view.undo]).toEqual([key, [], undefined]);
  });

  it('takes back a postponement', async () => {
    const { study } = await sitting('p');
    const undo = await study.cards.postpone('p', 3, true);
    await study.cards.postpone('p', 7, false);
    await study.cards.restore('p');
    expect(study.cards.get('p').schedule.due).toBe('2026-03-05');
    await undo();
    expect(study.cards.get('p').schedule.due).toBe('2026-03-02');
  });
});

describe('a doubt', () => {
  it('is parked once by two presses', async () => {
    const study = await newProject().open();
    const lines = await passage(study, 'worker.py', 10);
    await Promise.all([study.doubts.park(lines, ''), study.doubts.park(lines, '')]);
    await study.doubts.park(lines, 'Another matter');
    expect(study.doubts.all().map(({ text }) => text)).toEqual(['', 'Another matter']);
  });

  it('that is a card already is reviewed as that card, with the answer that was left on the doubt', async () => {
    const reader = await Reader.of(newProject());
    const lines = await passage(reader.study, 'other.py', 2);
    const doubt = await reader.study.doubts.park(lines, 'A leak?', { suspicion: {} });
    await reader.conversation.send({ type: 'answerDoubt', root: 'a', doubt });
    await reader.answer('No.');
    await reader.conversation.send({ type: 'answerDoubt', root: 'a', doubt });
    await reader.submit('Perhaps.');
    await reader.review(doubt);
    await reader.rate(0);
    expect(reader.at('answer')).toMatchObject({ progress: { isRepeat: true }, typed: { text: '' } });
  });

  it('that was opened and left is listed with its draft after a reload, in its latest words', async () => {
    const reader = await asking();
    await reader.type('Half');
    await reader.press('park');
    const [{ id: doubt }] = reader.study.doubts.all();
    await reader.conversation.send({ type: 'answerDoubt', root: 'a', doubt });
    await reader.press('close');
    await reader.study.doubts.update(doubt, { text: 'Is it dead code?' });
    await reader.reload();
    expect(reader.view.unfinished).toMatchObject([
      { answer: 'Half', prompt: { question: 'Is it dead code?' } },
    ]);
  });

  it('keeps what was typed before its question was parked, and is closed by the rating', async () => {
    const reader = await asking();
    await reader.type('Half');
    const { kind, hint = 'none' } = reader.question.prompt;
    await reader.press('park');
    await reader.reload();
    await reader.conversation.send({
      type: 'answerDoubt',
      root: 'a',
      doubt: reader.study.doubts.all()[0].id,
    });
    expect(reader.at('answer').typed.text).toBe('Half');
    expect(reader.question.prompt).toMatchObject({ kind, hint });
    await reader.answer('Whole.');
    expect(reader.study.doubts.all()).toMatchObject([{ isGone: true }]);
  });
});

describe('part by part', () => {
  it('goes on where the reader left off, even after a comment in an earlier part, and has an ending', async () => {
    const reader = await Reader.of(newProject());
    await reader.ask('long.py');
    await reader.press('byParts');
    for (const text of ['One.', 'Two.']) {
      await reader.answer(text);
      await reader.press('next');
    }
    await reader.press('close');
    await reader.reload(() =>
      reader.projects[0].write({ 'long.py': LONG.replace('    a3 =', '    # Mine.\n    a3 =') }),
    );

    await reader.ask('long.py');
    const seen = [];
    while (reader.view.step === 'answer') {
      seen.push(reader.progress);
      await reader.answer('More.');
      await reader.press('next');
    }
    expect(seen).toEqual(['3 of 6', '4 of 6', '5 of 6', '6 of 6']);
    expect(reader.at('ended').ending).toEqual({ of: 'parts', total: 6 });
  });

  it('leads past the last part to the other questions, and round again', async () => {
    const reader = await Reader.of(newProject());
    reader.projects[0].write({
      'long.py': LONG.replace('\n', '\n    if job.tries > 3:\n        raise GaveUp()\n'),
    });
    await reader.ask('long.py');
    const all = await reader.study.asking.questions(await passage(reader.study, 'long.py'), 'en');
    const seen = [];
    for (let turn = 0; turn <= all.length; turn++, await reader.press('another'))
      seen.push(reader.question.prompt.key);
    expect(seen).toEqual([...all, all[0]].map(({ key }) => key));
  });
});

describe('an answer', () => {
  it('stays frozen when the reader leaves, reloads and asks again', async () => {
    const reader = await asking();
    await reader.submit('My first thought.');
    await reader.press('close');
    await reader.reload();
    await reader.ask('worker.py', 8, 14);
    await reader.type('What the evidence said.');
    await reader.answer('What the evidence said.');
    expect(attemptsIn(reader.study)).toMatchObject([[expect.anything(), 2, 'My first thought.']]);
  });

  it('stays with its part when the reader adds a comment there, and with no other part', async () => {
    const reader = await Reader.of(newProject());
    await reader.ask('long.py');
    await reader.press('byParts');
    await reader.submit('Frozen.');
    await reader.reload(() =>
      reader.projects[0].write({ 'long.py': LONG.replace('    a5 =', '    # Why?\n    a5 =') }),
    );
    await reader.ask('long.py');
    expect(reader.at('check').answer).toBe('Frozen.');
    await reader.press('another');
    expect(reader.at('answer').typed.text).toBe('');
  });

  it('stays with its question when the file is renamed', async () => {
    const reader = await asking();
    await reader.type('Half an answer');
    await reader.study.journal.record({ type: 'rename', from: 'worker.py', to: 'job.py' });
    await reader.reload(() =>
      renameSync(reader.projects[0].file('worker.py'), reader.projects[0].file('job.py')),
    );
    await reader.ask('job.py', 8, 14);
    expect(reader.at('answer').typed.text).toBe('Half an answer');
  });

  it('that is taken up again leads on to the next question on its lines', async () => {
    const reader = await Reader.of(newProject());
    await reader.ask('long.py');
    await reader.press('byParts');
    await reader.type('Half an answer');
    await reader.press('close');
    await reader.reload();
    await reader.conversation.send({ type: 'resume', on: reader.view.unfinished[0].id });
    await reader.answer('All of it.');
    await reader.press('next');
    expect(reader.progress).toBe('2 of 6');
  });

  it('that was only thought is not held against tomorrow’s review', async () => {
    const reader = await sitting('p');
    await reader.submit('');
    await reader.review('p');
    expect(reader.view.step).toBe('check');
    reader.projects[0].setClock('2026-03-03T10:00:00+08:00');
    await reader.review('p');
    expect(reader.view.step).toBe('answer');
  });

  it('is recorded as not known after “I don’t know”, and what was typed is still shown and noted', async () => {
    const reader = await asking();
    await reader.type('It might be that');
    await reader.press('dontKnow');
    await reader.reload();
    expect(reader.at('check')).toMatchObject({ answer: '', begun: 'It might be that' });
    await reader.rate(0);
    expect(attemptsIn(reader.study)).toMatchObject([[expect.anything(), 0, '']]);
    expect(reader.projects[0].read(reader.study.cards.all()[0].attempts[0].note!)).toContain(
      '**I did not know, but had begun**\n\n> It might be that',
    );
  });

  it('comes before the evidence, the earlier answer and how that was checked', async () => {
    const reader = await Reader.of(newProject());
    const prompt = await reader.study.asking.putOwn(await passage(reader.study, 'worker.py', 10, 13), 'Why?');
    await reader.study.ratings.rate(
      prompt,
      { score: 2, answer: 'Earlier.', check: 'Ran it.' },
      { facts: [] },
      'en',
    );
    await reader.review(prompt.card);
    await reader.conversation.searched();
    expect(JSON.stringify(reader.at('answer'))).not.toMatch(/Earlier\.|Ran it|facts/);
    await reader.submit('');
    expect(reader.at('check').earlier).toEqual({
      reference: { kind: 'answer', text: 'Earlier.' },
      check: 'Ran it.',
    });
  });
});

describe('the tutor', () => {
  it('puts its deeper question to a reader who waits for it', async () => {
    const { reader, reply } = await tutored();
    await reply(questions(QUESTION), reader.press('tutorQuestion'));
    expect(reader.question.prompt).toMatchObject({ question: QUESTION, model: 'slow' });
  });

  it('holds its deeper question back from a reader who has gone on typing', async () => {
    const { reader, reply } = await tutored();
    const { id } = reader.view;
    await reader.type('The server');
    const request = reader.press('tutorQuestion');
    await reader.type('The server bans');
    await reply(questions(QUESTION), request);
    expect(reader.view).toMatchObject({ id, tutor: { kind: 'held' }, typed: { text: 'The server bans' } });
    await reader.press('tutorQuestion');
    expect(reader.question.prompt.question).toBe(QUESTION);
    expect(reader.view.unfinished).toMatchObject([{ id, answer: 'The server bans' }]);
  });

  it('gives no feedback to the next question, when its reply comes late', async () => {
    const { reader, reply } = await tutored();
    await reader.submit('It stops.');
    const request = reader.press('tutorFeedback');
    await expect.poll(() => reader.view.tutor).toEqual({ kind: 'waiting', model: 'slow' });
    await reader.press('another');
    await reader.submit('Something else.');
    await reply(feedback({ missing: [MISSING] }), request);
    expect(reader.at('check').lesson).toEqual({});
  });

  it('is recorded with an unsent follow-up answer, and cites no line of a text that has changed', async () => {
    const { reader, reply } = await tutored();
    await reader.submit('It stops.');
    await reply(feedback({ missing: [MISSING], followUp: FOLLOW_UP }), reader.press('tutorFeedback'));
    expect(reader.at('check').lesson.tutor?.feedback[0].remarks[0].citation?.range).toEqual({
      start: 10,
      end: 10,
    });
    const followUp = { question: FOLLOW_UP, answer: 'Unsent.' };
    await reader.conversation.send({ type: 'edit', on: reader.view.id, typed: { followUp } });
    await reader.reload(() => reader.projects[0].write({ 'worker.py': `import os\n${WORKER}` }));
    await reader.rate(1);
    const [{ tutor, followUpAnswers }] = reader.study.cards.all()[0].attempts;
    expect([tutor?.feedback[0].remarks[0].citation, followUpAnswers]).toEqual([
      { quote: expect.any(String) },
      ['Unsent.'],
    ]);
  });
});

describe('the cursor’s line', () => {
  it('leads the ranking, even with a minor question', async () => {
    const reader = await Reader.of(newProject());
    reader.projects[0].write({
      'two.py':
        'def f(job, rows):\n    if job.tries > 3:\n        raise GaveUp()\n    start()\n    use([row for row in rows if row.ready])\n',
    });
    const lines = await passage(reader.study, 'two.py');
    const starts = [];
    for (const cursor of [2, 5]) {
      await reader.conversation.send({ type: 'ask', root: 'a', passage: lines, cursor, omitsMinor: true });
      starts.push(reader.question.passage?.range.start);
    }
    expect(starts).toEqual([2, 5]);
  });
});

describe('a sitting', () => {
  it('counts skipped cards, and has an ending', async () => {
    const reader = await sitting('p', 'q', 'r', 's');
    const seen = [];
    while (reader.view.step === 'answer') {
      seen.push(reader.progress);
      await Promise.all([reader.press('skip'), reader.press('skip')]);
    }
    expect(seen).toEqual(['1 of 4', '2 of 4', '3 of 4', '4 of 4']);
    expect(reader.at('ended').ending).toEqual({ of: 'cards', scores: [], skipped: 4 });
  });

  it('takes a rating once when its key comes twice, although the same card is next', async () => {
    const reader = await sitting('p');
    await reader.submit('Wrong.');
    await Promise.all([reader.rate(0), reader.rate(0)]);
    expect([attemptsIn(reader.study), reader.at('answer').typed.text]).toEqual([[['p', 0, 'Wrong.']], '']);
  });

  it('brings a shaky card round once more at its end, and counts each card once', async () => {
    const reader = await sitting('p', 'q', 'r');
    let order = '';
    for (const score of [0, 2, 1, 0, 2] as const) {
      order += reader.question.prompt.card;
      await reader.answer('', score);
    }
    expect([order, reader.at('ended').ending]).toEqual([
      'pqrpr',
      { of: 'cards', scores: [0, 2, 1], skipped: 0 },
    ]);
  });

  it('spans roots whose cards share an id, and passes over a root that has left', async () => {
    const reader = await Reader.of([newProject(), newProject(), newProject()]);
    for (const study of reader.studies.values()) await addCards(study, 'p');
    await reader.review('b/p', 'c/p', 'a/p');
    await reader.answer('For b.', 3);
    reader.studies.delete('c');
    await reader.conversation.refresh();
    await reader.answer('For a.');
    expect([...reader.studies.values()].map(attemptsIn)).toEqual([
      [['p', 2, 'For a.']],
      [['p', 3, 'For b.']],
    ]);
  });
});

describe('a note', () => {
  it('is not quizzed, and neither a doubt nor a link in it tracks it', async () => {
    const reader = await Reader.of(newProject());
    const { study } = reader;
    const note = (await answer(study, 'worker.py', 10, 13)).card.attempts[0].note!;
    const lines = await passage(study, note);
    for (const type of ['ask', 'askOwn'] as const)
      await expect(reader.conversation.send({ type, root: 'a', passage: lines })).rejects.toThrow(
        'This is a note',
      );
    await study.doubts.park(lines, 'Is this so?');
    await study.notes.startOn(lines, 'en');
    expect([reader.view.step, study.targets.covers(note)]).toEqual(['idle', false]);
  });
});

describe('what is stored', () => {
  it.each([null, 'text', { page: { step: 'question' } }, { state: { step: 'check' } }])(
    'starts idle from the state %j, and keeps the drafts',
    async (state) => {
      const reader = await asking();
      await reader.type('Typed with care.');
      await reader.reload(() => reader.stateFile().update('state', state));
      expect(reader.at('idle').unfinished).toMatchObject([{ answer: 'Typed with care.' }]);
    },
  );

  it('keeps the text of a draft whose other fields are damaged', async () => {
    const reader = await asking();
    await reader.type('Typed with care.');
    await reader.press('close');
    await reader.reload(async () => {
      const [[id, draft]] = await reader.drafts.all();
      await reader.drafts.keep(id, { ...(draft as object), question: 7, lesson: [], check: null });
    });
    await reader.ask('worker.py', 8, 14);
    expect(reader.at('answer').typed.text).toBe('Typed with care.');
  });

  it('takes up the question and the drafts that the panel of version 0.1 stored', async () => {
    const reader = await sitting('p');
    const prompt = await reader.study.asking.putOwn(await passage(reader.study, 'other.py', 2), 'Why drain?');
    const turn = {
      root: 'a',
      prompt,
      origin: { kind: 'ask', scope: prompt.anchor, index: -1, count: 0, parts: [] },
    };
    await reader.reload(async () => {
      await reader
        .stateFile()
        .update('state', { state: { step: 'check', turn, answer: 'Frozen.' }, undoable: [], unwritten: [] });
      await reader.drafts.keep(`a ${prompt.card}`, { text: 'Frozen.', correction: 'Mended.', check: '' });
      await reader.drafts.keep('a p review', { text: 'Half a review', correction: '', check: '' });
    });
    expect(reader.at('check')).toMatchObject({ answer: 'Frozen.', typed: { correction: 'Mended.' } });
    await reader.rate(1);
    expect(reader.study.cards.get(prompt.card).question).toBe('Why drain?');
    await reader.review('p');
    expect(reader.at('answer').typed.text).toBe('Half a review');
  });

  it('keeps an answer frozen that was given to the open question of version 0.1', async () => {
    const reader = await asking();
    const turn = { root: 'a', prompt: reader.question.prompt, origin: { kind: 'ask' } };
    await reader.reload(() => reader.stateFile().update('state', { state: { step: 'answer', turn } }));
    await reader.submit('Frozen.');
    await reader.reload();
    expect(reader.at('check').answer).toBe('Frozen.');
  });

  describe.each([
    [
      'another name',
      'def connect():\n    for attempt in range(3):\n        if dial(): return True\n    return False\n',
      'retry.limit:1da2ay2',
    ],
    [
      'another name and hash',
      'def notify(item):\n    # The owner of this item may have left already.\n    send(item.owner)\n',
      'alternative.caution:11p2pf',
    ],
  ])('a question whose key had %s in version 0.1', (_, code, key) => {
    async function upgraded() {
      const reader = await Reader.of(new Project({ 'a b.py': code }, { git: false }));
      await reader.ask('a b.py', 2);
      const today = reader.question.prompt;
      expect(today.kind).toBe(key.split('.')[0]);
      return { reader, today, former: { ...today, card: 'former', key } };
    }

    it('has its draft again', async () => {
      const { reader } = await upgraded();
      await reader.press('close');
      await reader.reload(() =>
        reader.drafts.keep(`a a b.py ${key}`, { text: 'Half', correction: '', check: '' }),
      );
      await reader.ask('a b.py', 2);
      expect(reader.at('answer').typed.text).toBe('Half');
    });

    it.each([
      ['former', 'today'],
      ['today', 'former'],
    ] as const)(
      'becomes one card, when it is open under its %s key and rated elsewhere',
      async (open, rated) => {
        const { reader, ...prompts } = await upgraded();
        const turn = { root: 'a', prompt: prompts[open], origin: { kind: 'ask' } };
        await reader.reload(() => reader.stateFile().update('state', { state: { step: 'answer', turn } }));
        await reader.study.ratings.rate(prompts[rated], { score: 1, answer: 'There.' }, { facts: [] }, 'en');
        await reader.answer('Here.');
        expect(reader.study.cards.all()).toMatchObject([
          { attempts: [{ answer: 'There.' }, { answer: 'Here.' }] },
        ]);
      },
    );
  });

  it('offers an answer that the command of version 0.1 left unrated', async () => {
    const reader = await sitting('p');
    await reader.press('close');
    const { prompt } = await reader.study.reviews.open('p');
    const said = { answer: 'Left.', correction: 'Mended.', lesson: {} };
    await reader.reload(() => reader.drafts.keep('1-old', { prompt, said, scores: [0, 1, 2, 3] }));
    await reader.conversation.send({ type: 'resume', on: reader.view.unfinished[0].id });
    await reader.rate(3);
    expect(reader.study.cards.get('p').attempts).toMatchObject([
      { score: 3, answer: 'Left.', correction: 'Mended.' },
    ]);
  });
});

it('a card whose question quotes changed code says so, also after its review, until it is reworded', async () => {
  const reader = await Reader.of(newProject());
  const about = await passage(reader.study, 'worker.py', 8, 14);
  const { id } = await reader.study.cards.add({
    question: 'Why does `Worker.run` call `job.send()`?',
    about,
  });
  await reader.review(id);
  expect(reader.question.staleQuote).toBeUndefined();

  await reader.reload(() => reader.projects[0].write({ 'worker.py': EDITED }));
  await reader.answer('To deliver it.', 1);
  expect(reader.question).toMatchObject({ change: undefined, staleQuote: 'job.send()' });

  await reader.study.cards.reword(id, 'Why `job.send(attempt)`?');
  await expect
    .poll(async () => (await reader.conversation.refresh(), reader.question.staleQuote))
    .toBeUndefined();
});

it('a card whose lines were extracted into a helper says so, and is noted under that', async () => {
  const body = '    rows = fetch(path, limit=40)\n    rows.sort(key=by_age)\n    store.save(path, rows)\n';
  const project = new Project({ 'a.py': `def read(path):\n    check(path)\n${body}` });
  const reader = await Reader.of(project);
  const about = await passage(reader.study, 'a.py', 3, 5);
  const { id } = await reader.study.cards.add({ question: 'Why does `read` sort?', about });
  await reader.review(id);
  expect(reader.question.move).toBeUndefined();

  const extracted = `def read(path):\n    check(path)\n    load(path)\n\ndef load(path):\n${body}`;
  await reader.reload(() => project.write({ 'a.py': extracted }));
  expect(reader.question).toMatchObject({ move: { from: 'read', to: 'load' } });
  await reader.answer('Oldest first.');
  expect(project.read(reader.study.cards.get(id).attempts[0].note!)).toContain('## ✅ `load`');
});

it('the page after a rating follows the card’s lines and its due day', async () => {
  const reader = await Reader.of(newProject());
  const about = await passage(reader.study, 'worker.py', 8, 14);
  await reader.conversation.send({ type: 'askOwn', root: 'a', passage: about });
  await reader.submit('Why?');
  await reader.answer('So.');
  expect(reader.at('rated').today).toMatchObject({ anchor: { range: { start: 8 } }, due: '2026-03-03' });
  await reader.reload(() => reader.projects[0].write({ 'worker.py': EDITED }));
  expect(reader.at('rated').today).toMatchObject({ anchor: { range: { start: 9 } }, due: '2026-03-02' });
});

it.each([
  ['Line 11 gives up.', { start: 10, end: 13 }],
  ['After 3 tries.', undefined],
])('says of the earlier answer “%s” where its lines were, if it cites them', async (text, citedLines) => {
  const reader = await Reader.of(newProject());
  const [project] = reader.projects;
  await addCards(reader.study, 'p');
  await reader.review('p');
  await reader.answer(text);
  await reader.reload(() => project.write({ 'worker.py': `import os\n${project.read('worker.py')}` }));
  await reader.review('p');
  await reader.submit('');
  expect(reader.at('check').earlier).toMatchObject({ reference: { text }, citedLines });
});

it('a doubt whose code is gone is answered on its saved code', async () => {
  const reader = await Reader.of(newProject());
  const [project] = reader.projects;
  const doubt = await reader.study.doubts.park(await passage(reader.study, 'worker.py', 8, 14), 'Why?');
  await reader.reload(() => project.write({ 'worker.py': 'pass\n' }));
  await reader.conversation.send({ type: 'answerDoubt', root: 'a', doubt });
  expect(reader.question).toMatchObject({ isGone: true, passage: { range: { start: 8, end: 14 } } });
  await reader.answer('It was not needed.');
  const [card] = reader.study.cards.all();
  expect(project.read(card.attempts[0].note!)).toContain('It was not needed.');
  expect([await reader.study.doubts.placed(), reader.view.offered]).toEqual([[], ['close']]);
});

it('a question’s lines are those of the text that it holds, also if the file is edited while they are sought', async () => {
  const reader = await sitting('p');
  const { locator, sources } = reader.study;
  const textOf = ({ source, range }) => source.lines.slice(range.start - 1, range.end);
  const asked = textOf(reader.question.passage!);
  const find = locator.find.bind(locator);
  locator.find = async (anchors) => {
    const place = await find(anchors);
    reader.projects[0].write({ 'worker.py': `import os\n${reader.projects[0].read('worker.py')}` });
    await sources.recheck('worker.py');
    return place;
  };
  const { place, prompt } = await reader.study.reviews.open('p', false);
  expect(textOf(place as never)).toEqual(asked);
  expect(textOf(await reader.study.snapshots.passage(prompt.anchor!))).toEqual(asked);
});

it('a doubt whose code has changed says so, and so do its note and its card', async () => {
  const reader = await Reader.of(newProject());
  const [project] = reader.projects;
  const doubt = await reader.study.doubts.park(
    await passage(reader.study, 'worker.py', 8, 14),
    'Why `job.send()`?',
  );
  await reader.reload(() => project.write({ 'worker.py': EDITED }));
  await reader.conversation.send({ type: 'answerDoubt', root: 'a', doubt });
  expect(reader.question).toMatchObject({
    change: { from: { range: { start: 8 } } },
    passage: { range: { start: 9 } },
  });
  await reader.answer('To deliver it.');
  const [card] = reader.study.cards.all();
  expect(project.read(card.attempts[0].note!)).toContain(NOTE_WORDING.en.isOnNewCode);
  await reader.review(card.id);
  expect(reader.question).toMatchObject({ change: undefined, staleQuote: 'job.send()' });
});
