import type { EventDraft } from '../journal/events';
import type { ImportedCard } from './review-data';

/**
 * How an item relates to the card that was made under its id: it is that card as it was imported, that card
 * with other figures, as after more reviews in the other tool, or a stranger.
 */
export function kinshipOf(item: ImportedCard, made: EventDraft<'card'>): 'same' | 'diverged' | 'stranger' {
  const isSameQuestion = made.question === item.question;
  if (isSameQuestion && JSON.stringify(made.imported) === JSON.stringify(item.imported)) return 'same';
  const firstReview = item.imported.history[0]?.at;
  const isSamePast = firstReview !== undefined && made.imported?.history[0]?.at === firstReview;
  return isSameQuestion || (isSamePast && made.path === item.path) ? 'diverged' : 'stranger';
}
