import { readdirSync, rmSync } from 'node:fs';
import { expect, it } from 'vitest';
import { callBlocks } from '../../../src/core/traces/record-markdown';
import { anchorOf } from '../../../src/study/cards/prompt';
import { atTerminal } from '../cli/console';
import { Reader } from '../conversation/reader';
import { Project } from '../study/project';

const GREET = `exports.greet = (name) => {
  if (!name) {
    throw new RangeError('nobody');
  }
  return 'hello ' + name.length;
};
exports.unused = () => {
  return 1;
};
`;
/** The argument is in no file of the project. */
const TEST = `const test = require('node:test');
const { greet } = require('./greet');
test('counts letters', () => void greet('hunter'.toUpperCase()));
test('refuses nobody', () => require('assert').throws(() => greet('')));
`;
const greeter = () => new Project({ 'greet.js': GREET, 'greet.test.js': TEST });

async function traced(reader: Reader) {
  await reader.press('traceIt');
  await reader.sayYes();
}

const pathOf = (reader: Reader) => [...reader.at('check').question.call!.path!.counts.keys()];

it('asks about each call in turn, shows its path and result only after the answer, and keeps the values out of the rest', async () => {
  const project = greeter();
  const reader = await Reader.of(project);
  await reader.ask('greet.js', 1, 6);
  await reader.type('Half an answer');
  await traced(reader);
  expect(reader.at('answer').input).toEqual({
    given: [{ text: "name = ''" }],
    test: 'greet.test.js::refuses nobody',
    isOld: false,
  });
  expect(reader.view.unfinished).toMatchObject([{ answer: 'Half an answer' }]);
  expect(reader.view.offered).not.toContain('park');
  await reader.answer('It throws.');

  await reader.reload();
  await reader.press('next');
  expect(reader.at('answer').input?.given).toEqual([{ text: "name = 'HUNTER'" }]);
  expect(JSON.stringify(reader.question)).not.toMatch(/hello 6|counts letters/);
  await reader.submit('It greets.');
  expect(reader.question.call?.values?.returned).toBe("'hello 6'");
  expect(pathOf(reader)).toEqual([2, 5]);
  await reader.rate(0);
  await reader.undo();
  expect(readdirSync(project.file('.peruse/results'))).toHaveLength(1);
  await reader.rate(1);
  await reader.press('next');
  expect(reader.at('answer').input).toBeUndefined();

  const { study } = reader;
  const note = project.read(study.cards.all()[0].attempts[0].note!);
  expect(note).toMatch(/How I checked.*Raised.*Lines run: 2-3.*refuses nobody.*Returned.*Lines run: 2, 5/s);
  const exports = await Promise.all(
    (['json', 'anki', 'markdown'] as const).map((f) => study.exchange.export(f, 'en')),
  );
  expect([note, JSON.stringify(study.journal.log.all()), ...exports].join()).not.toMatch(/HUNTER|hello 6/);

  await traced(reader);
  await reader.answer('It throws.');
  expect(study.cards.all().map(({ attempts }) => attempts.length)).toEqual([2, 1]);
});

