import { existsSync, readFileSync, rmSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { anchorOf } from '../../../src/study/cards/prompt';
import type { RatedAnswer } from '../../../src/study/cards/ratings';
import type { ReportRequest } from '../../../src/study/reports/reports';
import type { Study } from '../../../src/study/study';
import { atTerminal } from '../cli/console';
import { def } from '../plan/code';
import { attend, onMarch } from '../plan/reader';
import { answer, mark, passage, Project, review } from '../study/project';
import { sectionUnder } from './markdown';

const DAY: ReportRequest = { kind: 'day', day: '2026-03-02' };
const TOPICS: ReportRequest[] = [
  DAY,
  { kind: 'week', day: '2026-03-02' },
  { kind: 'index' },
  { kind: 'pitfalls' },
];

async function studying(path = 'main.py') {
  const project = new Project(
    { [path]: ['one', 'two', 'three'].map((name) => def(name, 20)).join('') },
    { git: false },
  );
  const study = await project.open();
  await study.targets.track(path);
  return { project, study };
}

async function rate(study: Study, question: string, response: RatedAnswer, path = 'main.py') {
  const prompt = await study.asking.putOwn(await passage(study, path, 2, 3), question);
  return study.ratings.rate(prompt, response, { facts: [], experiment: 'Generated advice.' }, 'en');
}

describe('the daily report', () => {
  it('tells what was read, answered and doubted, and what is next', async () => {
    const { project, study } = await studying();
    await attend(study, 'main.py', 1, 20);
    onMarch(project, 2, '10:08');
    await mark(study, 'main.py', 16, 25);
    await study.plan.add(await passage(study, 'main.py', 41, 60));
    await rate(study, 'Why checked?', { score: 2, answer: 'So.', check: 'Ran it.' });
    await rate(study, 'Why guessed?', { score: 1, answer: 'Perhaps.' });
    await study.doubts.park(await passage(study, 'main.py', 5), 'Still open');
    await study.doubts.drop(await study.doubts.park(await passage(study, 'main.py', 6), 'Soon gone'));

    const report = await study.reports.text(DAY, 'en');
    expect(report).toContain('25 (20 earned by attention, 5 marked by hand or by an answer)');
    expect(report).toContain('9 min (1 min of it earned lines)');
    expect(report).toContain('✅ 1 · ⚠️ 1 · ❌ 0 (average 1.50, where ❌ is 0, ⚠️ 1 and ✅ 2)');
    expect(report).toContain('2 opened, 1 closed');
    expect(sectionUnder(report, 'What you read')).toContain('25 lines · `one`, `two`');
    expect(report.match(/Why \w+\?(?=.*_unverified_)/g)).toEqual(['Why guessed?']);
    expect(sectionUnder(report, 'What is next')).toMatch(
      /`three`.*20 lines · you chose it\n.*`two`.*15 lines · you have begun this function[^]*2 cards to review/,
    );
  });

  it.each([
    [0, '0 closed, 1 not understood yet', 'Not understood yet, now a card:', '了结 1 个\n'],
    [1, '0 closed, 1 not understood yet', 'Not understood yet, now a card:', '了结 1 个\n'],
    [2, '1 closed\n', 'Closed:', '了结 0 个，还没弄懂 1 个'],
  ] as const)(
    'goes by the rating (%i) that a doubt’s card has at the end of the period',
    async (score, count, label, zh) => {
      const { project, study } = await studying();
      const doubt = await study.doubts.park(await passage(study, 'main.py', 5), 'Why copy?');
      const settle = async (response: RatedAnswer) =>
        study.ratings.rate(await study.doubts.prompt(doubt, 'en'), response, { facts: [] }, 'en');
      await study.ratings.undo((await settle({ score: 3, answer: '' })).savedRating);
      const { card } = await settle({ score, answer: '' });
      onMarch(project, 3);
      await review(study, card.id, score === 2 ? 0 : 2, true);

      const report = await study.reports.text(DAY, 'en');
      expect(report).toContain(`1 opened, ${count}`);
      expect(sectionUnder(report, 'Doubts').match(/(?<=^- ).*?:/gm)).toEqual(['Opened:', label]);
      expect(await study.reports.text({ kind: 'week', day: '2026-03-02' }, 'zh')).toContain(zh);
    },
  );

  it('has answers, ratings and lists that add up, with practice apart', async () => {
    const { study } = await studying();
    const { card } = await answer(study, 'main.py', 2, 3, 0);
    await review(study, card.id, 2);
    await answer(study, 'main.py', 5, 6, 3);

    const report = await study.reports.text(DAY, 'en');
    const marks = (heading: string) => sectionUnder(report, heading).match(/(?<=^- )\S+/gm);
    expect(report).toContain('**Answered:** 3 (2 new questions, 0 reviews, 1 as practice)');
    expect(report).toContain('**Ratings of the 2 outside practice:** ✅ 1 · ⚠️ 0 · ❌ 1 (average 1.50');
    expect(report).toContain('the ✅ include 1 rated ✅✅, which is 3');
    expect([marks('What you answered'), marks('Practice')]).toEqual([['❌', '✅✅'], ['✅']]);
    expect(await study.reports.text(DAY, 'zh')).toMatch(/共 3 次[^]*练习之外的 2 次[^]*## 练习/);
  });

  it('names the model whose question was parked as a doubt', async () => {
    const { study } = await studying();
    await study.doubts.park(await passage(study, 'main.py', 5), 'Why copy?', { model: 'tiny-7b' });
    expect(sectionUnder(await study.reports.text(DAY, 'en'), 'Doubts')).toContain('tiny-7b');
  });

  it('is the same for a past day once the file is gone, but for the link', async () => {
    const { project, study } = await studying();
    await mark(study, 'main.py', 1, 20);
    onMarch(project, 3);
    const before = await study.reports.text(DAY, 'en');
    rmSync(project.file('main.py'));
    expect(await (await project.open()).reports.text(DAY, 'en')).toBe(
      before.replace('[`main.py`](main.py)', '`main.py`'),
    );
    expect(before).toContain('20 lines · `one`');
  });

  it('counts a note only once the reader has written in it', async () => {
    const { project, study } = await studying();
    const notes = async () => (await study.reports.figures({ from: '2026-03-02', to: '2026-03-02' })).notes;
    await rate(study, 'Why silent?', { score: 2, answer: '' });
    const { note } = await study.notes.startOn(await passage(study, 'main.py', 2, 3), 'en');
    await study.reports.save(DAY, 'en');
    expect(await notes()).toBe(0);
    project.write({ [note]: `${project.read(note)}It caches.\n` });
    expect(await notes()).toBe(1);
    expect(await study.reports.text({ kind: 'index' }, 'en')).toContain('- My note · L2-3');
  });
});

describe('generating a report again', () => {
  async function again(edit: (text: string) => string) {
    const { project, study } = await studying();
    await mark(study, 'main.py', 1, 10);
    const path = await study.reports.save(DAY, 'en');
    project.write({ [path]: edit(project.read(path)) });
    await mark(study, 'main.py', 11, 17);
    await study.reports.save(DAY, 'en');
    const text = project.read(path);
    await study.reports.save(DAY, 'en');
    expect(project.read(path)).toBe(text);
    expect(text).toContain('**New lines:** 17');
    return { text, study };
  }

  it('keeps what the reader wrote above and below, and prints it too', async () => {
    const { text, study } = await again(
      (old) => `Above\n\n${old.replace('understand now\n', '$&\nThe $& cache.\n')}\n## Mine\n`,
    );
    expect(text).toMatch(/^Above\n[^]*understand now\n[^]* cache\.\n[^]*## Mine\n$/);
    expect(text.match(/New lines/g)).toHaveLength(1);
    expect(await study.reports.text(DAY, 'en')).toContain(' cache.');
  });

  it('keeps a generated part that the reader edited, as a copy', async () => {
    const { text } = await again((old) => old.replace('## What you read\n', '$&\nThis was hard.\n'));
    expect(text).toMatch(/peruse:end[^]*with your edits[^]*This was hard\./);
  });

  it('keeps a file whose markers were deleted', async () => {
    expect((await again(() => 'All mine.\n')).text).toMatch(/peruse:end \w+ -->\n\nAll mine\.\n$/);
  });

  it('takes a report of version 0.1, whose checksum is on top, for unedited', async () => {
    const { text } = await again((old) =>
      old.replace(/peruse:begin ([^]*peruse:end )(\w+) /, 'peruse:begin $2 $1'),
    );
    expect(text.match(/New lines/g)).toHaveLength(1);
  });

  it('takes a formatter, a byte-order mark and CRLF for no edit', async () => {
    const { text } = await again((old) => `\uFEFF${old.replace(/^- /gm, '*   ').replaceAll('\n', '\r\n')}`);
    expect(text.match(/New lines/g)).toHaveLength(1);
    expect(text).not.toMatch(/[^\r]\n/);
  });

  it('adds nothing to the lines of a tracked folder that holds the notes', async () => {
    const { study } = await studying();
    study.journal.prefer({ notesFolder: 'notes' });
    await study.targets.track('.');
    for (const topic of TOPICS) await study.reports.save(topic, 'en');
    const counted = (await study.summaries.summarize()).files.map(({ path }) => path);
    expect(counted.filter((path) => path.endsWith('.md'))).toEqual([]);
  });
});

describe('the index and the pitfalls', () => {
  it.each([
    ['broke', '**checked by a run**'],
    ['unreached', '_unverified_'],
    ['unnoticed', '_unverified_'],
  ] as const)(
    'agree with the daily report on a run that is %s, also after a review',
    async (outcome, said) => {
      const { study } = await studying();
      const lines = await passage(study, 'main.py', 2, 3);
      const recorded = {
        origin: 'question',
        anchor: anchorOf(lines),
        after: '',
        outcome,
        missedLines: outcome === 'unnoticed',
      } as const;
      const experiments = [{ recorded, diff: [], linesNotRun: [], isOld: false }];
      const { card } = await rate(study, 'Why?', { score: 2, answer: 'So.', experiments });
      expect(await study.reports.text(DAY, 'en')).toContain(said);
      const { prompt } = await study.reviews.current(card.id, true);
      await study.ratings.rate(prompt, { score: 2, answer: 'Still so.' }, { facts: [] }, 'en');
      expect(await study.reports.text({ kind: 'index' }, 'en')).toMatch(
        new RegExp(`^- .*${said.replaceAll('*', '.')}$`, 'm'),
      );
    },
  );

  it('say that a run checked an earlier answer, once the code has changed', async () => {
    const { project, study } = await studying();
    const lines = await passage(study, 'main.py', 2, 3);
    const recorded = { origin: 'question', anchor: anchorOf(lines), after: '', outcome: 'broke' } as const;
    const experiments = [{ recorded, diff: [], linesNotRun: [], isOld: false }];
    const { card } = await rate(study, 'Why?', { score: 0, answer: 'So.', experiments });
    const { source } = lines;
    project.write({ 'main.py': source.lines.with(1, `${source.lines[1]} or 1`).join('\n') });
    const later = await project.open();
    const { prompt } = await later.reviews.current(card.id, true);
    await later.ratings.rate(prompt, { score: 2, answer: 'Still so.' }, { facts: [] }, 'en');
    expect(await later.reports.text({ kind: 'index' }, 'en')).toContain(
      '_unverified since the code changed_',
    );
    expect(await later.reports.text({ kind: 'pitfalls' }, 'en')).toMatch(/It broke · _Old:/);
  });

  it('list the reader’s own words, link to their notes, and mark what was not checked', async () => {
    const { project, study } = await studying();
    await rate(study, 'Why lock?', {
      score: 0,
      answer: 'For speed.',
      correction: 'For order.',
      check: 'Removed it.',
    });
    const { card } = await rate(study, 'Why copy?', { score: 0, answer: 'Habit.' });
    await rate(study, 'Why silent?', { score: 0, answer: '' });
    onMarch(project, 3);
    await study.ratings.rate(
      (await study.reviews.open(card.id)).prompt,
      { score: 2, answer: 'Callers mutate it.' },
      { facts: [] },
      'en',
    );

    const index = project.read(await study.reports.save({ kind: 'index' }, 'en'));
    expect(index.match(/^- .*/gm)).toEqual([
      '- ❌ Why lock? · `one` · [2026-03-02](2026-03-02-main.py.md)',
      '- ✅ Why copy? · `one` · [2026-03-02](2026-03-02-main.py.md), [2026-03-03](2026-03-03-main.py.md) · _unverified_',
    ]);
    expect(existsSync(project.file('.peruse/notes/2026-03-03-main.py.md'))).toBe(true);

    const pitfalls = await study.reports.text({ kind: 'pitfalls' }, 'en');
    expect(sectionUnder(pitfalls, 'Why lock?').match(/^> .*/gm)).toEqual([
      '> For speed.',
      '> For order.',
      '> Removed it.',
    ]);
    expect(sectionUnder(pitfalls, 'Why copy?')).toMatch(/> Habit\.[^]*> Callers mutate it\.[^]*unverified/);
    expect(pitfalls).not.toMatch(/Why silent|Generated advice/);
  });

  it('title the pitfalls in Chinese as the menu does', async () => {
    const { study } = await studying();
    const menu = JSON.parse(readFileSync('l10n/bundle.l10n.zh-cn.json', 'utf8'));
    expect(await study.reports.text({ kind: 'pitfalls' }, 'zh')).toContain(`# ${menu['My pitfalls']}\n`);
  });

  it('list a refuted suspicion as a pitfall', async () => {
    const { study } = await studying();
    const doubt = await study.doubts.park(await passage(study, 'main.py', 5), 'It leaks', {
      suspicion: {},
    });
    await study.doubts.update(doubt, { stage: 'refuted', experiment: 'Memory stayed flat.' });
    expect(await study.reports.text({ kind: 'pitfalls' }, 'en')).toMatch(
      /> It leaks[^]*not a bug[^]*> Memory stayed flat\./,
    );
  });
});

it.each(['en', 'zh'] as const)('the reader’s text stays text in every report (%s)', async (language) => {
  const path = 'a [b] #1 中.py';
  const text = '<img src=x> | [go](command:run) \u001b[31m\n```\n<!-- peruse:end -->\n# Title';
  const { project, study } = await studying(path);
  await mark(study, path, 1, 5);
  await rate(study, text, { score: 0, answer: text, correction: `${text}\n  indented`, check: text }, path);
  await study.doubts.park(await passage(study, path, 5), text);
  for (const topic of TOPICS) {
    const saved = project.read(await study.reports.save(topic, language));
    expect(project.read(await study.reports.save(topic, language))).toBe(saved);
    const html = new MarkdownIt({ html: true }).render(saved);
    expect(html).not.toMatch(/<img|href="command/);
    expect(html).not.toContain('\u001b');
    expect(html).not.toContain('**');
    expect(html.match(/<h1>/g)).toHaveLength(1);
    expect(html.match(/<!--/g)).toHaveLength(2);
    expect(html).toContain(path);
  }
});

describe('peruse report', () => {
  async function run(line: string) {
    const { project, study } = await studying();
    await mark(study, 'main.py', 1, 12);
    const { status, screen } = atTerminal(project, study, line);
    return { status: await status, text: screen.text, project };
  }

  it('prints today and writes nothing', async () => {
    const { status, text, project } = await run('report');
    expect([status, text.split('\n')[0]]).toEqual([0, '# Daily report · 2026-03-02']);
    expect(existsSync(project.file('.peruse/notes'))).toBe(false);
  });

  it('saves a week in Chinese, and gives its figures as JSON', async () => {
    const { text, project } = await run('report --week 2026-03-08 --lang zh --save --json');
    const json = JSON.parse(text);
    expect(json).toMatchObject({ kind: 'week', from: '2026-03-02', to: '2026-03-08', newLines: 12 });
    expect(project.read(json.saved)).toContain('# 周报 · 2026-03-02 至 2026-03-08');
  });

  it.each([
    ['report --day 2026-02-30', 2, 'YYYY-MM-DD'],
    ['report --day --week', 2, 'cannot be used with'],
    ['report --day 2026-03-03', 1, 'has not come yet'],
  ])('refuses "%s"', async (line, status, cause) => {
    expect(await run(line)).toMatchObject({ status, text: expect.stringContaining(cause) });
  });
});
