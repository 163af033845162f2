import type { Language } from '../text/language';
import type { LineRange } from '../text/range';
import { candidatesIn, type Candidate } from './candidates';
import { evidenceOf, generalEvidence } from './evidence/choose-evidence';
import { explainQuestion, meantBy } from './plain-question';
import { PLAIN_WHEN_SHORT, screenfulsOf } from './screenfuls';
import type { AnalyzedFile } from './code/analyzed-file';
import type { Evidence, Question, QuestionKind } from './question';
import { lightened, rank } from './ranking';
import { isRecallKey, recallEvidence } from './recall-question';
import { subjectAt } from './wording/function-names';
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
/** Readers take about this many questions on a function. */
const FIRST_PLACES = 3;

/**
 * The questions about the range, best first, and then the plain one. A function is better explained whole than
 * asked about poorly, so those that are second best follow the plain one, unless the first places are filled.
 */
export function questionsFor(file: AnalyzedFile, asked: LineRange, reader: Reader): Question[] {
  const range = meantBy(file, asked);
  const plain = explainQuestion(file, range, reader.language);
  const screenfuls = screenfulsOf(file, range);
  const isShort = screenfuls !== undefined && screenfuls <= 1;
  const open = candidatesIn(file, range)
    .filter(
      ({ key, finding: { unlessRead } }) =>
        !reader.retired.has(key) && !(unlessRead && reader.isRead(file.code.rangeOf(unlessRead))),
    )
    .map((each) =>
      isShort && PLAIN_WHEN_SHORT.has(each.finding.topic)
        ? { ...each, weight: lightened(each.weight) }
        : each,
    );
  // Lines that were picked out want a question of their own, and so does each part of a very long function.
  const mayLeadLightly = screenfuls === undefined || screenfuls > 2;
  const { best, secondBest } = rank(open, reader.scores, { most: MOST_QUESTIONS, mayLeadLightly });
  const worded = (candidates: readonly Candidate[]): Question[] =>
    candidates.map((candidate) => questionOf(file, candidate, reader.language));
  if (reader.retired.has(plain.key)) return worded([...best, ...secondBest]);
  if (best.length >= FIRST_PLACES) return [...worded([...best, ...secondBest]), plain];
  return [...worded(best), plain, ...worded(secondBest).map((question) => ({ ...question, isMinor: true }))];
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
