import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { problemsWith } from '../../../scripts/sweep/question-problems';
import { topFunctions } from '../../../src/core/outline/outline';
import { questionsFor } from '../../../src/core/questions/choose-questions';
import type { AnalyzedFile } from '../../../src/core/questions/code/analyzed-file';
import { partsOf } from '../../../src/core/questions/split-into-parts';
import type { Question } from '../../../src/core/questions/question';
import { stateMapsOf } from '../../../src/core/questions/state-map';
import type { Language } from '../../../src/core/text/human-language';
import { formatRange, subtract } from '../../../src/core/text/line-range';
import { FIXTURE_NAMES, FIXTURES, fixtureText, NEW_READER, open, topicOf, wholeOf } from './asking';

describe.each(FIXTURE_NAMES)('%s', (name) => {
  it('yields the questions and evidence that are printed beside it', async () => {
    const file = await open(name, fixtureText(name));
    await expect(annotated(file, 'en')).toMatchFileSnapshot(join(FIXTURES, `${name}.txt`));
  });

  it('yields sound questions for any selection, even with a piece of the text cut out', async () => {
    const text = fixtureText(name);
    const offset = fc.nat(text.length);
    const line = fc.integer({ min: 1, max: text.split('\n').length });
    const language = fc.constantFrom<Language>('en', 'zh');
    await fc.assert(
      fc.asyncProperty(
        offset,
        fc.nat(40),
        line,
        fc.nat(30),
        language,
        async (at, cut, first, more, language) => {
          const file = await open(name, text.slice(0, at) + text.slice(at + cut));
          const start = Math.min(first, file.lines.length);
          const range = { start, end: Math.min(start + more, file.lines.length) };
          const questions = questionsFor(file, range, { ...NEW_READER, language });
          expect(questions.flatMap((question) => problemsWith(file, question))).toEqual([]);
          expect(questions.findLast(({ isMinor }) => !isMinor)?.kind).toBe('explain');
          expect(() => [stateMapsOf(file), partsOf(file, range, 5)]).not.toThrow();
        },
      ),
      { numRuns: 60, seed: 1 },
    );
  });
});

it('asks in Chinese as printed beside the fixture', async () => {
  const file = await open('courier.py', fixtureText('courier.py'));
  await expect(annotated(file, 'zh')).toMatchFileSnapshot(join(FIXTURES, 'courier.py.zh.txt'));
});

/** The source, with the questions for each function and for each stretch between functions under it. */
function annotated(file: AnalyzedFile, language: Language): string {
  const functions = topFunctions(file.outline).map(({ range }) => range);
  const stretches = [...functions, ...subtract([wholeOf(file)], functions)].sort((a, b) => a.start - b.start);
  const printed = stretches.flatMap((range) => [
    ...file.lines
      .slice(range.start - 1, range.end)
      .map((line, index) => `${String(range.start + index).padStart(3)} | ${line}`),
    ...questionsFor(file, range, { ...NEW_READER, language })
      .filter(({ kind }) => kind !== 'explain')
      .flatMap(linesOf),
  ]);
  return `${printed.map((line) => line.trimEnd()).join('\n')}\n`;
}

function linesOf(question: Question): string[] {
  const { range, text, hint, evidence } = question;
  return [
    `    ? ${formatRange(range)} ${topicOf(question)}${question.isMinor ? ' (minor)' : ''}: ${text}`,
    `        hint: ${hint}`,
    ...evidence.facts.map(
      (fact) => `        ${fact.label} (${fact.line}): ${fact.text.replace(/\n\s*/g, ' ')}`,
    ),
    ...(evidence.experiment === undefined ? [] : ['        + an experiment']),
  ];
}
