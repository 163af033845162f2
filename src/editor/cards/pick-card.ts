import { dotted } from '../../core/notes/markdown-escaping';
import { latestRating, signed, type Card } from '../../core/review/card';
import { SCORE_SYMBOLS } from '../../core/review/rating';
import { placeLabel } from '../../core/text/line-range';
import type { CardRef } from '../../study/conversation/state';
import { l10n } from '../common/l10n';
import type { RootCard } from '../reviews/due-cards';
import { flash } from '../common/notifications';
import { whenPhrase } from '../common/labels';
import { asRow, withoutIcons } from '../common/escape-text';
import { pick } from '../common/prompts';
import type { Studies } from '../workspace/studies';

/** A tree row or any other argument that stands for a card. */
export interface HasCard {
  readonly card: CardRef;
  /** The link was on the card's page, which the code will cover. */
  readonly isOnPage?: boolean;
}

/** A command on the card that a menu hands it, or else on the one that the reader finds among those that fit. */
export function onCard(
  studies: Studies,
  run: (card: RootCard) => Promise<void>,
  isFit = ({ card }: RootCard) => card.status !== 'removed',
): (given?: HasCard) => Promise<void> {
  return async (given) => {
    if (given?.card) return run(await cardAt(studies, given.card));
    const all: RootCard[] = [];
    for (const { root, ...card } of await studies.collect(({ cards }) => cards.all()))
      all.push({ root, ...(await root.study.places.of(card)) });
    const items = all.filter(isFit).map((found) => ({
      label: withoutIcons(labelOf(found.card)),
      description: withoutIcons(describeCard(found)),
      detail: withoutIcons(asRow(wordsOf(found.card).join(' · '))),
      found,
    }));
    const matching = { matchOnDescription: true, matchOnDetail: true };
    if (items.length === 0) flash(l10n.t('There is no such card'));
    else
      await run(
        (await pick(items.reverse(), l10n.t('Type part of a question or an answer'), matching)).found,
      );
  };
}

export async function cardAt(studies: Studies, ref: CardRef): Promise<RootCard> {
  await studies.ready;
  const root = studies.rootWithId(ref.root);
  return { root, ...(await root.study.places.of(root.study.cards.get(ref.id))) };
}

function labelOf(card: Card): string {
  const score = latestRating(card)?.score;
  return `${score === undefined ? '' : `${SCORE_SYMBOLS[score]} `}${asRow(signed(card.question, card.model))}`;
}

/** Latest first, and each once. */
function wordsOf({ attempts, answer }: Card): string[] {
  const words = [...attempts.toReversed().flatMap((attempt) => [attempt.correction, attempt.answer]), answer];
  return [...new Set(words.flatMap((text) => (text ? [text] : [])))];
}

/** `agent.py:10-20 · due tomorrow`. */
export function describeCard(found: RootCard): string {
  return dotted(whereIs(found), standingOf(found));
}

/** When the card is due, or why it is not. */
export function standingOf(found: RootCard): string {
  const { card, place } = found;
  if (card.status !== 'active') return card.status === 'removed' ? l10n.t('removed') : l10n.t('suspended');
  if (place?.state === 'missing') return l10n.t('code is gone');
  return dotted(place?.state === 'changed' && l10n.t('code changed'), l10n.t('due {0}', duePhrase(found)));
}

/** `agent.py:10-20`, or nothing for a card that has no file. */
export function whereIs({ card, place, path }: RootCard, only?: 'first line'): string | undefined {
  const recorded = path ?? place?.anchor.path ?? card.path;
  const range = place && 'range' in place ? place.range : undefined;
  return recorded && placeLabel(recorded, range && only ? { ...range, end: range.start } : range);
}

export function duePhrase(found: RootCard): string {
  const { journal, reviews } = found.root.study;
  return whenPhrase(journal.today(), reviews.dueDay(found));
}
