import { symbolAround } from '../outline/outline';
import { MAX_EXPLAINED_LINES } from '../reading/rated-lines';
import type { Language } from '../text/human-language';
import { contains, hasLine, lengthOf, subtract, type LineRange } from '../text/line-range';
import { isBlank, linesIn } from '../text/lines';
import { candidatesIn, changeOf, keysOf, type Candidate } from './candidates';
import type { AnalyzedFile } from './code/analyzed-file';
import { isTest } from './code/function-roles';
import { isFullyParsed } from './code/function-scopes';
import { countWords } from './code/sentences';
import { symbolsAround } from './code/symbol-lookup';
import { wordsOf } from './code/words';
import type { QuestionKind } from './question';
import { currentKey } from './stored-keys';
import { KINDS } from './topics/kinds';
import type { Reasons, Tier } from './topics/topic';
import { isQuotable } from './wording/phrase';

// Every number that decides which question comes first is in this file.

const TIER_WEIGHT: Readonly<Record<Tier, number>> = {
  contradiction: 100,
  stated: 58,
  policy: 52,
  detail: 43,
  minor: 35,
  reserve: 30,
};
/** A question of less weight is minor. */
const LEADING_WEIGHT = 50;
/** For a question that a run, a stated reason or other code will settle. */
const SETTLED_BONUS = 18;
/** Among questions that lead, a run settles more than a quotation does. */
const RUN_BONUS = 10;
const COMMENT_BONUS = { withReason: 16, plain: 4 };
/** In words. A longer comment has mostly given the case, and what would come of it. */
const LONGEST_COMMENT = 24;
/** What each of the reader's latest scores, 0 to 3, adds to its kind. */
const SCORE_BONUS = [6, 4, -4, -6];
const SCORES_REMEMBERED = 5;
/** What a candidate loses for each one already chosen that shares this with it. */
const REPEAT_PENALTY = { kind: 10, topic: 12, line: 20 };
/** What a question loses if it is on more lines than its answer could explain. It still leads. */
const TOO_LONG_PENALTY = 20;
/** In lines of code. A long function is read a screenful at a time, and each should have its question. */
const SCREENFUL = 40;
const SHORT_STEP = 12;
/** More appear as these become cards. */
const MOST_QUESTIONS = 20;
/** Trying a change costs a search of its function. Among more candidates, one that names a change is taken to have it. */
const MOST_CHANGES_TRIED = 200;

export interface Reader {
  readonly language: Language;
  /** The stored keys, in this file, of questions that are cards or were dismissed. */
  readonly retired: ReadonlySet<string>;
  /** The reader's scores from 0 to 3 for each kind, oldest first. */
  readonly scores: ReadonlyMap<QuestionKind, readonly number[]>;
  isRead(range: LineRange): boolean;
}

export interface Ranked {
  readonly candidate: Candidate;
  /** A minor question follows the plain one. One that waits is offered once a better one is a card. */
  standing: 'leads' | 'minor' | 'waits' | 'dropped';
  weight: number;
  /** How it came by its standing and its weight. */
  readonly reasons: string[];
}

/** Every candidate on the lines, with its standing. Those that lead, and the minor ones, are each in order. */
export function rank(file: AnalyzedFile, range: LineRange, reader: Reader): Ranked[] {
  const screenfuls = linesOfCode(file, range) / SCREENFUL;
  const retired = new Set([...reader.retired].map(currentKey));
  const candidates = candidatesIn(file, range);
  const all = candidates.map((candidate): Ranked => {
    const hasChange =
      candidates.length > MOST_CHANGES_TRIED ? candidate.finding.change : changeOf(file, candidate);
    const settledBy = whatSettles(candidate, hasChange !== undefined);
    const reasons = applying(exclusions(file, candidate, retired, reader, settledBy));
    if (reasons.length > 0) return { candidate, standing: 'dropped', weight: 0, reasons };
    return weigh(candidate, reader, screenfuls <= 1, settledBy);
  });
  // Lines that were picked out want a question of their own, and so does each part of a very long function.
  const ordered = pick(
    all.filter(({ standing }) => standing !== 'dropped'),
    screenfuls > 2,
  );
  return [...new Set([...ordered, ...all])];
}

