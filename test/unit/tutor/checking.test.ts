import { describe, expect, it } from 'vitest';
import { splitLines } from '../../../src/core/text/lines';
import { checkedFeedback, checkedQuestions } from '../../../src/core/tutor/verify-replies';
import { LIMITS } from '../../../src/core/tutor/request-limits';
import { materialFor, type Material } from '../../../src/core/tutor/code-sent-to-model';
import { unknownNames } from '../../../src/core/tutor/unknown-identifiers';
import { cite } from '../../../src/core/tutor/find-quote-in-code';
import { ANALOGY_REPLY, FEEDBACK_REPLY, readReply } from '../../../src/core/tutor/reply-schemas';
import { WORKER } from '../cli/worker';
import { analogy, feedback, INVENTED, MISSING, RIGHT } from './replies';

const material: Material = {
  path: 'worker.py',
  selection: { start: 10, end: 13 },
  range: { start: 8, end: 14 },
  lines: splitLines(WORKER).slice(7, 14),
  facts: [
    { label: 'Commit', text: 'Stop before the ban', form: 'prose' },
    { label: 'Caller', text: 'if not worker.run(job):', form: 'code', path: 'main.py', line: 4 },
  ],
};

describe('a quote', () => {
  it.each([
    ['on the cited line', 'job.send()', 11, { quote: 'job.send()', range: { start: 11, end: 11 } }],
    ['on a miscounted line', 'job.send()', 99, { range: { start: 11, end: 11 } }],
    ['with other spacing', 'range( MAX_TRIES )', 10, { quote: 'range(MAX_TRIES)' }],
    ['over two lines', 'if job.send(): return True', 11, { range: { start: 11, end: 12 } }],
    ['nearest to the cited line', 'return', 14, { range: { start: 14, end: 14 } }],
    ['in a commit message', 'before the ban', undefined, { quote: 'before the ban' }],
    ['in another file', 'worker.run(job)', 4, { path: 'main.py', range: { start: 4, end: 4 } }],
  ])('is found %s', (_, quote, line, found) => {
    expect(cite(material, quote, line)).toMatchObject(found);
  });

  it.each([
    ['invented', 'raise GaveUp(job)'],
    ['in the file but not in what was sent', 'self.running = False'],
    ['half of a name', 'range(MAX'],
    ['too short to prove anything', 'if'],
    ['only punctuation', '()):'],
    ['altered', 'if not job.send()'],
  ])('is not accepted when it is %s', (_, quote) => {
    expect(cite(material, quote, 11)).toBeUndefined();
  });
});

describe('names', () => {
  it.each([
    ['Why does `run` call `job.send()` and not return `None`?', []],
    ['Why is `retry_budget` reset?', ['retry_budget']],
    ['Why call `job.cancel()`?', ['cancel']],
    [
      'Does retry_budget, maxDelay, RetryPolicy or flush() matter?',
      ['retry_budget', 'maxDelay', 'RetryPolicy', 'flush'],
    ],
    ['Why three attempt(s), e.g. for HTTP in Python?', []],
    ['为什么retry_budget和`MAX_TRIES`不同？', ['retry_budget']],
  ])('in “%s”, the unknown ones are %j', (text, unknown) => {
    expect(unknownNames(text, material)).toEqual(unknown);
  });

  it('drops a question on a name or on lines that were not sent, and keeps the rest within the selection', () => {
    const questions = [
      { question: 'Why is `retry_budget` reset?', start: 10, end: 10 },
      { question: 'Why stop?', start: 16, end: 17 },
      { question: 'Why sleep?', start: 13, end: 14 },
    ];
    expect(checkedQuestions({ questions }, material, 'm')).toMatchObject([
      { text: 'Why sleep?', range: { start: 13, end: 13 }, model: 'm' },
    ]);
  });
});

