import type { OutlineSymbol } from '../outline/outline';
import type { AnalyzedFile } from '../questions/code/analyzed-file';
import { symbolIdentity } from '../questions/plain-question';
import type { Question } from '../questions/question';
import { keyOf } from '../questions/question-key';
import { functionName } from '../questions/wording/function-names';
import { worded } from '../questions/wording/wording';
import type { Language } from '../text/human-language';
import type { RecordedCall } from './record';

const WORDING = {
  en: {
    ask: 'Given the arguments that a test passed to {fn}, which lines run, and what does it return or raise?',
    sample:
      '{fn}, sample call {number}: given the arguments that a test passed, which lines run, and what does it return or raise?',
    hint: 'Take the arguments through each condition in turn, and keep track of what changes.',
  },
  zh: {
    ask: '给定某个测试传给 {fn} 的参数，哪些行会执行？它返回或抛出什么？',
    sample: '{fn} 的样例调用 {number}：给定某个测试传入的参数，哪些行会执行？它返回或抛出什么？',
    hint: '带着这些参数依次走过每个条件，并记下有什么变了。',
  },
};

/** One for each call, keyed by the code on its path. An event holds the text, so no value is in it. */
export function callQuestions(
  file: AnalyzedFile,
  given: OutlineSymbol,
  calls: readonly Pick<RecordedCall, 'lines' | 'outcome'>[],
  language: Language,
): Question[] {
  // A symbol that came from another thread is a copy, and the outline knows its own by identity.
  const symbol = file.outline.find(({ span }) => span?.from === given.span?.from) ?? given;
  const [fn, variant] = [functionName(file, symbol), calls.length > 1 ? 'sample' : 'ask'];
  // Lines that read alike, as two of `return None` do, differ by how many such stand above them.
  const identityOf = (line: number): string[] => {
    const own = file.lines.slice(symbol.range.start - 1, line).map((each) => each.trim());
    return [own.at(-1) ?? '', String(own.filter((each) => each === own.at(-1)).length)];
  };
  return calls.map(({ lines, outcome }, at) => ({
    kind: 'predict',
    topic: 'trace',
    key: keyOf('trace', [...symbolIdentity(file, symbol), outcome, ...lines.flatMap(identityOf)]),
    ...worded(WORDING, { fn, number: { prose: `${at + 1}/${calls.length}` } }, language, variant),
    range: symbol.range,
    evidence: { facts: [] },
  }));
}
