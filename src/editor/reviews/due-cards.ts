import { weakestFirst } from '../../core/review/due';
import type { PlacedCard } from '../../study/cards/locate-cards';
import type { Root } from '../workspace/root';
import type { Studies } from '../workspace/studies';

export interface RootCard extends PlacedCard {
  readonly root: Root;
}

/** Of all roots, weakest first. */
export async function dueCards(studies: Studies): Promise<RootCard[]> {
  const due = await studies.collect(async ({ reviews }) => (await reviews.queue()).due);
  return due.sort((a, b) => weakestFirst(a.card, b.card));
}