it('quotes a long function in the note from the first line that ran', async () => {
  const project = greeter();
  project.write({ 'greet.js': GREET.replace('\n', `\n${'  // Prose.\n'.repeat(12)}`) });
  const reader = await Reader.of(project);
  await reader.ask('greet.js', 1, 18);
  await traced(reader);
  await reader.answer('It throws.');
  expect(project.read(reader.study.cards.all()[0].attempts[0].note!)).toMatch(/```js\n *if \(!name\)/);
});

it('reviews a call where its code is now, says when it is old or not on this machine, and traces it again', async () => {
  const project = greeter();
  const reader = await Reader.of(project);
  await reader.ask('greet.js', 1, 6);
  await traced(reader);
  await reader.press('another');
  project.write({ 'greet.js': `// One.\n// Two.\n${GREET}` });
  await reader.reload();
  await reader.answer('It greets.');
  const [{ id, attempts }] = reader.study.cards.all();
  expect(project.read(attempts[0].note!)).toContain('Lines run: 4, 7');

  project.write({ 'greet.js': `// Greets.\n${GREET.replace('  return', '  // Short.\n  return')}` });
  await reader.reload();
  await reader.review(id);
  expect(reader.at('answer').input).toEqual({
    given: [{ text: "name = 'HUNTER'" }],
    test: 'greet.test.js::counts letters',
    isOld: false,
  });
  expect(reader.view.offered).not.toContain('traceIt');
  await reader.submit('');
  expect(pathOf(reader)).toEqual([3, 7]);
  expect(callBlocks(reader.question.call!, 'en').join()).toContain('Lines run: 3, 7');
  await reader.rate(2);

  // A call that is simpler than the card's own does not take its place.
  const simpler = `${TEST}test('a letter', () => void greet('a'));\n`;
  project.write({ 'greet.js': GREET.replace('hello', 'bye'), 'greet.test.js': simpler });
  rmSync(project.file('.peruse/results'), { recursive: true });
  await reader.reload();
  await reader.review(id);
  expect(reader.at('answer').input).toEqual({ test: 'greet.test.js::counts letters', isOld: true });
  await traced(reader);
  expect(reader.at('answer').input).toEqual({
    given: [{ text: "name = 'HUNTER'" }],
    test: 'greet.test.js::counts letters',
    isOld: false,
  });
  await reader.answer('It says goodbye.');
  expect(await reader.study.callRecords.latestOn(reader.study.cards.get(id))).toMatchObject({
    isOld: false,
    values: { returned: "'bye 6'" },
  });
});

it('rates the lines that each call ran, and neither rates nor marks any by a call of older code', async () => {
  const project = greeter();
  const reader = await Reader.of(project);
  await reader.ask('greet.js', 1, 6);
  await traced(reader);
  await reader.answer('It greets.', 0);
  await reader.press('next');
  await reader.answer('It greets.');
  const tally = () => reader.study.progress.tally('greet.js');
  expect((await reader.study.progress.ofFile('greet.js')).rated).toMatchObject({
    missing: [{ start: 3, end: 3 }],
    solid: [2, 5].map((line) => ({ start: line, end: line })),
  });

  await reader.reload(() => project.write({ 'greet.js': GREET.replace('hello', 'bye') }));
  await reader.review(reader.study.cards.all()[1].id);
  await reader.answer('It greets.');
  expect(await tally()).toMatchObject({ read: 5, changed: 1, explained: 0 });
});

it('names no test file that has gone since the call was recorded', async () => {
  const project = greeter();
  const reader = await Reader.of(project);
  await reader.ask('greet.js', 1, 6);
  await traced(reader);
  expect(reader.at('answer').input?.test).toBe('greet.test.js::refuses nobody');
  await reader.reload(() => rmSync(project.file('greet.test.js')));
  expect(reader.at('answer').input?.test).toBe('refuses nobody');
});

it('stays on the question if no test calls the function, and is not offered outside one', async () => {
  const reader = await Reader.of(greeter());
  await reader.ask('greet.js', 7, 9);
  const { id } = reader.view;
  await traced(reader);
  expect(reader.view).toMatchObject({
    id,
    step: 'answer',
    tests: { kind: 'noCall', result: { cause: 'unreached' } },
  });
  await reader.ask('greet.test.js', 1, 2);
  expect(reader.view.offered).not.toContain('traceIt');
});

it('goes from /trace to a marked listing in a terminal', async () => {
  const project = greeter();
  const study = await project.open();
  const { type, sees, screen, status } = atTerminal(project, study, 'ask greet.js:1 --limit 1');
  type('/trace', 'y');
  await sees("name = ''");
  expect(screen.text).not.toContain('▶');
  type('It throws.', '', '2', '');
  expect(await status).toBe(0);
  expect(screen.text).toMatch(
    /--test.*no sandbox.*refuses nobody.*3 ▶ +throw.*5 +return.*Raised +RangeError: nobody/s,
  );
  const show = atTerminal(project, study, `show ${study.cards.all()[0].id}`);
  await show.status;
  expect(show.screen.text).toMatch(/name = ''.*3 ▶.*RangeError: nobody.*checked by a run/s);
});

it('names the function of a symbol that has crossed threads', async () => {
  const study = await greeter().open();
  const source = await study.sources.get('greet.js');
  const symbol = structuredClone((await study.outlines.of(source))[0]);
  const call = {
    anchor: anchorOf({ source, range: symbol.range }),
    test: '',
    lines: [2, 5],
    outcome: 'returned' as const,
  };
  const [{ text }] = await study.outlines.analyze(source, 'callQuestions', symbol, [call], 'en');
  expect(text).toMatch(/^Given the arguments that a test passed to `greet`,/);
});
