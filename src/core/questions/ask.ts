import { symbolAround } from '../outline/outline';
import type { Language } from '../text/language';
import { contains, lengthOf, type LineRange } from '../text/range';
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
/** In lines. */
const SHORT_FUNCTION = 10;

/** The questions about the range, best first. The plain one comes last. */
export function questionsFor(file: AnalyzedFile, range: LineRange, reader: Reader): Question[] {
  const plain = explainQuestion(file, range, reader.language);
  const least = isShortFunction(file, range) && !reader.retired.has(plain.key) ? FULL_WEIGHT : 0;
  const open = candidatesIn(file, range).filter(
    ({ key, kind, weight, finding: { unlessRead } }) =>
      (weight >= least || kind === 'delegation') &&
      !reader.retired.has(key) &&
      !(unlessRead && reader.isRead(file.code.rangeOf(unlessRead))),
  );
  const specific = rank(open, reader.scores, MOST_QUESTIONS).map((candidate) =>
    questionOf(file, candidate, reader.language),
  );
  return reader.retired.has(plain.key) ? specific : [...specific, plain];
}

/** All of its context is in view, so the plain question is better than a light one, unless that asks why it exists. */
function isShortFunction({ outline }: AnalyzedFile, range: LineRange): boolean {
  const symbol = lengthOf(range) <= SHORT_FUNCTION ? symbolAround(outline, range) : undefined;
  return symbol?.kind === 'function' && contains(range, symbol.range);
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
