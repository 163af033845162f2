import { weakestFirst } from '../../core/review/due';
import type { PlacedCard } from '../../study/cards/locate-cards';
import type { Root } from '../workspace/root';
import type { Studies } from '../workspace/studies';

export interface RootCard extends PlacedCard {
  readonly root: Root;
}

/** Of all roots, weakest first. */
export async function dueCards(studies: Studies): Promise<RootCard[]> {
  await studies.ready;
  const due: RootCard[] = [];
  for (const root of studies.roots) {
    due.push(...(await root.study.reviews.queue()).due.map((placed) => ({ ...placed, root })));
  }
  return due.sort((a, b) => weakestFirst(a.card, b.card));
}
