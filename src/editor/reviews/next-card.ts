import { afterSkipping, type Sitting } from '../../core/review/sitting';
import type { CardRef, WhyState } from '../why/state';
import type { Studies } from '../workspace/studies';

/** The sitting's next question, or its summary. It passes over cards that were removed or lost their code meanwhile. */
export async function nextInSitting(studies: Studies, from: Sitting<CardRef>): Promise<WhyState> {
  let sitting = from;
  for (let turn = sitting.waiting[0]; turn; sitting = afterSkipping(sitting), turn = sitting.waiting[0]) {
    const { root, id } = turn.card;
    const study = studies.findWithId(root)?.study;
    const card = study?.cards.find(id);
    if (!study || !card || card.status === 'removed') continue;
    const { prompt, place, path, reference } = await study.reviews.open(id);
    if (place?.state === 'missing') continue;
    const changedFrom = place?.state === 'changed' ? place.anchor : undefined;
    return {
      step: 'answer',
      turn: {
        root,
        prompt,
        origin: { kind: 'review', sitting, reference, changedFrom, file: place ? undefined : path },
      },
    };
  }
  return { step: 'summary', sitting };
}
