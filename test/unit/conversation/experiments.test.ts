import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { applyChange } from '../../../src/core/experiments/change';
import { withRun } from '../../../src/core/experiments/record';
import { describeExperiment } from '../../../src/core/experiments/record-wording';
import { parseLine } from '../../../src/core/journal/parse';
import { runBehind } from '../../../src/core/review/card';
import { linesIn } from '../../../src/core/text/lines';
import { Backups } from '../../../src/study/backup/backups';
import { findProject } from '../../../src/system/disk/project-folder';
import { backupPorts } from '../../../src/system/port-wiring';
import { atTerminal } from '../cli/console';
import { mark, passage, Project } from '../study/project';
import { chatServer, models } from '../tutor/tutored';
import { Reader } from './reader';
import { SECRET, SHARE, Shop } from './shop';

const TEST = 'share.test.js::gives an auditor nothing';

/** Goes to the question on the guard. */
async function asked(project: Project = new Shop(), tutor?: Parameters<typeof Reader.of>[1]) {
  const reader = await Reader.of(project, tutor);
  await reader.ask('share.js', 2);
  return reader;
}

async function atConsent(project?: Project) {
  const reader = await asked(project);
  await reader.submit('Nothing would change.');
  await reader.press('tryIt');
  return reader;
}

/** Edits a copy of `share`, as in the scratch editor, and returns the intent that tries it. */
async function ownChange(reader: Reader, piece: string, replacement: string, suspicion?: string) {
  const lines = await passage(reader.study, 'share.js', 3);
  const anchor = await reader.study.ownChanges.anchorAround(lines);
  const after = `${linesIn(lines.source.lines, anchor.range).join('\n')}\n`.replace(piece, replacement);
  return {
    type: 'tryOwnChange',
    root: 'a',
    change: { anchor, after },
    suspicion,
    from: reader.view.id,
  } as const;
}

const edits = ({ diff }: { diff: readonly { change: string; text: string }[] }) =>
  diff.flatMap(({ change, text }) => (change === 'kept' ? [] : `${change} ${text.trim()}`));

const isAlive = (pid: number) => {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
};

