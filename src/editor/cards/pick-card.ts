import * as vscode from 'vscode';
import { l10n } from 'vscode';
import { latestRating, signed, type Card } from '../../core/review/card';
import { SCORE_SYMBOLS } from '../../core/review/rating';
import { placeLabel } from '../../core/text/line-range';
import type { CardRef } from '../../study/conversation/state';
import type { RootCard } from '../reviews/due-cards';
import { flash } from '../common/notifications';
import { whenPhrase } from '../common/labels';
import { asRow, withoutIcons } from '../common/escape-text';
import type { Studies } from '../workspace/studies';

/** A tree row or any other argument that stands for a card. */
export interface HasCard {
  readonly card: CardRef;
}

/** The card that a menu handed the command, or else the one that the reader finds by question or answer. */
export async function cardForCommand(
  studies: Studies,
  given: HasCard | undefined,
  isFit: (card: RootCard) => boolean = ({ card }) => card.status !== 'removed',
): Promise<RootCard | undefined> {
  await studies.ready;
  if (given?.card) {
    const root = studies.rootWithId(given.card.root);
    return { root, ...(await root.study.places.of(root.study.cards.get(given.card.id))) };
  }
  const cards: RootCard[] = [];
  for (const root of studies.roots) {
    for (const card of root.study.cards.all()) cards.push({ root, ...(await root.study.places.of(card)) });
  }
  const items = cards
    .filter(isFit)
    .reverse()
    .map((found) => ({
      label: withoutIcons(labelOf(found.card)),
      description: withoutIcons(describeCard(found)),
      detail: withoutIcons(asRow(wordsOf(found.card).join(' · '))),
      found,
    }));
  if (items.length === 0) flash(l10n.t('There is no such card'));
  const options = {
    placeHolder: l10n.t('Type part of a question or an answer'),
    matchOnDescription: true,
    matchOnDetail: true,
  };
  return items.length > 0 ? (await vscode.window.showQuickPick(items, options))?.found : undefined;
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
  const { root, card, place, path } = found;
  const recorded = path ?? place?.anchor.path ?? card.path;
  const where = recorded && placeLabel(recorded, place && 'range' in place ? place.range : undefined);
  const when = whenPhrase(root.study.journal.today(), root.study.reviews.dueDay(found));
  let standing = l10n.t('due {0}', when);
  if (place?.state === 'changed') standing = `${l10n.t('code changed')} · ${standing}`;
  if (place?.state === 'missing') standing = l10n.t('code is gone');
  if (card.status !== 'active')
    standing = card.status === 'removed' ? l10n.t('removed') : l10n.t('suspended');
  return where ? `${where} · ${standing}` : standing;
}
