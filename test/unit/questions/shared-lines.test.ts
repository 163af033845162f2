import { describe, expect, it } from 'vitest';
import { topFunctions } from '../../../src/core/outline/outline';
import { callsIn } from '../../../src/core/questions/call-sites';
import { explainQuestion } from '../../../src/core/questions/plain-question';
import { recallQuestion } from '../../../src/core/questions/recall-question';
import { stateMapsOf } from '../../../src/core/questions/state-map';
import { everyQuestion, open, symbolNamed, topicOf, wholeOf } from './asking';

const SWALLOWS = 'function b(y){try{g(y)}catch(e){return null}}';

describe('functions that share a line', () => {
  it.each([
    ['a.js', `function a(x){return x};${SWALLOWS}`],
    ['a.js', `${SWALLOWS};function a(x){return x}`],
    ['a.ts', `function a(x){\nreturn x};${SWALLOWS}`],
    ['a.go', 'package p\nfunc a() {}; func b() { go serve() }; func c() {}'],
    ['A.java', 'void a() {} void b() { synchronized (lock) { g(); } } void c() {}'],
    ['a.rs', 'fn a() {} fn b() { unsafe { g() } } fn c() {}'],
  ])('are side by side in %s: %j', async (path, text) => {
    const file = await open(path, text);
    expect(topFunctions(file.outline)).toEqual(file.outline);
    const questions = await everyQuestion(path, text);
    expect(questions).toHaveLength(1);
    expect(questions[0].text).toContain('`b`');
    expect(questions[0].text).not.toMatch(/`[ac]`/);
  });

  it('are still nested where the syntax nests them', async () => {
    const [question] = await everyQuestion('a.js', `function z(){};function a(){${SWALLOWS}}`);
    expect(question.text).toContain('`b` inside `a`');
  });

  it('leave the plain question to what holds them all', async () => {
    const asked = async (text: string) => {
      const file = await open('a.js', text);
      return explainQuestion(file, wholeOf(file), 'en').text;
    };
    expect(await asked('function a(){};function b(){}')).toContain('part of `a.js`');
    expect(await asked('class K{a(){}b(){}}')).toContain('Explain `K`');
    expect(await asked('class K{a(){}}')).toContain('Explain `K.a`');
  });

  it('each call the methods of their own class', async () => {
    const file = await open('a.js', 'class A{f(){this.g()}g(){}};class B{f(){this.g()}g(){}}');
    expect(callsIn(file, wholeOf(file)).map(({ target }) => target?.qualifiedName)).toEqual(['A.g', 'B.g']);
  });

  it.each([
    `// Keep it short, because it is hot.\nfunction a(x){return x};${SWALLOWS}`,
    `function a(x){/* Keep it short, because it is hot. */return x};${SWALLOWS}`,
    `${SWALLOWS};function a(x){return x} // Keep it short, because it is hot.`,
  ])('do not share a comment in %j', async (text) => {
    const questions = await everyQuestion('a.js', text);
    const onB = questions.filter((question) => question.text.includes('`b`'));
    expect(onB.map(({ kind, evidence }) => [kind, evidence.facts])).toEqual([['error', []]]);
  });

  it('are not tests because a neighbour is one', async () => {
    expect(await everyQuestion('a.js', `function testA(){};${SWALLOWS}`)).toHaveLength(1);
  });
});

describe('a huge line', () => {
  const filler = Array.from({ length: 500 }, (_, index) => `function f${index}(){}`).join(';');
  const text = [
    `${filler};function start(j){j.phase=Phase.Busy;b(j.id)};${filler}`,
    SWALLOWS,
    'function poll(j){',
    `if(j.phase===Phase.Busy)return;save("${'x'.repeat(9000)}")}`,
  ].join('\n');

  it('is quoted by the part that matters', async () => {
    const question = (await everyQuestion('a.js', text)).find((each) => topicOf(each).startsWith('error.'));
    expect(question?.evidence.facts).toMatchObject([{ text: 'b(j.id)', line: 1 }]);
    const [map] = stateMapsOf(await open('a.js', text));
    expect(map.members[0].set).toEqual([{ line: 1, text: 'Phase.Busy', within: 'start' }]);
  });

  it('makes no step of a recall long', async () => {
    const file = await open('a.js', text);
    const { facts } = recallQuestion(file, symbolNamed(file, 'poll'), 'steps', 'en').evidence;
    expect(facts.map((fact) => fact.text)).toEqual(['if(j.phase===Phase.Busy']);
  });

  it('makes no question long by a name or a list', async () => {
    const union = Array.from({ length: 500 }, (_, index) => `Type${index}`).join('|');
    const code = `function ${'b'.repeat(9000)}(y:${union}){try{g(y)}catch(e){return null}}`;
    const file = await open('a.ts', code);
    const questions = [...(await everyQuestion('a.ts', code)), explainQuestion(file, wholeOf(file), 'en')];
    expect(questions.map(({ kind, text }) => [kind, text.length < 300])).toEqual([
      ['error', true],
      ['explain', true],
    ]);
  });
});
