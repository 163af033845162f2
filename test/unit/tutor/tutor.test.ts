import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { referenceOf } from '../../../src/core/review/card';
import { LIMITS } from '../../../src/core/tutor/request-limits';
import { answer } from '../study/project';
import { analogy, feedback, FOLLOW_UP, INVENTED, MARKUP, MISSING, QUESTION, questions } from './replies';
import { NEVER, tutored } from './tutored';

describe('deeper questions', () => {
  it('are asked with the function, the evidence and the earlier answers on it, and nothing else', async () => {
    const { server, study, tutor, lines } = await tutored();
    await answer(study, 'worker.py', 11, 12, 1, 'It sends the job.');
    await answer(study, 'worker.py', 16, 17, 2, 'About another function.');
    server.will(questions(QUESTION));
    await tutor.questions(lines, ['Why loop?'], NEVER);

    const { code, evidence, ...rest } = server.data;
    expect(Object.keys(code)).toEqual(['8', '9', '10', '11', '12', '13', '14']);
    expect(JSON.stringify(evidence)).toContain('bans a client');
    expect(rest).toEqual({
      file: 'worker.py',
      selection: { start: 10, end: 13 },
      earlier: [
        { question: 'Why loop?' },
        { question: 'Why 11-12?', answer: 'It sends the job.', rating: 'shallow' },
      ],
    });
    expect(server.requests[0]!.body.messages[0]!.content).not.toContain('bans a client');
  });

  it('say so if none is about the code, or none is new', async () => {
    const { server, tutor, lines } = await tutored();
    server.will(questions('Why reset `retry_budget`?'), questions(QUESTION));
    await expect(tutor.questions(lines, [], NEVER)).rejects.toThrow('code that is not there');
    await expect(tutor.questions(lines, [QUESTION], NEVER)).rejects.toThrow('no new question');
  });

  it('keep their model’s name in the journal, the note, reviews and every export', async () => {
    const { server, project, study, tutor, lines } = await tutored();
    server.will(questions(QUESTION));
    const [prompt] = await tutor.questions(lines, [], NEVER);
    const { card, savedRating } = await study.ratings.rate(
      prompt!,
      { score: 1, answer: 'Habit.' },
      { facts: [] },
      'en',
    );

    expect(project.read(savedRating.entry.note)).toContain('_Question by the model `tiny-7b`_');
    const later = await project.open();
    expect((await later.reviews.open(card.id)).prompt).toMatchObject({ kind: 'tutor', model: 'tiny-7b' });
    for (const format of ['anki', 'json', 'markdown'] as const)
      expect(JSON.stringify(await later.exchange.export(format, 'en'))).toContain('tiny-7b');
  });
});

describe('feedback', () => {
  it('presses twice at most, and suggests a rating only for the first answer', async () => {
    const { server, tutor, submitted } = await tutored();
    server.will(
      ...[FOLLOW_UP, QUESTION, 'And then?', 'And after that?'].map((followUp) => feedback({ followUp })),
    );
    let { lesson } = submitted;
    for (const typed of [undefined, 'Nothing.', 'Only `False`.'])
      lesson = await tutor.feedback({ ...submitted, lesson }, typed, NEVER);

    expect(lesson.tutor?.feedback.map(({ followUp, suggested }) => [followUp, suggested])).toEqual([
      [FOLLOW_UP, 1],
      [QUESTION, undefined],
      [undefined, undefined],
    ]);
    expect(server.data.dialogue.at(-1)).toEqual({ question: QUESTION, answer: 'Only `False`.' });
    await expect(tutor.feedback({ ...submitted, lesson }, 'More.', NEVER)).rejects.toThrow(
      'no written answer',
    );
    expect(server.requests).toHaveLength(3);
  });

  it.each([
    ['', 'no written answer'],
    ['x'.repeat(LIMITS.answerCharacters + 1), 'at most 4000 characters'],
  ])('sends nothing for an answer that is empty or too long', async (text, message) => {
    const { server, tutor, submitted } = await tutored();
    await expect(tutor.feedback({ ...submitted, answer: text }, undefined, NEVER)).rejects.toThrow(message);
    expect(server.requests).toEqual([]);
  });

  it('is stored and noted apart from the reader’s words, and its markup stays text', async () => {
    const { server, project, study, tutor, submitted } = await tutored();
    const first = feedback({
      missing: [{ ...MISSING, text: MARKUP }],
      wrong: [INVENTED],
      followUp: FOLLOW_UP,
    });
    server.will(first, feedback(), analogy(MARKUP));
    let lesson = await tutor.feedback(submitted, undefined, NEVER);
    lesson = await tutor.feedback({ ...submitted, lesson }, 'Only that it failed.', NEVER);
    lesson = await tutor.analogy({ ...submitted, lesson }, NEVER);
    const response = { score: 2, answer: submitted.answer, lesson } as const;
    const { card, savedRating } = await study.ratings.rate(submitted.prompt, response, { facts: [] }, 'en');

    const later = await project.open();
    const { tutor: written, ...attempt } = later.cards.get(card.id).attempts[0]!;
    expect(attempt).toMatchObject({
      score: 2,
      answer: 'So that it stops.',
      followUpAnswers: ['Only that it failed.'],
    });
    expect(written).toEqual(lesson.tutor);
    expect(JSON.stringify(written)).not.toMatch(/So that it stops|Only that it failed/);
    expect(referenceOf(later.cards.get(card.id))?.text).toBe('So that it stops.');

    const note = project.read(savedRating.entry.note);
    expect(note.match(/^>.*/gm)).toEqual(['> So that it stops.', '> Only that it failed.']);
    expect(note).toContain('**Feedback by the model `tiny-7b`**');
    expect(note).toContain('- Wrong (**unverified**): It raises an error');
    expect(note).not.toContain('\u001b');
    const html = new MarkdownIt({ html: true }).render(note);
    expect(html).toContain('&lt;img src=x&gt; ![i](x.png) [go](command:');
    expect(html).not.toMatch(/<img|href="command/);
  });

  it('is asked for, and noted, in Chinese', async () => {
    const { server, project, study, tutor, submitted } = await tutored('zh');
    server.will(feedback({ missing: [{ ...MISSING, text: '你只说了现象。' }] }));
    const lesson = await tutor.feedback(submitted, undefined, NEVER);
    const { savedRating } = await study.ratings.rate(
      submitted.prompt,
      { score: 1, answer: '会停。', lesson },
      { facts: [] },
      'zh',
    );
    expect(server.requests[0]!.body.messages[0]!.content).toContain('用简体中文书写');
    expect(project.read(savedRating.entry.note)).toMatch(/模型 `tiny-7b` 的反馈.*遗漏: 你只说了现象。/s);
  });

  it('drops an analogy that names what is not there', async () => {
    const { server, tutor, submitted } = await tutored();
    server.will(analogy('Think of `retry_budget` as a purse.'));
    await expect(tutor.analogy(submitted, NEVER)).rejects.toThrow('it names retry_budget');
  });
});