/** What will tell the reader whether their answer was right. */
function whatSettles(candidate: Candidate, hasChange: boolean): string | undefined {
  const { kind, topic, about } = candidate;
  return applying({
    'a run': hasChange && !KINDS[kind].isBeyondTests,
    'other code': KINDS[kind].quotesItsAnswer,
    'a stated reason': topic.tier === 'stated' || (about !== 'comment' && givesAnyReason(candidate)),
  })[0];
}

function exclusions(
  file: AnalyzedFile,
  candidate: Candidate,
  retired: ReadonlySet<string>,
  reader: Reader,
  settledBy: string | undefined,
): Reasons {
  const { site, slots = {}, unlessRead, routineWhen = {} } = candidate.finding;
  const routine = settledBy ? [] : applying(routineWhen);
  return {
    'it is a card, or was dismissed': retired.size > 0 && keysOf(candidate).some((key) => retired.has(key)),
    'its code is too long to quote': !Object.values(slots).every(isQuotable),
    'its function has a syntax error': !isFullyParsed(file.code, site),
    'it is in a test':
      !KINDS[candidate.kind].isAskedInTests &&
      symbolsAround(file, site).some((symbol) => isTest(file, symbol)),
    'the reader has read the answer': unlessRead && reader.isRead(file.code.rangeOf(unlessRead)),
    [`it is routine: ${routine.join(', and ')}`]: routine.length > 0,
  };
}

function weigh(
  candidate: Candidate,
  { scores }: Reader,
  isShortFunction: boolean,
  settledBy: string | undefined,
): Ranked {
  const { topic, kind, finding, comments, about } = candidate;
  const words = comments
    .flatMap(({ sentences }) => sentences)
    .reduce((sum, { text }) => sum + countWords(text), 0);
  const isTold = words > LONGEST_COMMENT && !KINDS[kind].mustBePlayedThrough;
  const routine = applying({ ...finding.routineWhen, 'it has a long comment': isTold });
  const obvious = applying({
    ...finding.obviousWhen,
    'a long comment has given the answer': isTold && settledBy !== 'a run',
    'the function is short': isShortFunction && topic.isPlainWhenShort,
  });
  const highest = obvious.length > 0 ? 'reserve' : routine.length > 0 ? 'minor' : topic.tier;
  const base = Math.min(TIER_WEIGHT[topic.tier], TIER_WEIGHT[highest]) + (settledBy ? SETTLED_BONUS : 0);
  // A comment brings a question forward among its equals, and does not make a minor one lead.
  const bonus =
    about === 'comment' || words === 0
      ? 0
      : COMMENT_BONUS[givesAnyReason(candidate) ? 'withReason' : 'plain'];
  const ahead = settledBy === 'a run' && base >= LEADING_WEIGHT ? RUN_BONUS : 0;
  const own = base < LEADING_WEIGHT ? Math.min(base + bonus, LEADING_WEIGHT - 1) : base + bonus + ahead;
  const latest = scores.get(kind)?.slice(-SCORES_REMEMBERED) ?? [];
  const weight = latest.reduce((sum, score) => sum + (SCORE_BONUS[score] ?? 0), own);
  const penalty = lengthOf(candidate.range) > MAX_EXPLAINED_LINES ? TOO_LONG_PENALTY : 0;
  const reasons = applying({
    [`its tier is ${topic.tier}`]: true,
    [`${settledBy ?? ''} can settle it`]: settledBy,
    [`it is routine: ${routine.join(', and ')}`]: routine.length > 0,
    [`it may be obvious: ${obvious.join(', and ')}`]: obvious.length > 0,
    [`a comment adds ${own - ahead - base}`]: own - ahead > base,
    [`the reader's ratings add ${weight - own}`]: weight !== own,
    [`it loses ${penalty} for its length`]: penalty > 0,
  });
  const standing = Math.max(own, weight) < LEADING_WEIGHT ? 'minor' : 'leads';
  return { candidate, standing, weight: weight - penalty, reasons };
}

