import { symbolAround } from '../outline/outline';
import { lengthOf, overlaps, type LineRange } from '../text/range';
import { placeOf, statementsOf } from './code/control-flow';
import { uniqueBy } from '../groups';
import { SpanIndex } from './code/span-index';
import { passagesIn, statementUnder, type Passage } from './code/comments';
import { isFullyRead, isTest } from './code/function-scopes';
import { countWords } from './code/sentences';
import { extentOf } from './code/symbol-lookup';
import type { Clue } from './evidence/quotations';
import { commentClues, commentsAt } from './evidence/choose-evidence';
import type { Span } from './code/syntax-facts';
import type { AnalyzedFile } from './code/analyzed-file';
import type { Finding } from './finding';
import { keyOf } from './question-key';
import type { QuestionKind } from './question';
import { FULL_WEIGHT, lightened, type Ranked } from './ranking';
import { RULES } from './rules';
import { kindOf } from './wording/catalogue';
import { isQuotable } from './wording/render';

export interface Candidate extends Ranked {
  readonly finding: Finding;
  readonly comments: readonly Clue[];
  readonly key: string;
}

/** Past either, the rules would keep the reader waiting, and only the plain question is asked. */
const LONGEST_SELECTION = { lines: 20_000, characters: 1_000_000 };
const LONGEST_RANGE = 15;
/** A lighter finding is asked only where a comment shows that its author thought it worth a word. */
const LEAST_WEIGHT = 30;
const ASKED_IN_TESTS = new Set<QuestionKind>(['suspect', 'alternative', 'concurrency']);
/** In words. A longer comment has mostly given the case, and what would come of it. */
const LONGEST_COMMENT = 24;
/** Whatever is written about them, these have to be played through. */
const NEVER_ANSWERED = new Set<QuestionKind>(['suspect', 'ordering', 'concurrency']);
/** What a comment at the site adds to a finding's weight. */
const COMMENT_BONUS = { withReason: 16, plain: 4 };

/** What the rules find in the selection that can be worded and is worth asking, one for each key. */
export function candidatesIn(file: AnalyzedFile, selection: LineRange): Candidate[] {
  const span = file.code.spanOf(selection);
  if (lengthOf(selection) > LONGEST_SELECTION.lines || span.to - span.from > LONGEST_SELECTION.characters)
    return [];
  const tests = new SpanIndex(
    file.outline
      .filter((symbol) => overlaps(symbol.range, selection) && isTest(file, symbol))
      .map((symbol) => extentOf(file.code, symbol)),
  );
  const holder = symbolAround(file.outline, selection);
  const candidates = RULES.flatMap((rule) => rule(file, span)).flatMap((finding): Candidate[] => {
    const { topic, identity, site, slots } = finding;
    const kind = kindOf(topic);
    const { start, end } = file.code.rangeOf(site);
    const range = { start, end: Math.min(end, start + LONGEST_RANGE - 1) };
    if (!overlaps(range, selection) || !Object.values(slots).every(isQuotable)) return [];
    if (!isFullyRead(file.code, site)) return [];
    // An `if` or a `try` around a function's definition is not that function's doing.
    if (holder?.kind === 'function' && start < holder.range.start) return [];
    const shown = { from: site.from, to: Math.min(site.to, file.code.spanOf(range).to) };
    if (!ASKED_IN_TESTS.has(kind) && tests.touching(shown).length > 0) return [];
    const passages = commentsAt(file, finding);
    const comments = commentClues(passages);
    const weight = weightOf(finding, passages, comments);
    if (weight < LEAST_WEIGHT) return [];
    return [
      {
        finding,
        comments,
        key: keyOf(topic, identity),
        kind,
        topic,
        identity,
        field: typeof slots.field === 'string' ? slots.field : undefined,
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

/** A comment brings a question forward among its equals. It does not make a light one good, and a long one answers any. */
function weightOf(finding: Finding, passages: readonly Passage[], comments: readonly Clue[]): number {
  const weight = finding.weight + bonusFor(finding, comments);
  const isAnswered = !NEVER_ANSWERED.has(kindOf(finding.topic)) && wordsIn(passages) > LONGEST_COMMENT;
  return finding.weight < FULL_WEIGHT || isAnswered ? lightened(weight) : weight;
}

function wordsIn(passages: readonly Passage[]): number {
  const sentences = passages.flatMap((passage) => passage.sentences);
  return sentences.reduce((sum, { text }) => sum + countWords(text), 0);
}

function bonusFor(finding: Finding, comments: readonly Clue[]): number {
  // A question about a comment has that comment in its weight already.
  if ('claim' in finding.slots) return 0;
  // A comment at a call is about the caller, and makes the callee no harder to guess.
  if (kindOf(finding.topic) === 'predict') return 0;
  if (comments.some(({ givesReason }) => givesReason)) return COMMENT_BONUS.withReason;
  return comments.length > 0 ? COMMENT_BONUS.plain : 0;
}

function placeAsked(file: AnalyzedFile, site: Span): Pick<Ranked, 'line' | 'about'> {
  const { code } = file;
  const start = { from: site.from, to: site.from + 1 };
  const [passage] = passagesIn(file, start);
  const branch = code.around(start, 'if');
  if (passage) {
    const opensBranch = branch && site.from < (statementsOf(code, branch.then)[0]?.from ?? 0);
    return {
      line: code.lineOf((opensBranch ? branch : (statementUnder(file, passage) ?? site)).from),
      about: 'remark',
    };
  }
  if (branch && site.from < branch.then.from) return { line: code.lineOf(branch.from), about: 'condition' };
  const statement = placeOf(code, start)?.statement;
  if (!statement || code.within(statement, 'block').length > 0) {
    return { line: code.lineOf(site.from), about: 'action' };
  }
  return {
    line: code.lineOf(statement.from),
    about: code.within(statement, 'filter').length > 0 ? 'condition' : 'action',
  };
}
