import { symbolAround } from '../outline/outline';
import type { Language } from '../text/language';
import { isBlank, linesIn } from '../text/lines';
import { contains, subtract, type LineRange } from '../text/range';
import { candidatesIn, type Candidate } from './candidates';
import { evidenceOf, generalEvidence } from './evidence/evidence';
import { explainQuestion } from './explain';
import type { AnalyzedFile } from './file';
import type { Evidence, Question, QuestionKind } from './question';
import { FULL_WEIGHT, rank } from './ranking';
import { isRecallKey, recallEvidence } from './recall';
import { subjectAt } from './subject';
import { wordsFor } from './wording/render';

export { explainQuestion };

export interface Reader {
  readonly language: Language;
  /** The keys, in this file, of questions that are cards or were dismissed. */
  readonly retired: ReadonlySet<string>;
  /** The reader's scores from 0 to 3 for each kind, oldest first. */
  readonly scores: ReadonlyMap<QuestionKind, readonly number[]>;
  isRead(range: LineRange): boolean;
}

/** More appear as these are retired. */
const MOST_QUESTIONS = 20;
/** In lines of code: about a screenful. */
const SHORT_FUNCTION = 40;
/** In a short function, a lighter finding waits until the plain question is retired, unless a comment gives it full weight. */
const LEAST_IN_SHORT_FUNCTION = 36;

/** The questions about the range, best first. The plain one comes last. */
export function questionsFor(file: AnalyzedFile, range: LineRange, reader: Reader): Question[] {
  const plain = explainQuestion(file, range, reader.language);
  const least = isShortFunction(file, range) && !reader.retired.has(plain.key) ? LEAST_IN_SHORT_FUNCTION : 0;
  const open = candidatesIn(file, range).filter(
    ({ key, weight, finding: { unlessRead, weight: own } }) =>
      (own >= least || weight >= FULL_WEIGHT) &&
      !reader.retired.has(key) &&
      !(unlessRead && reader.isRead(file.code.rangeOf(unlessRead))),
  );
  const specific = rank(open, reader.scores, MOST_QUESTIONS).map((candidate) =>
    questionOf(file, candidate, reader.language),
  );
  return reader.retired.has(plain.key) ? specific : [...specific, plain];
}

function isShortFunction({ outline, code, lines }: AnalyzedFile, range: LineRange): boolean {
  const symbol = symbolAround(outline, range);
  if (symbol?.kind !== 'function' || !contains(range, symbol.range)) return false;
  const span = code.spanOf(range);
  const prose = [...code.within(span, 'docstring'), ...code.within(span, 'comment')].map((each) =>
    code.rangeOf(each),
  );
  const rest = subtract([range], prose).flatMap((part) => linesIn(lines, part));
  return rest.filter((line) => !isBlank(line)).length <= SHORT_FUNCTION;
}

/** From today's text: the evidence of the question with this key if it is still there, else the range's. */
export function evidenceFor(
  file: AnalyzedFile,
  range: LineRange,
  key: string | undefined,
  language: Language,
): Evidence {
  if (key !== undefined && isRecallKey(key)) return recallEvidence(file, range, language);
  const candidate =
    key === undefined ? undefined : candidatesIn(file, range).find((found) => found.key === key);
  return candidate ? questionOf(file, candidate, language).evidence : generalEvidence(file, range, language);
}

function questionOf(
  file: AnalyzedFile,
  { finding, comments, key, kind, range }: Candidate,
  language: Language,
): Question {
  const slots = { fn: subjectAt(file, finding.site), ...finding.slots };
  const evidence = evidenceOf(file, finding, comments, range, language);
  return { kind, key, ...wordsFor(finding.topic, key, slots, language), range, evidence };
}
