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
  readonly range: LineRange;
  readonly weight: number;
}

/** A lighter question is better than none, and is not worth adding to a better one nearby. */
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
 * The best `most` candidates in order: by weight, by what the reader finds hard, and varied. One that is
 * light, or would repeat a better one, waits until that is retired.
 */
export function rank<T extends Ranked>(
  candidates: readonly T[],
  scores: ReadonlyMap<QuestionKind, readonly number[]>,
  most: number,
): T[] {
  const waiting = candidates.map((candidate) => {
    const latest = scores.get(candidate.kind)?.slice(-SCORES_REMEMBERED) ?? [];
    return { candidate, worth: latest.reduce((sum, score) => sum + (LESSON[score] ?? 0), candidate.weight) };
  });
  const chosen: T[] = [];
  while (chosen.length < most && waiting.length > 0) {
    const best = waiting.reduce((a, b) => (b.worth > a.worth ? b : a));
    waiting.splice(waiting.indexOf(best), 1);
    const isNear = ({ line }: Ranked): boolean => Math.abs(line - best.candidate.line) <= NEAR;
    if (best.candidate.weight < FULL_WEIGHT && chosen.some(isNear)) continue;
    if (chosen.some((earlier) => repeats(best.candidate, earlier))) continue;
    chosen.push(best.candidate);
    for (const other of waiting) {
      for (const trait of ['kind', 'topic', 'line'] as const) {
        if (other.candidate[trait] === best.candidate[trait]) other.worth -= REPEAT[trait];
      }
    }
  }
  return chosen;
}

/** Two questions about one condition, or about a comment and its code, have one answer. An operand or a suspicion is a matter of its own. */
function repeats(a: Ranked, b: Ranked): boolean {
  if (a.topic === b.topic) return ONCE_IN_A_LIST.test(a.topic) || areAlike(a, b);
  if (a.kind === 'alternative' && b.kind === 'alternative' && Math.abs(a.line - b.line) <= SHORT_STEP)
    return true;
  if (ONE_ANSWER.has([a.topic, b.topic].sort().join())) return true;
  const isApart = ({ kind, topic }: Ranked): boolean =>
    kind === 'suspect' || /^guard\.(both|either)$/.test(topic);
  const shareAnswer =
    [a.about, b.about].includes('remark') || (a.about === 'condition' && b.about === 'condition');
  return (
    ((a.line === b.line && shareAnswer) || explains(a, b) || explains(b, a)) && !isApart(a) && !isApart(b)
  );
}

/** A comment inside a short handler or check is about that handler or check. */
function explains(remark: Ranked, { about, range }: Ranked): boolean {
  return (
    remark.kind === 'alternative' &&
    about !== 'remark' &&
    lengthOf(range) <= SHORT_STEP &&
    hasLine(range, remark.range.start)
  );
}

/** The same question about the next line, or about nearly the same code. */
function areAlike(a: Ranked, b: Ranked): boolean {
  if (Math.abs(a.line - b.line) === 1) return true;
  const [ours, theirs] = [new Set(a.identity.flatMap(wordsOf)), new Set(b.identity.flatMap(wordsOf))];
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  return 2 * shared >= ours.size + theirs.size - shared;
}
