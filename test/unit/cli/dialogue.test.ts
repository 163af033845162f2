import { renameSync, rmSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { item, reviewData } from '../exchange/review-data';
import { answer, mark, Project } from '../study/project';
import { atTerminal } from './console';
import { WORKER } from './worker';

const ASK = 'ask worker.py::Worker.run --limit 1';

async function start(line: string, project = new Project({ 'worker.py': WORKER })) {
  const study = await project.open();
  return { project, study, ...atTerminal(project, study, line) };
}

describe('ask on a terminal', () => {
  it('shows the evidence only after the answer, and then when the card comes back', async () => {
    const { study, screen, type, sees, status } = await start(ASK);
    type('/hint');
    await sees('Hint: ');
    expect(screen.text).toMatch(/^ +\d+ ▌ .*(job|attempt)/m);
    expect(screen.text).not.toContain('Evidence');
    type(
      'A fourth failure',
      'gets us banned.',
      '',
      'c',
      'It is the server.',
      '',
      'h',
      'Ran it.',
      '',
      '9',
      '２',
      '',
    );
    expect(await status).toBe(0);
    expect(screen.text).toMatch(
      /Evidence\n.*2 {2}✅ solid · back in 1 day.*on 2026-03-03.*Recorded 1 answer/s,
    );
    expect(study.cards.all().flatMap(({ attempts }) => attempts)).toMatchObject([
      {
        score: 2,
        answer: 'A fourth failure\ngets us banned.',
        correction: 'It is the server.',
        check: 'Ran it.',
      },
    ]);
  });

  it.each(['', '\r'])('takes a paste whole, and the note keeps its code and its spaces', async (end) => {
    const { project, study, screen, keyboard, type, sees, status } = await start(ASK);
    const text = 'It  stops   here:\n\n```py\nif a:\n\n\treturn  1\n```\n/quit\n2';
    await sees('> ');
    keyboard.write(`\x1b[200~${text.replaceAll('\n', '\r')}${end}\x1b[201~`);
    type(...(end ? [''] : ['', '']), '1', '');
    await status;
    const [attempt] = study.cards.all().flatMap(({ attempts }) => attempts);
    expect(attempt).toMatchObject({ score: 1, answer: text });
    expect(project.read(attempt.note!)).toContain(
      '> It  stops   here:\n>\n> ```py\n> if a:\n>\n> \treturn  1\n> ```\n',
    );
    expect([screen.raw.includes('\x1b[?2004h'), screen.raw.includes('\x1b[?2004l')]).toEqual([true, true]);
  });

  it.each([
    ['rates', ['', '2', '/quit'], [{ answer: 'Typed with care.', correction: 'Mended.', score: 2 }]],
    ['discards', ['/discard', '/quit'], []],
  ])('brings back an answer that was left unrated, which the reader %s', async (_, lines, attempts) => {
    const first = await start(ASK);
    first.type('Typed with care.', '', 'c', 'Mended.', '', '/quit');
    await first.status;
    expect(first.study.cards.all()).toEqual([]);

    const second = await start(ASK, first.project);
    second.type(...lines);
    await second.status;
    expect(second.screen.text).toMatch(/left this answer unrated.*Typed with care/s);
    expect(second.study.cards.all().flatMap((card) => card.attempts)).toMatchObject(attempts);

    const third = await start(ASK, first.project);
    third.type('/quit');
    await third.status;
    expect(third.screen.text).not.toContain('unrated');
  });

  it('keeps an unrated answer while another terminal rates, and offers it when nothing is due', async () => {
    const other = await start(ASK);
    await other.sees('Answer, and end');
    const first = await start('ask worker.py:1-2', other.project);
    first.type('Left behind.', '', '/quit');
    await first.status;
    other.type('Rated.', '', '2', '/quit');
    await other.status;

    const later = await start('review', other.project);
    later.type('', '2');
    await later.status;
    expect(later.study.cards.all().map(({ attempts }) => attempts[0].answer)).toEqual([
      'Rated.',
      'Left behind.',
    ]);
  });

  it('says that there is nothing to review, although an answer was once only thought', async () => {
    const first = await start(ASK);
    first.type('', '/quit');
    await first.status;
    const later = await start('review --practise worker.py', first.project);
    await later.status;
    expect(later.screen.text).toBe('There are no cards on worker.py.\n');
  });

  it('does not rate a card that was removed since its answer was left', async () => {
    const project = new Project({ 'worker.py': WORKER });
    const { card } = await answer(await project.open(), 'worker.py', 1, 2);
    const first = await start(`review ${card.id}`, project);
    first.type('Left behind.', '', '/quit');
    await first.status;
    await first.study.cards.remove(card.id);
    const later = await start('review', project);
    later.type('');
    await later.status;
    expect(later.screen.text).toContain('was removed');
    expect(later.study.cards.get(card.id).attempts).toHaveLength(1);
  });

  it('keeps half an answer through Ctrl-C, and goes on with it', async () => {
    const first = await start(ASK);
    await first.sees('> ');
    first.type('A fourth failure');
    await first.sees('\n. ');
    first.keyboard.write('gets us\x03');
    await first.status;
    const second = await start(ASK, first.project);
    second.type('', 'banned.', '', '2', '/quit');
    await second.status;
    expect(second.study.cards.all()).toMatchObject([
      { attempts: [{ answer: 'A fourth failure\ngets us\nbanned.' }] },
    ]);
  });

  it('keeps all lines of a paste through Ctrl-C', async () => {
    const first = await start(ASK);
    await first.sees('> ');
    first.keyboard.write('\x1b[200~one\rtwo\rthree\x1b[201~\x03');
    await first.status;
    const second = await start(ASK, first.project);
    second.type('', '', '2', '/quit');
    await second.status;
    expect(second.study.cards.all()).toMatchObject([{ attempts: [{ answer: 'one\ntwo\nthree' }] }]);
  });

  it('takes the reader’s own question, and a rating back', async () => {
    const { study, type, status } = await start(ASK);
    type('/own', 'Why sleep after the last try?', 'An oversight.', '', '0', '/undo', '1', '');
    await status;
    expect(study.cards.all()).toMatchObject([
      { question: 'Why sleep after the last try?', attempts: [{ score: 1, answer: 'An oversight.' }] },
    ]);
  });

  it('keeps the correction and the check when a rating is taken back', async () => {
    const { study, type, status } = await start(ASK);
    type('Habit.', '', 'c', 'A ban.', '', 'h', 'Ran it.', '', '0', '/undo', '1', '');
    await status;
    expect(study.cards.all()).toMatchObject([
      { attempts: [{ score: 1, answer: 'Habit.', correction: 'A ban.', check: 'Ran it.' }] },
    ]);
  });

  it('goes through a long passage in parts, and to another question on request', async () => {
    const step = (n: number) => `def step${n}(total):\n${'    total += 1\n'.repeat(30)}\n`;
    const { study, type, status } = await start('ask long.py', new Project({ 'long.py': step(1) + step(2) }));
    type('/parts', '/next', 'It counts.', '', '2', '/quit');
    await status;
    expect(study.cards.all()).toMatchObject([{ symbol: 'step2' }]);
  });

  it.each([
    ['Ctrl-C', '\x03', 130],
    ['the end of input', '\x04', 0],
  ])('records no card when %s comes before the rating', async (_, key, exit) => {
    const { study, keyboard, screen, type, sees, status } = await start(ASK);
    type('A ban.', '');
    await sees('Rate 0-2');
    keyboard.write(key);
    expect(await status).toBe(exit);
    expect(screen.text).toContain('was not rated');
    expect(study.cards.all()).toEqual([]);
  });

  it('keeps the answer when the journal cannot be written, and saves it once on a retry', async () => {
    const { project, type, sees, status } = await start(ASK);
    const [journal, aside] = [project.file('.peruse/journal'), project.file('aside')];
    type('A ban.', '');
    await sees('Rate 0-2');
    renameSync(journal, aside);
    project.write({ '.peruse/journal': 'A file is in the way.' });
    type('2');
    await sees('Your answer is kept');
    rmSync(journal);
    renameSync(aside, journal);
    type('2', '');
    await status;
    expect((await project.open()).cards.all()).toMatchObject([{ attempts: [{ answer: 'A ban.' }] }]);
  });
});

describe('a sitting on a terminal', () => {
  async function withOverdue(count: number) {
    const project = new Project({}, { git: false });
    const items = Array.from({ length: count }, (_, index) => item(`c${index}`, { ef: (400 - index) / 100 }));
    await (await project.open()).exchange.import('file', Buffer.from(reviewData(...items)));
    return project;
  }
  const headings = (text: string) => text.match(/\[\d+\/\d+\] c\d+.*/g);

  it('holds the 20 weakest of 200 overdue cards, and the rest wait', async () => {
    const { study, screen, type, status } = await start('review', await withOverdue(200));
    type(...Array.from({ length: 20 }, () => ['', '2']).flat(), '');
    expect(await status).toBe(0);
    expect(headings(screen.text)).toEqual(Array.from({ length: 20 }, (_, n) => `[${n + 1}/20] c${199 - n}`));
    expect(screen.text).toContain('Reviewed 20 cards: 20 ✅ solid.\n180 cards still due.');
    expect((await study.reviews.queue()).due).toHaveLength(180);
  });

  it('brings a weak card round once more as practice, even with --force', async () => {
    const { study, screen, type, status } = await start('review --force', await withOverdue(2));
    type('', '0', '', '3', '', '1', '');
    await status;
    expect(headings(screen.text)).toEqual(['[1/2] c1', '[2/3] c0', '[3/3] c1 · once more, as practice']);
    expect(study.cards.get('c1').attempts.map(({ mode }) => mode)).toEqual(['forced', 'practice']);
  });

  it('undoes ratings back to the first, also after the last card', async () => {
    const { study, screen, type, status } = await start('review', await withOverdue(2));
    type('', '2', '', '2', '/undo', '/undo', '3', '/skip', '');
    await status;
    expect(['c1', 'c0'].map((id) => study.cards.get(id).attempts.map(({ score }) => score))).toEqual([
      [3],
      [],
    ]);
    expect(screen.text).toContain('Reviewed 1 card: 1 ✅✅ instant. Skipped 1.\n1 card still due.');
  });

  it('counts the cards that are skipped', async () => {
    const { screen, type, status } = await start('review', await withOverdue(3));
    type('/skip', '/skip', '/skip');
    await status;
    expect(headings(screen.text)).toEqual(['[1/3] c2', '[2/3] c1', '[3/3] c0']);
    expect(screen.text).toContain('Reviewed 0 cards. Skipped 3.');
  });

  it('prints a change to the code before it takes the rating, and how the answer was checked', async () => {
    const project = new Project({ 'worker.py': WORKER });
    const { card } = await answer(await project.open(), 'worker.py', 8, 14);
    const first = await start(`review ${card.id}`, project);
    first.type('A ban.', '', 'h', 'Ran the test.', '');
    await first.sees('How did you check it?');
    project.write({ 'worker.py': `import os\n${WORKER.replace('job.send()', 'job.send(1)')}` });
    first.type('2', '2', '');
    await first.status;
    expect(first.screen.text).toMatch(/Not rated.*worker\.py:9-15.*\+ +if job\.send\(1\).*still due on/s);
    expect(first.study.cards.get(card.id).attempts).toHaveLength(2);

    for (const line of [`show ${card.id}`, `review ${card.id}`]) {
      const { screen, type, status } = await start(line, project);
      type('', '/quit');
      await status;
      expect(screen.text).toMatch(/How you checked.*\n {2}Ran the test\./);
    }
  });

  it('keeps what was rated before Ctrl-C', async () => {
    const { keyboard, screen, type, sees, status } = await start('review', await withOverdue(3));
    type('', '2');
    await sees('[2/3]');
    keyboard.write('\x03');
    expect(await status).toBe(130);
    expect(screen.text).toContain('Reviewed 1 card: 1 ✅ solid.\n2 cards still due.');
  });

  it('shows what changed in the code, and the earlier answer only after the new one', async () => {
    const project = new Project({ 'worker.py': WORKER });
    await answer(await project.open(), 'worker.py', 8, 14, 2, 'The server bans us.');
    project.write({ 'worker.py': WORKER.replace('job.send()', 'job.send("\x1b[2J")') });
    const { screen, type, sees, status } = await start('review', project);
    await sees('/skip');
    expect(screen.text).toMatch(/- +if job\.send\(\):\n +\+ +if job\.send\("␛\[2J"\):/);
    expect(screen.text).not.toContain('The server bans us.');
    type('', '2', '');
    await status;
    expect(screen.text).toMatch(
      /earlier answer\n {2}The server bans us\..*missing · back in 1 day.*solid · practice/s,
    );
  });
});

it('shows the code of a closed-book card only after the answer', async () => {
  const project = new Project({ 'worker.py': WORKER });
  const first = await project.open();
  await mark(first, 'worker.py');
  const source = await first.sources.get('worker.py');
  const prompt = await first.asking.put(source, await first.asking.recall(source, 21, 'rewrite', 'en'));
  await first.ratings.rate(prompt, { score: 2, answer: 'It doubles.' }, { facts: [] }, 'en');

  const { screen, type, sees, status } = await start(`review ${prompt.card}`, project);
  await sees('Answer, and end');
  expect(screen.text).not.toContain('2 ** attempt');
  type('It doubles, up to 30.', '', '2', '');
  expect(await status).toBe(0);
  expect(screen.text).toMatch(/▌ +return min\(30, 2 \*\* attempt\)/);
});