describe('feedback', () => {
  const check = (changes: object, answer = 'It stops.') =>
    checkedFeedback(
      FEEDBACK_REPLY.parse(JSON.parse(feedback(changes))),
      material,
      [{ question: 'Why?', answer }],
      'm',
    );
  const solid = { rating: 'solid', givesCause: true };

  it.each([
    ['solid for the cause', solid, 2],
    ['shallow for what the code does, however the model flatters', { rating: 'solid' }, 1],
    ['missing for a wrong claim, however the model flatters', { ...solid, wrong: [MISSING] }, 0],
    ['missing for not knowing', { rating: 'missing', right: [] }, 0],
    ['nothing on an unverified accusation', { rating: 'missing', wrong: [INVENTED] }, undefined],
    ['nothing on unverified praise', { ...solid, right: [INVENTED] }, undefined],
    ['nothing if no remark is verified', { right: [], missing: [INVENTED] }, undefined],
  ])('suggests %s', (_, changes, suggested) => {
    expect(check(changes).suggested).toBe(suggested);
  });

  it('marks a remark as unverified if its quote is invented or absent, and keeps no such quote', () => {
    const { remarks } = check({ right: [{ text: 'Good.' }], wrong: [INVENTED] });
    expect(remarks.map(({ citation }) => citation?.range?.start)).toEqual([undefined, 9, undefined]);
    expect(JSON.stringify(remarks)).not.toContain('GaveUp');
  });

  it('does not let a true quote vouch for an invented name, unless the reader brought that name up', () => {
    const wrong = [{ ...RIGHT, text: 'The limit is not `retry_budget`.' }];
    expect(check({ wrong }).remarks.at(-1)?.citation).toBeUndefined();
    expect(check({ wrong }, 'It spends retry_budget.').remarks.at(-1)?.citation).toBeDefined();
  });

  it('drops a follow-up that names what is not there, or was asked already', () => {
    expect(check({ followUp: 'Why?' }).followUp).toBeUndefined();
    expect(check({ followUp: 'What resets `retry_budget`?' }).followUp).toBeUndefined();
  });
});

describe('a reply', () => {
  const [draft, final] = [analogy('Draft.'), analogy('Final.')];

  it.each([
    ['in a fence', `\`\`\`json\n${final}\n\`\`\``],
    ['amid prose', `Here is "my {best} try:\n${final}\nHope that helps {you}.`],
    ['after reasoning', `<think>Maybe ${draft} or {</think>${final}`],
    ['after reasoning that the prompt opened', `Maybe ${draft} or {\n</think>\n${final}`],
    ['before reasoning', `${final}<think>${draft}</think>`],
    ['with reasoning in a field', analogy('<think>Hm.</think>Final.')],
  ])('is read %s', (_, reply) => {
    expect(readReply(reply, ANALOGY_REPLY)).toEqual({ kind: 'valid', value: { analogy: 'Final.' } });
  });

  it.each([
    ['prose', 'Great answer!', 'no complete JSON'],
    ['half an object', final.slice(0, -3), 'no complete JSON'],
    ['a draft in reasoning that never ends', `<think>${draft}`, 'no complete JSON'],
    ['another shape', '{"analogy": 3}', 'analogy'],
  ])('is invalid when it is %s', (_, reply, problem) => {
    expect(readReply(reply, ANALOGY_REPLY)).toEqual({
      kind: 'invalid',
      problem: expect.stringContaining(problem),
    });
  });

  it('may quote and discuss code that mentions a reasoning tag', () => {
    const right = [
      { ...RIGHT, text: 'It cuts from `<think>` to `</think>`.', quote: 'text.split("</think>")' },
    ];
    expect(readReply(feedback({ right }), FEEDBACK_REPLY)).toMatchObject({ value: { right } });
  });
});

describe('the material', () => {
  const lines = Array.from({ length: 900 }, (_, index) => `step(${index})`);
  const range = { start: 101, end: 800 };
  const outline = [{ kind: 'function', name: 'f', qualifiedName: 'f', range, signatureEnd: 101 } as const];
  const around = (start: number, end: number) =>
    materialFor({ path: 'a.py', lines }, { start, end }, outline, []);

  it('holds as much of a long function as fits, and nothing outside it', () => {
    expect(around(400, 409).range).toEqual({ start: 305, end: 504 });
    expect(around(103, 104).range).toEqual({ start: 101, end: 100 + LIMITS.codeLines });
    expect(around(5, 6).lines).toEqual(['step(4)', 'step(5)']);
  });

  it('is refused, not cut, if the selection alone is too much', () => {
    expect(() => around(1, LIMITS.codeLines + 1)).toThrow('Select less.');
    const minified = { path: 'a.js', lines: ['x'.repeat(LIMITS.codeCharacters + 1)] };
    expect(() => materialFor(minified, { start: 1, end: 1 }, [], [])).toThrow('Select less.');
  });
});
