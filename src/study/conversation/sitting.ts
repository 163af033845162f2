import type { Score } from '../../core/review/rating';
import { studyOf, type ConversationHost } from './host';
import type { CardRef, Sitting, SittingCard } from './state';

export const DEFAULT_SITTING_SIZE = 20;

export async function startSitting(
  host: ConversationHost,
  refs: readonly CardRef[],
  isForced: boolean,
): Promise<Sitting> {
  const cards: SittingCard[] = [];
  for (const ref of refs) cards.push(await sittingCard(host, ref, false));
  return { type: 'sitting', cards, at: 0, isForced };
}

/** The sitting at its first card that is still to be asked, or past its end. Code that is gone meanwhile is skipped. */
export async function atNextCard(host: ConversationHost, sitting: Sitting): Promise<Sitting> {
  const at = sitting.cards.findIndex((card) => isWaiting(host, card));
  const card = sitting.cards[at];
  if (!card) return { ...sitting, at: sitting.cards.length };
  const isLost = !card.was.isSetAside && (await isCodeGone(host, card));
  return isLost ? atNextCard(host, withOutcome({ ...sitting, at }, 'skipped')) : { ...sitting, at };
}

export function withOutcome(sitting: Sitting, outcome: SittingCard['outcome']): Sitting {
  return {
    ...sitting,
    cards: sitting.cards.map((card, at) => (at === sitting.at ? { ...card, outcome } : card)),
  };
}

/** A card that was rated ⚠️ or ❌ comes round once more at the end. */
export async function afterRating(host: ConversationHost, sitting: Sitting, score: Score): Promise<Sitting> {
  const card = sitting.cards[sitting.at];
  const repeat = card && !card.isRepeat && score < 2 ? [await sittingCard(host, card, true)] : [];
  return { ...sitting, cards: [...withOutcome(sitting, score).cards, ...repeat] };
}

/** Whether the card has had no turn yet, and nothing in the journal has taken it out of the sitting. */
export function isWaiting(host: ConversationHost, entry: SittingCard, { evenIfRated = false } = {}): boolean {
  const { was } = entry;
  const card = host.studies().get(entry.root)?.cards.find(entry.id);
  return (
    entry.outcome === undefined &&
    (card?.status === 'active' || (card?.status === 'suspended' && was.isSetAside)) &&
    (card.postponedUntil ?? '') <= (was.postponedUntil ?? '') &&
    (evenIfRated || card.attempts.length <= was.attempts)
  );
}

async function sittingCard(host: ConversationHost, ref: CardRef, isRepeat: boolean): Promise<SittingCard> {
  const { attempts, postponedUntil, status } = studyOf(host, ref.root).cards.get(ref.id);
  // The reader may name a card that is suspended, or whose code is gone, and is then asked it.
  const isSetAside = status === 'suspended' || (await isCodeGone(host, ref));
  return {
    root: ref.root,
    id: ref.id,
    isRepeat,
    was: { attempts: attempts.length, postponedUntil, isSetAside },
  };
}

async function isCodeGone(host: ConversationHost, { root, id }: CardRef): Promise<boolean> {
  const { places, cards } = studyOf(host, root);
  return (await places.of(cards.get(id))).place?.state === 'missing';
}
