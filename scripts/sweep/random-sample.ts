import { createHash } from 'node:crypto';
import { topFunctions, type Outline } from '../../src/core/outline/outline';
import { questionsFor } from '../../src/core/questions/choose-questions';
import type { AnalyzedFile } from '../../src/core/questions/code/analyzed-file';
import type { Question } from '../../src/core/questions/question';
import type { Reader } from '../../src/core/questions/ranking';
import { linesIn } from '../../src/core/text/lines';
import { formatRange, lengthOf, type LineRange } from '../../src/core/text/line-range';

const FEWEST_LINES = 6;
const QUESTIONS_SHOWN = 3;

/** The specific questions that come ahead of the plain one. */
export function leading(questions: readonly Question[]): Question[] {
  return questions.filter(({ kind, isMinor }) => kind !== 'explain' && !isMinor);
}

/** Functions drawn at random, each printed with its top questions for someone to judge. A seed repeats its draw. */
export class Draw {
  private readonly tickets: { ticket: string; path: string; range: LineRange }[] = [];

  constructor(
    private readonly count: number,
    private readonly seed: string,
  ) {}

  offer(path: string, outline: Outline): void {
    for (const { range, qualifiedName } of topFunctions(outline)) {
      if (qualifiedName.startsWith('tests.')) continue;
      const ticket = createHash('sha1').update(`${this.seed} ${path} ${range.start}`).digest('hex');
      if (lengthOf(range) >= FEWEST_LINES) this.tickets.push({ ticket, path, range });
    }
  }

  print(open: (path: string) => AnalyzedFile, reader: Reader): void {
    const drawn = this.tickets.sort((a, b) => a.ticket.localeCompare(b.ticket)).slice(0, this.count);
    for (const { path, range } of drawn) {
      const file = open(path);
      console.log(`\n=== ${path}:${formatRange(range)}\n${linesIn(file.lines, range).join('\n')}`);
      for (const { topic, text } of leading(questionsFor(file, range, reader)).slice(0, QUESTIONS_SHOWN)) {
        console.log(`>>> ${topic}: ${text}`);
      }
    }
  }
}
