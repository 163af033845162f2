import { hasLine, lengthOf, type LineRange } from '../text/range';
import { wordsOf } from './code/expressions';
import type { QuestionKind } from './question';

export interface Ranked {
  readonly kind: QuestionKind;
  readonly topic: string;
  readonly identity: readonly string[];
  /** The first line of the statement that is asked about. */
  readonly line: number;
  /** What of that statement: a comment on it, its condition, or something that it does. */
  readonly about: 'remark' | 'condition' | 'action';
  /** The field whose write is asked about. */
  readonly field?: string;
  readonly range: LineRange;
  readonly weight: number;
}

/** A lighter question is true of the code, but is as likely as not to be obvious. */
export const FULL_WEIGHT = 40;
/** In lines. A long function is read a part at a time, and each part should have its question. */
const NEAR = 40;
const SHORT_STEP = 12;
/** What a candidate loses for each one already chosen that shares this with it. */
const REPEAT = { kind: 10, topic: 12, line: 20 };
/** What each of the reader's latest scores, 0 to 3, adds to its kind. */
const LESSON = [6, 4, -4, -6];
const SCORES_REMEMBERED = 5;
/** Topics whose second question in one list would feel like the first, whatever code it names. */
const ONCE_IN_A_LIST =
  /^(predict\.|idiom\.|imports\.local|retry\.(fallback|copy)|delegation\.closure|state\.(flag|pair|pass)|data\.(split|pieces|sorted)|threshold\.(clamp|number|offset|neighbour)|ordering\.(steps|detach)|dispatch\.precedence|contrast\.(platform|build)|alternative\.(assurance|caution|contract|reference)|error\.(discard|single-out|blank|expected|midway|convert|swallow|selective|contain)|guard\.(special|assert|invariant|both|either))/;
const ONE_ANSWER = new Set(['suspect.marker,suspect.todo', 'contrast.variants,delegation.split']);

/**
 * The best `most` candidates in order: by weight, by what the reader finds hard, and varied. One that would
 * repeat a better one waits until that is retired. One that is light, or whose topic has just been asked, is second best.
 */
export function rank<T extends Ranked>(
  candidates: readonly T[],
  scores: ReadonlyMap<QuestionKind, readonly number[]>,
  { most, mayLeadLightly }: { most: number; mayLeadLightly: boolean },
): { best: T[]; secondBest: T[] } {
  const waiting = candidates.map((candidate) => {
    const latest = scores.get(candidate.kind)?.slice(-SCORES_REMEMBERED) ?? [];
    const worth = latest.reduce((sum, score) => sum + (LESSON[score] ?? 0), candidate.weight);
    return { candidate, worth, isLight: Math.max(worth, candidate.weight) < FULL_WEIGHT };
  });
  const chosen: T[] = [];
  const secondBest: T[] = [];
  while (chosen.length < most && waiting.length > 0) {
    const next = waiting.reduce((a, b) =>
      (a.isLight === b.isLight ? b.worth > a.worth : a.isLight) ? b : a,
    );
    waiting.splice(waiting.indexOf(next), 1);
    const { candidate, isLight } = next;
    if (chosen.some((earlier) => repeats(candidate, earlier))) continue;
    const isOutdone = ({ line, topic }: Ranked): boolean =>
      Math.abs(line - candidate.line) <= NEAR && (isLight || topic === candidate.topic);
    if ((isLight && !mayLeadLightly) || chosen.some(isOutdone)) {
      secondBest.push(candidate);
      continue;
    }
    chosen.push(candidate);
    for (const other of waiting) {
      for (const trait of ['kind', 'topic', 'line'] as const) {
        if (other.candidate[trait] === candidate[trait]) other.worth -= REPEAT[trait];
      }
    }
  }
  const others: T[] = [];
  for (const candidate of secondBest) {
    const taken = [...chosen, ...others];
    if (taken.length < most && !taken.some((earlier) => repeats(candidate, earlier))) others.push(candidate);
  }
  return { best: chosen, secondBest: others };
}

export function lightened(weight: number): number {
  return Math.min(weight, FULL_WEIGHT - 1);
}

/** Two questions about one short step, or about one field, have one answer. A suspicion is a matter of its own. */
function repeats(a: Ranked, b: Ranked): boolean {
  if (a.topic === b.topic) return ONCE_IN_A_LIST.test(a.topic) || areAlike(a, b);
  if (a.kind === 'alternative' && b.kind === 'alternative' && Math.abs(a.line - b.line) <= SHORT_STEP)
    return true;
  if (ONE_ANSWER.has([a.topic, b.topic].sort().join())) return true;
  if (a.kind === 'suspect' || b.kind === 'suspect') return false;
  const isOneMatter =
    (a.line === b.line &&
      ([a.about, b.about].includes('remark') || (a.about === 'condition' && b.about === 'condition'))) ||
    (a.field !== undefined && a.field === b.field);
  return isOneMatter || holds(a, b) || holds(b, a);
}

/** A comment in a short step is about that step, and so is whatever a very short check or handler does. */
function holds({ kind, about, range }: Ranked, inner: Ranked): boolean {
  if (about === 'remark' || !hasLine(range, inner.range.start)) return false;
  if (inner.kind === 'alternative') return lengthOf(range) <= SHORT_STEP;
  return (about === 'condition' || kind === 'error') && lengthOf(range) <= SHORT_STEP / 2;
}

/** The same question about the next line, or about nearly the same code. */
function areAlike(a: Ranked, b: Ranked): boolean {
  if (Math.abs(a.line - b.line) === 1) return true;
  const [ours, theirs] = [new Set(a.identity.flatMap(wordsOf)), new Set(b.identity.flatMap(wordsOf))];
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  return 2 * shared >= ours.size + theirs.size - shared;
}
