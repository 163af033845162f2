import { describe, expect, it } from 'vitest';
import { atTerminal } from '../cli/console';
import { analogy, feedback, FOLLOW_UP, INVENTED, MARKUP, MISSING, QUESTION, questions } from './replies';
import { tutored } from './tutored';

async function start(changes: Record<string, string> = {}) {
  const { server, project, study } = await tutored();
  const env = { PERUSE_TUTOR_URL: server.url, PERUSE_TUTOR_MODEL: 'tiny-7b', ...changes };
  const run = (line: string) => atTerminal(project, study, line, env);
  return { server, study, run, ...run('ask worker.py::Worker.run --limit 1') };
}

describe('the tutor on a terminal', () => {
  it('asks, judges, presses and compares, once the reader has agreed, and names its model each time', async () => {
    const { server, study, run, type, screen, status } = await start({ PERUSE_TUTOR_KEY: 'k' });
    const first = feedback({ missing: [{ ...MISSING, text: MARKUP }], followUp: FOLLOW_UP });
    server.will(questions(QUESTION), first, feedback({ wrong: [INVENTED] }), analogy());
    type('/tutor', 'y', 'Habit.', '', 't', 'Nothing.', '', 'a', '1', '');
    expect(await status).toBe(0);

    expect(screen.text).toContain(`Peruse sends tiny-7b at ${server.url}`);
    expect(screen.text).toContain(`${QUESTION}\nQuestion by the model tiny-7b`);
    expect(screen.text).toMatch(
      /Feedback by the model tiny-7b.*L10 range\(MAX_TRIES\).*Suggested rating: ⚠️ shallow/s,
    );
    expect(screen.text).toContain('Wrong (unverified): It raises');
    expect(screen.raw).not.toContain('\u001b[2J');
    expect(server.requests[0]!.headers.authorization).toBe('Bearer k');
    const [card] = study.cards.all();
    expect(card).toMatchObject({
      model: 'tiny-7b',
      attempts: [{ answer: 'Habit.', followUpAnswers: ['Nothing.'] }],
    });

    const shown = run(`show ${card!.id}`);
    await shown.status;
    expect(shown.screen.text).toMatch(
      /Question by the model.*Your answer\n {2}Nothing\..*Analogy by the model/s,
    );
  });

  it('keeps the answer through refused consent, a failure and Ctrl-C', async () => {
    const { server, study, type, keyboard, sees, screen, status } = await start();
    server.will({ status: 429 }, { text: '', end: 'stall' });
    type('It stops.', '', 't', 'n');
    await sees('Nothing was sent.');
    expect(server.requests).toEqual([]);
    type('t', 'y', 't');
    await expect.poll(() => server.requests.length, { timeout: 60_000 }).toBe(2);
    keyboard.write('\u0003');
    await sees('Cancelled.');
    type('2', '');

    expect(await status).toBe(0);
    expect(screen.text).toContain('is limiting requests');
    expect(study.cards.all()[0]?.attempts).toMatchObject([
      { answer: 'It stops.', score: 2, tutor: undefined },
    ]);
  });

  it('is not offered without an address', async () => {
    const { type, screen, status } = await start({ PERUSE_TUTOR_URL: '' });
    type('It stops.', '', '2', '');
    expect(await status).toBe(0);
    expect(screen.text).toContain('Recorded 1 answer');
    expect(screen.text).not.toContain('tutor');
  });

  it.each([
    ['PERUSE_TUTOR_URL', 'models.example'],
    ['PERUSE_TUTOR_MODEL', ''],
    ['PERUSE_TUTOR_TIMEOUT', 'soon'],
  ])('refuses a bad %s by name, before anything is typed', async (name, value) => {
    const { screen, status } = await start({ [name]: value });
    expect(await status).toBe(1);
    expect(screen.text).toContain(`peruse: ${name}: `);
  });
});
