import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { questionsFor } from '../../../src/core/questions/choose-questions';
import { analyze, type AnalyzedFile } from '../../../src/core/questions/code/analyzed-file';
import type { Question } from '../../../src/core/questions/question';
import type { Reader } from '../../../src/core/questions/ranking';
import { splitLines } from '../../../src/core/text/lines';
import type { LineRange } from '../../../src/core/text/line-range';
import { createTreeSitterSyntax } from '../../../src/system/syntax/tree-sitter-syntax';

const syntax = createTreeSitterSyntax();

export const FIXTURES = join(__dirname, 'fixtures');
export const FIXTURE_NAMES = readdirSync(FIXTURES).filter((name) => !name.endsWith('.txt'));
export const NEW_READER: Reader = {
  language: 'en',
  retired: new Set(),
  scores: new Map(),
  isRead: () => false,
};

export async function open(path: string, text: string): Promise<AnalyzedFile> {
  return analyze(path, splitLines(text), await syntax.facts(path, text));
}

export function fixtureText(name: string): string {
  return readFileSync(join(FIXTURES, name), 'utf8');
}

export function wholeOf(file: AnalyzedFile): LineRange {
  return { start: 1, end: Math.max(1, file.lines.length) };
}

export function symbolNamed(file: AnalyzedFile, name: string) {
  const symbol = file.outline.find((candidate) => candidate.name === name);
  if (!symbol) throw new Error(`${file.path} has no ${name}.`);
  return symbol;
}

export function topicOf({ topic }: Question): string {
  return topic;
}

/** Everything that a reader who retires each question in turn would ever be asked about the text. */
export async function everyQuestion(path: string, text: string): Promise<Question[]> {
  const file = await open(path, text);
  const asked: Question[] = [];
  for (;;) {
    const retired = new Set(asked.map(({ key }) => key));
    const more = questionsFor(file, wholeOf(file), { ...NEW_READER, retired });
    if (more.length === 0) return asked.filter(({ kind }) => kind !== 'explain');
    asked.push(...more);
  }
}

/** The code with the first, and with the second, of each `[[a|b]]` in it. */
export function variantsOf(code: string): [string, string] {
  const choices = /\[\[([^|]*)\|([^]*?)\]\]/g;
  return [code.replace(choices, '$1'), code.replace(choices, '$2')];
}
