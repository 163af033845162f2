import { countedAttempts, isLeech, isMastered, type Card } from './card';

export interface Statistics {
  readonly cards: number;
  /** Never rated, practice aside. */
  readonly new: number;
  readonly mastered: number;
  readonly leeches: number;
  /** Practice is left out. */
  readonly reviews: number;
  readonly failures: number;
  /** To two decimals. Null without cards. */
  readonly averageEase: number | null;
}

export function statisticsOf(cards: readonly Card[]): Statistics {
  const reviews = cards.flatMap(countedAttempts);
  const ease = cards.reduce((sum, card) => sum + card.schedule.ease, 0);
  return {
    cards: cards.length,
    new: cards.filter((card) => countedAttempts(card).length === 0).length,
    mastered: cards.filter(isMastered).length,
    leeches: cards.filter(isLeech).length,
    reviews: reviews.length,
    failures: reviews.filter(({ score }) => score === 0).length,
    averageEase: cards.length === 0 ? null : Math.round((ease * 100) / cards.length) / 100,
  };
}
