import { openProject } from '../../../scripts/sweep/open-project';
import { topFunctions } from '../../../src/core/outline/outline';
import { questionOf } from '../../../src/core/questions/choose-questions';
import { rank } from '../../../src/core/questions/ranking';
import type { Topic } from '../../../src/core/questions/topics/topic';
import { GRAMMARS } from '../../../src/system/syntax/grammars';
import { NEW_READER, wholeOf } from './asking';

function examplePath(language: string): string {
  const grammar = GRAMMARS.find(({ query }) => query === `${language}.scm`);
  if (!grammar) throw new Error(`No query file is named ${language}.scm.`);
  return `example.${grammar.extensions[0]}`;
}

/** Without the indent that it has in its topic's file. */
function exampleText(code: string): string {
  const indent = /^\n( *)/.exec(code)?.[0] ?? '\n';
  return `${code.replaceAll(indent, '\n').trim()}\n`;
}

/** The topic's questions on the code, including those that would wait for a better one. */
export async function askedOn(topic: Topic, language: string, code: string) {
  const path = examplePath(language);
  const file = (await openProject(new Map([[path, exampleText(code)]])))(path);
  const ranges = [wholeOf(file), ...topFunctions(file.outline).map(({ range }) => range)];
  const found = ranges
    .flatMap((range) => rank(file, range, NEW_READER))
    .filter(({ candidate, standing }) => candidate.topic === topic && standing !== 'dropped')
    .sort((a, b) => a.candidate.line - b.candidate.line)
    .map(({ candidate }) => ({
      ...candidate.finding,
      en: questionOf(file, candidate, 'en'),
      zh: questionOf(file, candidate, 'zh'),
    }));
  return { file, found };
}
