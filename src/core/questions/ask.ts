import type { Language } from '../text/language';
import { overlaps, type LineRange } from '../text/range';
import { placeOf } from './code/flow';
import { uniqueBy } from './code/group';
import { passagesIn, statementUnder } from './code/prose';
import { isTest } from './code/scope';
import type { Clue } from './evidence/clues';
import { commentClues, evidenceOf, generalEvidence } from './evidence/evidence';
import { explainQuestion } from './explain';
import type { Span } from './facts';
import type { AnalyzedFile } from './file';
import type { Finding } from './finding';
import { keyOf } from './key';
import type { Evidence, Question, QuestionKind } from './question';
import { rank, type Ranked } from './ranking';
import { isRecallKey, recallEvidence } from './recall';
import { RULES } from './rules';
import { subjectAt } from './subject';
import { kindOf } from './wording/catalogue';
import { isQuotable, wordsFor } from './wording/render';

export { explainQuestion };

export interface Reader {
  readonly language: Language;
  /** The keys, in this file, of questions that are cards or were dismissed. */
  readonly retired: ReadonlySet<string>;
  /** The reader's scores from 0 to 3 for each kind, oldest first. */
  readonly scores: ReadonlyMap<QuestionKind, readonly number[]>;
  isRead(range: LineRange): boolean;
}

interface Candidate extends Ranked {
  readonly finding: Finding;
  readonly comments: readonly Clue[];
  readonly key: string;
  readonly range: LineRange;
}

/** More appear as these are retired. */
const MOST_QUESTIONS = 20;
const LONGEST_RANGE = 15;
/** A lighter finding is asked only where a comment shows that its author thought it worth a word. */
const LEAST_WEIGHT = 30;
const ASKED_IN_TESTS = new Set<QuestionKind>(['suspect', 'alternative', 'concurrency']);
/** What a comment at the site adds to a finding's weight. */
const COMMENT_BONUS = { withReason: 16, plain: 4 };

/** The questions about the range, best first. The plain one comes last. */
export function questionsFor(file: AnalyzedFile, range: LineRange, reader: Reader): Question[] {
  const open = candidatesIn(file, range).filter(
    ({ key, finding: { unlessRead } }) =>
      !reader.retired.has(key) && !(unlessRead && reader.isRead(file.code.rangeOf(unlessRead))),
  );
  const specific = rank(open, reader.scores, MOST_QUESTIONS).map((candidate) =>
    questionOf(file, candidate, reader.language),
  );
  const plain = explainQuestion(file, range, reader.language);
  return reader.retired.has(plain.key) ? specific : [...specific, plain];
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

function candidatesIn(file: AnalyzedFile, selection: LineRange): Candidate[] {
  const span = file.code.spanOf(selection);
  const tests = file.outline.filter((symbol) => overlaps(symbol.range, selection) && isTest(file, symbol));
  const candidates = RULES.flatMap((rule) => rule(file, span)).flatMap((finding): Candidate[] => {
    const { topic, identity, site, slots } = finding;
    const kind = kindOf(topic);
    const { start, end } = file.code.rangeOf(site);
    const range = { start, end: Math.min(end, start + LONGEST_RANGE - 1) };
    if (!overlaps(range, selection) || !Object.values(slots).every(isQuotable)) return [];
    if (!ASKED_IN_TESTS.has(kind) && tests.some((test) => overlaps(test.range, range))) return [];
    const comments = commentClues(file, finding);
    const weight = finding.weight + bonusFor(finding, comments);
    if (weight < LEAST_WEIGHT) return [];
    return [
      {
        finding,
        comments,
        key: keyOf(topic, identity),
        kind,
        topic,
        identity,
        range,
        weight,
        ...placeAsked(file, site),
      },
    ];
  });
  return uniqueBy(
    candidates.sort((a, b) => b.weight - a.weight || a.line - b.line),
    ({ key }) => key,
  );
}

function bonusFor(finding: Finding, comments: readonly Clue[]): number {
  // A question about a comment has that comment in its weight already.
  if ('claim' in finding.slots) return 0;
  if (comments.some(({ givesReason }) => givesReason)) return COMMENT_BONUS.withReason;
  return comments.length > 0 ? COMMENT_BONUS.plain : 0;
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

function placeAsked(file: AnalyzedFile, site: Span): Pick<Ranked, 'line' | 'about'> {
  const { code } = file;
  const start = { from: site.from, to: site.from + 1 };
  const [passage] = passagesIn(file, start);
  if (passage) return { line: code.lineOf((statementUnder(file, passage) ?? site).from), about: 'remark' };
  const branch = code.around(start, 'if');
  if (branch && site.from < branch.then.from) return { line: code.lineOf(branch.from), about: 'condition' };
  const statement = placeOf(code, start)?.statement;
  if (!statement || code.within(statement, 'block').length > 0)
    return { line: code.lineOf(site.from), about: 'action' };
  return {
    line: code.lineOf(statement.from),
    about: code.within(statement, 'filter').length > 0 ? 'condition' : 'action',
  };
}