describe('trying a question’s change', () => {
  it('names every test that it breaks, and no longer quotes one that was only likely to', async () => {
    const test = (at: number) =>
      `test('closed to auditor ${at}', () => {\n  assert.deepEqual(share(-${at}, ['auditor']), []);\n});\n`;
    const head =
      "const test = require('node:test'), assert = require('assert');\nconst { share } = require('./share');\n";
    const tests = head + [1, 2, 3, 4, 5, 6, 7].map(test).join('');
    const project = new Project({ 'share.js': SHARE, 'share.test.js': tests });
    project.commit('Keep auditors out', {
      'share.js': SHARE.replace('total < 0', 'total <= 0'),
      'share.test.js': tests + test(8),
    });
    const reader = await asked(project);
    await reader.submit('Nothing would change.');
    const sources = () => reader.at('check').evidence.facts.map(({ source }) => source);
    await expect.poll(sources).toContain('test');
    await reader.press('tryIt');
    await reader.sayYes();
    expect(sources()).not.toContain('test');
    const { failed, failures } = reader.at('check').experiment!.result!;
    expect([failed, failures.length]).toEqual([8, 8]);
  });

  it('goes from the answer to the note, the review and the backup, and keeps what the runner printed out of the rest', async () => {
    const server = await chatServer();
    const model = models.withReplyLimits(models.at({ url: server.url, key: '' }, 'tiny-7b'), 60);
    const shop = new Shop();
    const reader = await asked(shop, { models, isOn: () => true, consentedModel: async () => model });
    await reader.press('tryIt');
    expect(reader.view.tests.kind).toBe('idle');
    expect(reader.view).not.toHaveProperty('toTry');

    await reader.submit('Nothing would change.');
    expect(reader.at('check').evidence.experiment).toBeUndefined();
    await reader.press('tryIt');
    expect(edits(reader.consent)).toContain('removed if (total < 0 || isClosed(people)) return [];');
    expect(reader.consent.commands).toEqual([{ line: expect.stringContaining('--test'), folder: '.' }]);
    expect(shop.starts).toEqual([]);
    await reader.sayYes();
    await reader.reload();
    const experiment = {
      isOld: false,
      recorded: { origin: 'question', outcome: 'broke', test: TEST },
      result: { failures: [{ message: expect.stringContaining(SECRET), path: 'share.test.js', line: 8 }] },
    };
    expect(reader.at('check').experiment).toMatchObject(experiment);

    await reader.press('tutorFeedback');
    expect(JSON.stringify(server.requests)).toContain(`It broke · ${TEST}`);
    expect(JSON.stringify(server.requests)).not.toContain(SECRET);

    await reader.rate(0);
    await reader.undo();
    expect(readdirSync(shop.file('.peruse/results'))).toEqual([]);
    expect(reader.at('check').experiment).toMatchObject(experiment);
    await reader.rate(0);
    const { study } = reader;
    const [card] = study.cards.all();
    const note = shop.read(card.attempts[0].note!);
    expect(note).toMatch(/How I checked.*It broke.*```diff.*- +if \(total < 0.*auditor nothing.*RangeError/s);
    const exports = await Promise.all(
      (['json', 'anki', 'markdown'] as const).map((f) => study.exchange.export(f, 'en')),
    );
    expect([note, JSON.stringify(study.journal.log.all()), ...exports].join()).not.toContain(SECRET);
    expect(shop.git('status', '--porcelain')).toBe('');

    const show = atTerminal(shop, study, `show ${card.id}`);
    await show.status;
    expect(show.screen.text).toMatch(
      /Checked by a run.*It broke.*auditor nothing.*hunter2-HUNTER2.*missing · checked by a run/s,
    );
    const report = atTerminal(shop, study, 'report');
    await report.status;
    expect(report.screen.text).toContain('checked by a run');
    expect(report.screen.text).not.toMatch(/unverified|HUNTER2/);

    const backups = new Backups(study.journal, backupPorts(findProject(shop.root), join(shop.dataHome, 'b')));
    await backups.save();
    await reader.reload(async () => {
      rmSync(shop.file('.peruse'), { recursive: true });
      const { journal } = await shop.open();
      const again = new Backups(journal, backupPorts(findProject(shop.root), join(shop.dataHome, 'b')));
      await again.restore((await again.all())[0].backup);
    });
    await reader.review(card.id);
    expect(JSON.stringify(reader.view)).not.toContain('"earlier"');
    await reader.submit('An auditor would get a share.');
    expect(reader.at('check').earlier.experiment).toMatchObject(experiment);

    shop.write({ 'share.js': `// Shares.\n${SHARE}` });
    await reader.press('tryIt');
    expect(reader.at('check').earlier.experiment?.isOld).toBe(false);
    await reader.press('cancelTests');
    shop.write({ 'share.js': SHARE.replace('shares.sort()', 'shares.reverse()') });
    rmSync(shop.file('.peruse/results'), { recursive: true });
    await reader.press('tryIt');
    expect(reader.at('check').earlier.experiment).toMatchObject({ isOld: true, result: undefined });
    expect(reader.consent.change).toMatchObject({ start: 2, end: 2 });
    await reader.rate(2);
    expect(reader.study.cards.get(card.id).attempts.map((each) => each.experiment?.outcome)).toEqual([
      'broke',
      undefined,
    ]);
    const reviewed = reader.study.cards.get(card.id);
    expect(reviewed.attempts.map((each) => runBehind(reviewed, each))).toEqual([
      reviewed.attempts[0],
      undefined,
    ]);
  });

  it('links to the failing line where that is now, or not at all', async () => {
    const shop = new Shop();
    const reader = await atConsent(shop);
    await reader.sayYes();
    await reader.rate(2);
    const test = shop.read('share.test.js');
    const placeIn = async (text: string) => {
      shop.write({ 'share.test.js': text });
      const study = await shop.open();
      const { path, line } = (await study.experimentRecords.latestOn(study.cards.all()[0]))!.result!
        .failures[0];
      return [path, line];
    };
    expect(await placeIn(`// One.\n// Two.\n${test}`)).toEqual(['share.test.js', 10]);
    expect(await placeIn('// No tests.\n')).toEqual([undefined, undefined]);
  });

  it('names the lines that no test ran by today’s numbers', async () => {
    const shop = new Shop();
    const reader = await atConsent(shop);
    await reader.sayYes();
    const { recorded, result } = reader.at('check').experiment!;
    shop.write({ 'share.js': `// One.\n// Two.\n${SHARE}` });
    const shown = await (
      await shop.open()
    ).experimentRecords.show(recorded, {
      ...result!,
      outcome: 'unnoticed',
      linesNotRun: [5],
    });
    expect(describeExperiment(shown, 'en').sentences.join(' ')).toContain('line 7');
  });

  it('asks again if the file or the command is no longer what was shown, and takes no yes twice', async () => {
    const shop = new Shop();
    const reader = await atConsent(shop);
    const first = reader.consent;
    shop.write({ 'share.js': SHARE.replace('const each', 'const each = 1, other') });
    await reader.sayYes();
    expect(reader.consent).toMatchObject({
      isRenewed: true,
      diff: expect.arrayContaining([{ change: 'kept', text: expect.stringContaining('other') }]),
    });

    await reader.study.experiments.suites.setOwnCommand('share.js', 'node share.test.js');
    await reader.sayYes();
    expect(reader.consent).toMatchObject({ isRenewed: true, commands: [{ line: 'node share.test.js' }] });

    shop.write({ 'share.js': `\n${SHARE}` });
    await reader.study.sources.recheck('share.js');
    await reader.conversation.refresh();
    expect(reader.consent.change?.start).toBe(3);

    await reader.conversation.send({ type: 'runTests', on: first.id });
    const last = reader.consent;
    await reader.press('cancelTests');
    await reader.conversation.send({ type: 'runTests', on: last.id });
    await reader.press('tryIt');
    await reader.reload();
    expect(reader.view.tests.kind).toBe('idle');
    expect(shop.starts).toEqual([]);
  });

  it.each<[string, (reader: Reader) => Promise<unknown>]>([
    ['Cancel', (reader) => reader.press('cancelTests')],
    ['a rating', (reader) => reader.rate(1)],
    ['closing the question', (reader) => reader.press('close')],
    ['closing the editor', (reader) => reader.close()],
  ])('is stopped by %s, and leaves no process and no result', async (_, leave) => {
    const shop = new Shop();
    writeFileSync(join(shop.dataHome, 'hang'), '');
    const reader = await atConsent(shop);
    const running = reader.sayYes();
    await vi.waitUntil(() => shop.starts.length > 0, { timeout: 60_000 });
    expect(reader.view.tests.kind).toBe('running');
    await leave(reader);
    await running;
    await vi.waitUntil(() => !shop.starts.some(isAlive), { timeout: 60_000 });
    await reader.conversation.flush();
    expect(JSON.stringify([reader.study.journal.log.all(), await reader.drafts.all()])).not.toContain(
      'outcome',
    );
    expect(reader.errors).toEqual([]);
  });

  it('says what is missing, takes a command of the reader’s own, and records nothing of an invalid run', async () => {
    const reader = await atConsent(new Project({ 'share.js': SHARE }));
    const command = (command: string) =>
      reader.conversation.send({ type: 'setTestCommand', on: reader.view.id, command });
    expect(reader.view.tests).toMatchObject({ kind: 'failed', error: { name: 'Refusal' }, ownCommand: '' });
    await command('exit 1');
    expect(reader.view.tests).toMatchObject({
      consent: { commands: [{ line: 'exit 1' }] },
      ownCommand: 'exit 1',
    });
    await reader.sayYes();
    expect(reader.at('check')).toMatchObject({ tests: { kind: 'invalid' }, experiment: undefined });
    await command(' ');
    expect(reader.view.tests).toMatchObject({ kind: 'failed', ownCommand: '' });
    await reader.rate(1);
    expect(reader.study.cards.all()[0].attempts).toMatchObject([{ experiment: undefined }]);
  });

  it('is offered on a terminal, where Ctrl-C cancels only the run', async () => {
    const shop = new Shop();
    const study = await shop.open();
    const hang = join(shop.dataHome, 'hang');
    const { type, sees, screen, keyboard, status } = atTerminal(shop, study, 'ask share.js:2-2 --limit 1');
    await sees('Answer, and');
    expect(screen.text).not.toContain('/try');
    writeFileSync(hang, '');
    type('Nothing.', '', '/try', '', '/try', 'y');
    await vi.waitUntil(() => shop.starts.length > 0, { timeout: 60_000 });
    keyboard.write('\x03');
    await sees('Cancelled. The tests were stopped.');
    rmSync(hang);
    type('/try', 'y', '0', '');
    expect(await status).toBe(0);
    expect(screen.text).toMatch(/no sandbox.*Nothing was run.*Your answer\n +Nothing\.\s+It broke.*HUNTER2/s);
    expect(study.cards.all()[0].attempts).toMatchObject([{ score: 0, experiment: { test: TEST } }]);
  });
});

describe('a change of the reader’s own', () => {
  it('goes with the answer on those lines, offers a suspicion if no test notices, and can be run again at a review', async () => {
    const reader = await asked();
    await reader.submit('It sorts.');
    await reader.conversation.send(await ownChange(reader, '  shares.sort();\n', ''));
    await reader.sayYes();
    await Promise.all([reader.press('parkSuspicion'), reader.press('parkSuspicion')]);
    expect(reader.study.doubts.all()).toMatchObject([
      { stage: 'suspected', symbol: 'share', tried: { recorded: { origin: 'own', outcome: 'unnoticed' } } },
    ]);
    await reader.rate(2);
    await reader.review(reader.study.cards.all()[0].id);
    await reader.submit('');
    await reader.press('tryAgain');
    expect(edits(reader.consent)).toEqual(['removed shares.sort();']);
  });

  it('takes nothing from the question’s own run, which a review is still checked against', async () => {
    const shop = new Shop();
    const reader = await atConsent(shop);
    await reader.sayYes();
    for (const piece of ['  shares.sort();\n', '  shares.sort();\n']) {
      await reader.conversation.send(await ownChange(reader, piece, ''));
      await reader.sayYes();
    }
    await reader.reload();
    expect(reader.at('check')).toMatchObject({
      experiment: { recorded: { origin: 'own', outcome: 'unnoticed' } },
      others: [{ recorded: { origin: 'question', outcome: 'broke' } }],
    });
    const { recorded, result } = reader.at('check').experiment!;
    const elsewhere = { ...recorded, anchor: { ...recorded.anchor, range: { start: 9, end: 9 } } };
    expect(
      withRun({ experiment: { recorded, result: result! } }, { recorded: elsewhere, result: result! }).others,
    ).toHaveLength(1);
    await reader.rate(2);
    const [{ id, attempts }] = (await shop.open()).cards.all();
    expect(attempts).toMatchObject([{ otherExperiments: [{ origin: 'own' }] }]);
    expect(shop.read(attempts[0].note!)).toMatch(
      /It broke.*Your own change.*No test noticed.*- +shares.sort/s,
    );
    await reader.review(id);
    await reader.submit('');
    expect(reader.at('check').earlier.experiment).toMatchObject({ result: { outcome: 'broke' } });
    expect(reader.at('check').others).toMatchObject([{ recorded: { origin: 'own' } }]);
  });

  it('has a page of its own, records on a suspicion, and fills in the issue', async () => {
    const shop = new Shop();
    const reader = await asked(shop);
    await reader.type('Half an answer');
    const doubt = await reader.study.doubts.park(
      await passage(reader.study, 'share.js', 2),
      'Is this needed?',
    );
    await reader.conversation.send(await ownChange(reader, 'return []', 'return [0]', doubt));
    expect(reader.at('experiment').offered).not.toContain('confirmSuspicion');
    await reader.sayYes();
    await reader.reload();
    expect(reader.at('experiment').experiment?.recorded).toMatchObject({ outcome: 'broke', test: TEST });
    expect(reader.view.unfinished).toMatchObject([{ answer: 'Half an answer' }]);
    expect(await reader.study.issueWriter.write(doubt, 'en')).toContain('Unverified');
    await reader.press('refuteSuspicion');
    expect(reader.study.doubts.get(doubt).stage).toBe('refuted');
    await reader.press('confirmSuspicion');
    const draft = await reader.study.issueWriter.write(doubt, 'en');
    expect(draft).toMatch(/## Actual.*It broke.*\+ +if .*return \[0\].*auditor nothing.*HUNTER2.*## Trace/s);
    expect(draft).toContain(`as they were on ${reader.study.journal.today()}:`);
    expect(draft).not.toContain('Unverified');
    expect(JSON.stringify(reader.study.journal.log.all())).not.toContain(SECRET);
    expect(shop.read('share.js')).toBe(SHARE);

    await reader.conversation.send(await ownChange(reader, 'return []', 'return [1]'));
    expect(reader.at('experiment')).toMatchObject({ suspicion: { id: doubt }, experiment: undefined });
    await reader.sayYes();
    expect(reader.study.doubts.get(doubt)).toMatchObject({ stage: 'suspected', isConfirmed: false });
  });

  it('keeps the edits that the file has had since the copy was made, unless they are to the same lines', async () => {
    const shop = new Shop();
    const reader = await Reader.of(shop);
    const intent = await ownChange(reader, 'sort()', 'reverse()');
    const tryOn = async (text: string) => {
      shop.write({ 'share.js': text });
      await reader.conversation.send(intent);
    };
    await tryOn(`// Shares.\n${SHARE.replace('total < 0', 'total <= 0')}`);
    expect(edits(reader.consent)).toEqual(['removed shares.sort();', 'added shares.reverse();']);
    expect(reader.at('experiment').place.range).toEqual({ start: 2, end: 8 });
    await tryOn(SHARE.replace('sort()', 'sort(byName)'));
    expect(edits(reader.consent)).toEqual(['removed shares.sort(byName);', 'added shares.reverse();']);
    await tryOn('module.exports = {};\n');
    expect(reader.view.tests).toMatchObject({ error: { message: 'These lines are no longer in share.js.' } });
    shop.write({ 'share.js': SHARE });
    await reader.study.sources.recheck('share.js');
    await reader.conversation.send(await ownChange(reader, '', ''));
    expect(reader.view.tests).toEqual({
      kind: 'failed',
      error: expect.objectContaining({ message: 'This changes nothing in share.js.' }),
    });
  });
});

describe('a closed-book rewrite', () => {
  const PYTHON =
    'class Till:\n    @cached\n    def due(self, n):\n        return n * 2\n\n    def other(self):\n        pass\n';
  const GO = 'package till\n\nfunc due(n int) int {\n\treturn n * 2\n}\n';

  it.each([
    [
      'a method',
      'a.py',
      PYTHON,
      'def due(self, n):\n  return n + n',
      '    @cached\n    def due(self, n):\n        return n + n\n\n    def other',
    ],
    [
      'its decorator too',
      'a.py',
      PYTHON,
      '@slow\ndef due(self, n):\n    return n + n',
      'Till:\n    @slow\n    def due(self, n):\n        return n + n\n',
    ],
    [
      'a body that calls itself',
      'a.py',
      PYTHON,
      'return due(n)',
      '    def due(self, n):\n        return due(n)\n\n',
    ],
    [
      'uneven lines',
      'a.py',
      PYTHON,
      'if n:\n  f(n,\n     2)',
      '        if n:\n          f(n,\n             2)\n',
    ],
    ['fenced code', 'a.py', PYTHON, 'So:\n```py\n  return 1\n```\nI think.', 'n):\n        return 1\n\n'],
    ['a body between braces', 'a.go', GO, 'return n + n', 'int {\n\treturn n + n\n}\n'],
    [
      'a function with braces',
      'a.go',
      GO,
      '  func due(n int) int {\n    return 1\n  }',
      '\nfunc due(n int) int {\n\treturn 1\n}\n',
    ],
  ])('is put in the function’s place: %s', async (_, path, text, written, expected) => {
    const study = await new Project({ [path]: text }, { git: false }).open();
    const { source, change } = await study.ownChanges.ofRewrite(await passage(study, path, 3), written);
    expect(applyChange(source.lines, change)).toContain(expected);
  });

  it('can be mended in a scratch copy of the function', async () => {
    const study = await new Project({ 'a.go': GO }, { git: false }).open();
    expect(await study.ownChanges.textOfRewrite(await passage(study, 'a.go', 3), 'n++\nreturn n')).toBe(
      'func due(n int) int {\n\tn++\n\treturn n\n}\n',
    );
  });

  it('is good news when the tests pass', async () => {
    const reader = await Reader.of(new Shop());
    const { source } = await passage(reader.study, 'share.js');
    await mark(reader.study, 'share.js');
    await reader.conversation.send({ type: 'recall', root: 'a', source, line: 10, mode: 'rewrite' });
    await reader.submit("return people.indexOf('auditor') >= 0;");
    await reader.press('tryIt');
    await reader.sayYes();
    expect(reader.view.offered).not.toContain('parkSuspicion');
    await reader.rate(2);
    const note = reader.projects[0].read(reader.study.cards.all()[0].attempts[0].note!);
    expect(note).toContain('Your version passes');
    expect(note).not.toContain('noticed');

    await reader.review(reader.study.cards.all()[0].id);
    await reader.submit('return false;');
    expect(reader.at('check')).toMatchObject({ toTry: 'rewrite', earlier: { experiment: undefined } });
    const anchor = await reader.study.ownChanges.anchorAround(await passage(reader.study, 'share.js', 10));
    const change = { anchor, after: 'function isClosed(people) {\n  return people.length < 2;\n}\n' };
    await reader.conversation.send({ type: 'tryOwnChange', root: 'a', change, from: reader.view.id });
    await reader.sayYes();
    expect(reader.view.offered.filter((type) => type.startsWith('try'))).toEqual(['tryAgain']);
    expect(reader.view.offered).not.toContain('parkSuspicion');
    await reader.rate(2);
    const [card] = reader.study.cards.all();
    expect(reader.projects[0].read(card.attempts[1].note!)).toContain('Your version passes (as mended)');

    await reader.review(card.id);
    await reader.submit('return true;');
    expect(reader.at('check').earlier.experiment).toBeUndefined();
    expect(reader.view.offered.filter((type) => type.startsWith('try'))).toEqual(['tryIt']);
  });
});

it('refuses a recorded experiment that is too large, is invalid, or leads outside the project', () => {
  const anchor = { path: 'a.py', snapshot: 'a'.repeat(64), range: { start: 1, end: 1 } };
  const envelope = { v: 1, id: 'e', at: '2026-03-02T10:00:00+08:00', day: '2026-03-02' };
  const kindOf = (change: object) => {
    const experiment = { origin: 'own', anchor, after: '', outcome: 'broke', ...change };
    const attempt = { type: 'attempt', card: 'c', score: 1, mode: 'counted', answer: '', experiment };
    return parseLine(JSON.stringify({ ...envelope, ...attempt })).kind;
  };
  const faults = [
    { after: 'x'.repeat(20_001) },
    { test: 'x'.repeat(301) },
    { outcome: 'invalid' },
    { anchor: { ...anchor, path: '../a.py' } },
  ];
  expect([{}, ...faults].map(kindOf)).toEqual(['event', 'damaged', 'damaged', 'damaged', 'damaged']);
});
