import { topFunctions } from '../../src/core/outline/outline';
import { questionOf } from '../../src/core/questions/choose-questions';
import type { AnalyzedFile } from '../../src/core/questions/code/analyzed-file';
import { rank, type Reader } from '../../src/core/questions/ranking';
import { formatRange, hasLine } from '../../src/core/text/line-range';

/** For each function, or the one at the line: every question that was found, where it stands, and why. */
export function explainRanking(file: AnalyzedFile, reader: Reader, line?: number): string[] {
  const functions = topFunctions(file.outline).filter(
    ({ range }) => line === undefined || hasLine(range, line),
  );
  const outside =
    line === undefined || functions.length > 0
      ? []
      : [{ qualifiedName: '', range: { start: line, end: line } }];
  return [...functions, ...outside].flatMap(({ qualifiedName, range }) => [
    `${file.path}:${formatRange(range)} ${qualifiedName}`,
    ...rank(file, range, reader).flatMap(({ candidate, standing, weight, reasons }) => {
      const { change } = candidate.finding;
      const supposed =
        change &&
        `it supposes ${JSON.stringify(file.code.source(change.span))} were ${JSON.stringify(change.text)}`;
      return [
        `  ${standing} (${weight}): ${candidate.topic.id} at line ${candidate.line}`,
        `      ${questionOf(file, candidate, reader.language).text}`,
        ...[...reasons, ...(supposed ? [supposed] : [])].map((reason) => `      - ${reason}`),
      ];
    }),
  ]);
}
