/** 0 missing, 1 shallow, 2 solid, 3 instant, which is solid without having to think. */
export type Score = 0 | 1 | 2 | 3;

export type Rating = 'missing' | 'shallow' | 'solid';

export const SCORE_SYMBOLS: Readonly<Record<Score, string>> = { 0: '❌', 1: '⚠️', 2: '✅', 3: '✅✅' };

export function ratingOf(score: Score): Rating {
  if (score === 0) return 'missing';
  return score === 1 ? 'shallow' : 'solid';
}