/** Picks the heaviest in turn, and each pick lowers those like it, so that the list is varied. */
function pick(open: Ranked[], mayMinorLead: boolean): Ranked[] {
  const isAhead = (a: Ranked, b: Ranked): boolean =>
    a.standing === b.standing ? a.weight > b.weight : a.standing === 'leads';
  const leading: Ranked[] = [];
  const minor: Ranked[] = [];
  const waitsFor = (taken: readonly Ranked[], next: Ranked): boolean => {
    const better = taken.find(({ candidate }) => repeats(next.candidate, candidate));
    if (!better && taken.length < MOST_QUESTIONS) return false;
    next.standing = 'waits';
    next.reasons.push(better ? `it repeats ${nameOf(better)}` : 'the list is full');
    return true;
  };
  while (open.length > 0 && leading.length < MOST_QUESTIONS) {
    const next = open.reduce((best, other) => (isAhead(other, best) ? other : best));
    open.splice(open.indexOf(next), 1);
    const { candidate } = next;
    const isMinor = next.standing === 'minor';
    if (waitsFor(leading, next)) continue;
    const rival = leading.find(
      ({ candidate: { line, topic } }) =>
        Math.abs(line - candidate.line) <= SCREENFUL && (isMinor || topic === candidate.topic),
    );
    next.standing = rival || (isMinor && !mayMinorLead) ? 'minor' : 'leads';
    if (rival) next.reasons.push(`${nameOf(rival)} leads nearby`);
    (next.standing === 'minor' ? minor : leading).push(next);
    for (const other of next.standing === 'leads' ? open : []) {
      for (const trait of ['kind', 'topic', 'line'] as const) {
        if (other.candidate[trait] !== candidate[trait]) continue;
        other.weight -= REPEAT_PENALTY[trait];
        other.reasons.push(`it loses ${REPEAT_PENALTY[trait]} for sharing its ${trait} with ${nameOf(next)}`);
      }
    }
  }
  const taken = [...leading];
  for (const next of [...minor, ...open]) if (!waitsFor(taken, next)) taken.push(next);
  return taken;
}

/** Two questions about one short step, or about one field, have one answer. A suspicion is a matter of its own. */
function repeats(a: Candidate, b: Candidate): boolean {
  if (a.key === b.key) return true;
  if (a.topic === b.topic) return areAlike(a, b);
  if (a.kind === 'alternative' && b.kind === 'alternative' && Math.abs(a.line - b.line) <= SHORT_STEP)
    return true;
  if (a.kind === 'suspect' || b.kind === 'suspect') return false;
  const abouts = [a.about, b.about];
  const isOneStatement = a.line === b.line && (abouts.includes('comment') || !abouts.includes('action'));
  const field = a.finding.slots?.field;
  return (
    isOneStatement || (field !== undefined && field === b.finding.slots?.field) || holds(a, b) || holds(b, a)
  );
}

/** A comment in a short step is about that step, and so is whatever a very short check or handler does. */
function holds({ kind, about, range }: Candidate, inner: Candidate): boolean {
  if (about === 'comment' || !hasLine(range, inner.range.start)) return false;
  if (inner.kind === 'alternative') return lengthOf(range) <= SHORT_STEP;
  return (about === 'condition' || kind === 'error') && lengthOf(range) <= SHORT_STEP / 2;
}

/** One topic on the next line, or on code that shares half its words. A minor topic is asked once in a screenful. */
function areAlike(a: Candidate, b: Candidate): boolean {
  const distance = Math.abs(a.line - b.line);
  if (distance === 1 || (TIER_WEIGHT[a.topic.tier] <= TIER_WEIGHT.minor && distance <= SCREENFUL))
    return true;
  const [ours, theirs] = [
    new Set(a.finding.identity.flatMap(wordsOf)),
    new Set(b.finding.identity.flatMap(wordsOf)),
  ];
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  return 2 * shared >= ours.size + theirs.size - shared;
}

/** How long the function is without its prose. Lines that are not a whole function count as endless. */
function linesOfCode({ outline, code, lines }: AnalyzedFile, range: LineRange): number {
  const symbol = symbolAround(outline, range);
  if (symbol?.kind !== 'function' || !contains(range, symbol.range)) return Infinity;
  const span = code.spanOf(range);
  const prose = [...code.within(span, 'docstring'), ...code.within(span, 'comment')].map((part) =>
    code.rangeOf(part),
  );
  return subtract([range], prose)
    .flatMap((part) => linesIn(lines, part))
    .filter((line) => !isBlank(line)).length;
}

function givesAnyReason({ comments }: Candidate): boolean {
  return comments.some(({ sentences }) => sentences.some(({ givesReason }) => givesReason));
}

function applying(reasons: Reasons): string[] {
  return Object.keys(reasons).filter((reason) => reasons[reason]);
}

function nameOf({ candidate: { topic, line } }: Ranked): string {
  return `${topic.id} at line ${line}`;
}
