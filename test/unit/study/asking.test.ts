import { describe, expect, it } from 'vitest';
import { commitFacts, mark, passage, Project } from './project';

const GUARD = `    if attempts > LIMIT:
        raise GaveUp('too many attempts')
`;
const retry = (guard: string) => `def retry(job, attempts):
${guard}    while True:
        try:
            return job.run()
        except TimeoutError:
            continue
`;

describe('the questions on offer', () => {
  it('leave out what is a card, was dismissed or was parked, in any language and under any file name', async () => {
    const project = new Project({ 'a.py': retry(GUARD) });
    let study = await project.open();
    const whole = await passage(study, 'a.py');
    const [first, second, third, ...rest] = await study.asking.questions(whole, 'en');
    await study.ratings.rate(
      await study.asking.put(whole.source, first),
      { score: 1, answer: 'So.' },
      first.evidence,
      'en',
    );
    await study.asking.dismiss(await study.asking.put(whole.source, second));
    await study.doubts.park(whole, third.text, { key: third.key });
    project.git('mv', 'a.py', 'b.py');
    project.write({ 'b.py': `import os\n${retry(GUARD)}` });
    study = await project.open();

    const keys = (await study.asking.questions(await passage(study, 'b.py', 2, 9), 'zh')).map(
      ({ key }) => key,
    );
    expect(keys.filter((key) => [first, second, third].some((asked) => asked.key === key))).toEqual([]);
    expect(keys).toEqual(
      expect.arrayContaining(rest.filter(({ kind }) => kind === 'explain').map(({ key }) => key)),
    );
    expect(keys).not.toEqual([]);
  });

  it('start, in a long function, with the part at the cursor, or else with what was read', async () => {
    const filler = (name: string) =>
      Array.from({ length: 45 }, (_, index) => `    ${name}_${index} = job.${name}(${index})\n\n`).join('');
    const text = `def run(job, attempts):\n${GUARD}\n${filler('step')}    if job.is_cancelled:\n        return None\n    job.prepare()\n    return job.run()\n`;
    const study = await new Project({ 'a.py': text }).open();
    const whole = await passage(study, 'a.py');
    const firstLine = async (cursor?: number) =>
      (await study.asking.questions(whole, 'en', cursor))[0].range.start;

    expect([await firstLine(2), await firstLine(96)]).toEqual([2, 95]);
    await mark(study, 'a.py', 90, 97);
    expect(await firstLine()).toBe(95);
  });

  it('bring a minor question forward only where the cursor is in its part of a long function', async () => {
    const filler = Array.from(
      { length: 45 },
      (_, index) => `    step_${index} = job.step(${index})\n\n`,
    ).join('');
    const study = await new Project({
      'a.py': `def run(job):\n${filler}    paths = set()\n`,
    }).open();
    const whole = await passage(study, 'a.py');
    const firstKind = async (cursor: number) => (await study.asking.questions(whole, 'en', cursor))[0].kind;
    expect([await firstKind(2), await firstKind(92)]).toEqual(['explain', 'data']);
  });

  it('leave a second question on lines that have a card until the other lines have had theirs', async () => {
    const study = await new Project({ 'a.py': retry(GUARD) }).open();
    const whole = await passage(study, 'a.py');
    const [first, second] = await study.asking.questions(whole, 'en');
    const own = await study.asking.putOwn({ ...whole, range: first.range }, 'Why is this here?');
    await study.ratings.rate(own, { score: 2, answer: 'Because.' }, { facts: [] }, 'en');

    const keys = (await study.asking.questions(whole, 'en')).map(({ key }) => key);
    expect(keys[0]).toBe(second.key);
    expect(keys).toContain(first.key);
  });

  it('are the plain one for a file with no grammar, and none for blank lines', async () => {
    const study = await new Project({ 'notes.txt': 'Some prose.\n\n\nMore.\n' }).open();
    expect(await study.asking.questions(await passage(study, 'notes.txt'), 'en')).toMatchObject([
      { kind: 'explain' },
    ]);
    await expect(study.asking.questions(await passage(study, 'notes.txt', 2, 3), 'en')).rejects.toThrow(
      'blank',
    );
  });

  it('include recall only for a function that has been read', async () => {
    const study = await new Project({ 'a.py': retry(GUARD) }).open();
    const recall = async () => study.asking.recall(await study.sources.get('a.py'), 3, 'steps', 'en');
    await mark(study, 'a.py', 1, 5);
    await expect(recall()).rejects.toThrow(/Read all of retry first.*Unread lines: 6-\d+\./);
    await mark(study, 'a.py');
    const { text, evidence } = await recall();
    expect(text).toContain('explain `retry` as');
    expect(evidence.facts.length).toBeGreaterThan(2);
  });
});

describe('evidence from history', () => {
  const evidenceOn = async (project: Project, start: number, end: number, signal?: AbortSignal) => {
    const study = await project.open();
    return commitFacts(study, await passage(study, 'a.py', start, end), signal);
  };

  it('is the commit that wrote the lines, past formatting and the reader’s own edits', async () => {
    const project = new Project({ 'a.py': retry('') });
    project.commit('Stop retrying for ever\n\nA dead host hung the queue.\n\nSigned-off-by: Test', {
      'a.py': retry(GUARD),
    });
    const hash = project.git('rev-parse', 'HEAD').slice(0, 9);
    const formatted = retry(
      GUARD.replace("('too many attempts')", '(\n            "too many attempts",\n        )'),
    );
    project.commit('Run the formatter', { 'a.py': formatted });
    project.write({ 'a.py': `# my own comment\n${formatted}` });

    const [fact, ...others] = await evidenceOn(project, 3, 6);
    expect([fact.text, others]).toEqual(['Stop retrying for ever\n\nA dead host hung the queue.', []]);
    expect(fact.label).toMatch(new RegExp(`${hash}, \\d{4}-\\d\\d-\\d\\d`));
    expect(fact.label).toMatch(/^Written/);
    // It wrote one of these two lines.
    expect((await evidenceOn(project, 2, 3))[0].label).toMatch(/^Partly written/);
    expect((await evidenceOn(project, 3, 11))[0].label).toMatch(/^Partly written/);
    expect(await evidenceOn(project, 3, 6, AbortSignal.abort())).toEqual([]);
  });

  it('is nothing where a bulk commit or the first one wrote them', async () => {
    const project = new Project({ 'a.py': retry('') });
    const many = Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`${index}.py`, 'pass\n']));
    project.commit('Import everything', { ...many, 'a.py': retry(GUARD) });

    expect(await evidenceOn(project, 2, 3)).toEqual([]);
    expect(await evidenceOn(project, 5, 6)).toEqual([]);
  });
});
