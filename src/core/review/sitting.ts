import type { Score } from './rating';

export const DEFAULT_SITTING_SIZE = 20;

/** A run through some cards. It is plain data, so it can be stored and taken up again. */
export interface Sitting<Ref> {
  /** The first is the current one. */
  readonly waiting: readonly Turn<Ref>[];
  readonly done: readonly (Turn<Ref> & { readonly score: Score })[];
}

export interface Turn<Ref> {
  readonly card: Ref;
  /** The card was rated ⚠️ or ❌ earlier in this sitting, and comes round once more as practice. */
  readonly isRepeat: boolean;
}

export function startSitting<Ref>(cards: readonly Ref[], size: number): Sitting<Ref> {
  return { waiting: cards.slice(0, size).map((card) => ({ card, isRepeat: false })), done: [] };
}

export function afterRating<Ref>(sitting: Sitting<Ref>, score: Score): Sitting<Ref> {
  const [turn, ...waiting] = sitting.waiting;
  if (!turn) return sitting;
  if (score < 2 && !turn.isRepeat) waiting.push({ card: turn.card, isRepeat: true });
  return { waiting, done: [...sitting.done, { ...turn, score }] };
}

export function afterSkipping<Ref>(sitting: Sitting<Ref>): Sitting<Ref> {
  return { ...sitting, waiting: sitting.waiting.slice(1) };
}

/** How many cards got each score the first time round. */
export function scoresOf<Ref>(sitting: Sitting<Ref>): Record<Score, number> {
  const counts = { 0: 0, 1: 0, 2: 0, 3: 0 };
  for (const { score, isRepeat } of sitting.done) if (!isRepeat) counts[score]++;
  return counts;
}
