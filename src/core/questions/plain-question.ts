import { implementationFor, symbolAround, type OutlineSymbol } from '../outline/outline';
import type { Language } from '../text/language';
import { linesIn, trimBlank } from '../text/lines';
import type { LineRange } from '../text/range';
import { generalEvidence } from './evidence/choose-evidence';
import type { AnalyzedFile } from './code/analyzed-file';
import { keyOf } from './question-key';
import type { Question } from './question';
import { fileName, subjectFor } from './wording/function-names';
import { isQuotable, wordsFor } from './wording/render';

/** The plain question, which any range of any language gets. */
export function explainQuestion(file: AnalyzedFile, selection: LineRange, language: Language): Question {
  const range = meantBy(file, trimBlank(file.lines, selection) ?? selection);
  const symbol = symbolAround(file.outline, range);
  const fn = symbol ? subjectFor(file, symbol) : fileName(file);
  const lines = linesIn(file.lines, range);
  const start = lines
    .map((line) => line.trim())
    .find((line) => /\p{L}{2}/u.test(line) && !/^(#|\/[/*]|\*|"""|''')/.test(line));
  const isWhole = symbol && range.start <= symbol.signatureEnd && range.end === symbol.range.end;
  const key = isWhole
    ? keyOf('explain', identityOf(file, symbol))
    : keyOf('explain.part', [
        symbol?.qualifiedName ?? '',
        ...lines,
        String(copiesAbove(file, range, symbol)),
      ]);
  const words = isWhole
    ? wordsFor(symbol.isStub ? 'explain.stub' : 'explain.whole', key, { fn }, language)
    : symbol && range.start <= symbol.signatureEnd
      ? wordsFor('explain.opening', key, { fn }, language)
      : start !== undefined && isQuotable(start)
        ? wordsFor('explain.from', key, { fn, start }, language)
        : wordsFor('explain.part', key, { fn }, language);
  return { kind: 'explain', key, ...words, range, evidence: generalEvidence(file, range, language) };
}

/** A stub has nothing to ask about, so its lines stand for those of its implementation. */
export function meantBy({ outline }: AnalyzedFile, range: LineRange): LineRange {
  return implementationFor(outline, range)?.range ?? range;
}

/** Overloads share a name, so their order tells them apart. */
export function identityOf({ outline }: AnalyzedFile, symbol: OutlineSymbol): string[] {
  const namesakes = outline.filter(({ qualifiedName }) => qualifiedName === symbol.qualifiedName);
  return [symbol.qualifiedName, String(namesakes.indexOf(symbol))];
}

function copiesAbove({ lines }: AnalyzedFile, range: LineRange, symbol: OutlineSymbol | undefined): number {
  const own = linesIn(lines, range).map((line) => line.trim());
  let copies = 0;
  for (let start = symbol?.range.start ?? 1; start < range.start; start++) {
    if (own.every((line, index) => lines[start - 1 + index]?.trim() === line)) copies++;
  }
  return copies;
}
