import * as vscode from 'vscode';
import { blocks, dotted, inline, quote } from '../../core/notes/markdown-escaping';
import { isLeech, latestRating, signed } from '../../core/review/card';
import { ratingOf, type Score } from '../../core/review/rating';
import { countLines, placeLabel, type LineRange } from '../../core/text/line-range';
import { daysBetween } from '../../core/time/day';
import type { Prompt } from '../../study/cards/prompt';
import type { Unfinished } from '../../study/conversation/view';
import type { CodeChange } from '../../study/reading/changes-since-read';
import { describeCard, duePhrase, whereIs, type HasCard } from '../cards/pick-card';
import { l10n } from '../common/l10n';
import type { RootCard } from '../reviews/due-cards';
import { daysPhrase, scoreLabel } from '../common/labels';
import { asRow } from '../common/escape-text';
import { rowCommand, type Row } from '../common/tree-view';
import type { Root } from '../workspace/root';
import type { HasUri } from '../workspace/command-context';

// A narrow side bar cuts off the end of a row, so each label starts with its due day or its place.

export type RootChange = CodeChange & { readonly root: Root };

const RATING_ICONS = { solid: 'check', shallow: 'warning', missing: 'close' };

/** A card can be in two groups, so its id holds the group's. */
export function cardRow(group: string, found: RootCard): Row & HasCard {
  const { root, card, place } = found;
  const ref = { root: root.id, id: card.id };
  const score = latestRating(card)?.score;
  const isScheduled = card.status === 'active' && place?.state !== 'missing';
  // Beside a past rating's icon, "yesterday" would read as the day of that rating.
  const late = daysBetween(root.study.reviews.dueDay(found), root.study.journal.today());
  const when = isScheduled && (late > 0 ? l10n.t('{0} late', daysPhrase(late)) : duePhrase(found));
  const tooltip = [
    inline(signed(card.question, card.model)),
    `${score === undefined ? l10n.t('Not rated yet') : scoreLabel(score)} · ${inline(describeCard(found))}`,
    isLeech(card) &&
      l10n.t(
        'You have missed it three times in a row: try rereading the code, rewording the card or splitting it.',
      ),
  ];
  // Questions on one function begin alike, so of due cards it is the place that tells them apart.
  const [first, second] = group === 'due' ? [whereIs(found, 'first line'), when] : [when, whereIs(found)];
  return {
    card: ref,
    item: {
      id: `${group} ${root.id} ${card.id}`,
      label: dotted(first, asRow(signed(card.question, card.model))),
      description: dotted(second, place?.state === 'changed' && l10n.t('code changed')),
      tooltip: new vscode.MarkdownString(tooltip.filter(Boolean).join('\n\n')),
      contextValue: `card ${card.status} ${place?.state ?? 'unplaced'}`,
      iconPath: cardIcon(found, score),
      command: rowCommand('goToCard', { card: ref }),
    },
  };
}

/** A card that is set aside, or whose code is changed or gone, shows that in place of its last rating. */
function cardIcon({ card, place }: RootCard, score: Score | undefined): vscode.ThemeIcon {
  if (card.status !== 'active') return new vscode.ThemeIcon('debug-pause');
  if (place?.state === 'missing') return new vscode.ThemeIcon('debug-disconnect');
  if (place?.state === 'changed')
    return new vscode.ThemeIcon('diff-modified', new vscode.ThemeColor('peruse.changed'));
  if (score === undefined) return new vscode.ThemeIcon('question');
  const rating = ratingOf(score);
  return new vscode.ThemeIcon(RATING_ICONS[rating], new vscode.ThemeColor(`peruse.${rating}`));
}

type Unrated = Omit<Unfinished, 'prompt' | 'isUnanswered'> & {
  readonly prompt: Pick<Prompt, 'question' | 'model'>;
};

export function unratedRow({ id, prompt, answer, relayedBy }: Unrated): Row {
  const label = signed(prompt.question, prompt.model);
  const whose = relayedBy ? l10n.t('Your answer, as passed on by {0}', relayedBy) : l10n.t('Your answer');
  return {
    item: {
      id: `unrated ${id}`,
      label: asRow(label),
      description: asRow(relayedBy ?? ''),
      tooltip: new vscode.MarkdownString(
        blocks(inline(label), answer && blocks(inline(whose), quote(answer))),
      ),
      iconPath: new vscode.ThemeIcon('comment'),
      command: rowCommand('resumeAnswer', id),
    },
  };
}

export function changeRow({
  root,
  path,
  symbol,
  isNew,
  edited,
  inserted,
  deleted,
  ranges,
  line,
}: RootChange): Row & HasUri & { readonly ranges: readonly LineRange[] } {
  const uri = root.uriOf(path);
  const place = placeLabel(path, { start: line, end: line });
  const counts = [
    edited.length > 0 && l10n.t('{0} edited', countLines(edited)),
    inserted.length > 0 && l10n.t('{0} new', countLines(inserted)),
    deleted > 0 && l10n.t('{0} deleted', deleted),
  ];
  // Lines that were never read, or have been read again, are not counted, so this is not the size of the change.
  const description = isNew ? dotted(...counts) : l10n.t('where you had read: {0}', dotted(...counts));
  return {
    uri,
    ranges,
    item: {
      id: `revision ${root.id} ${path} ${line}`,
      label: dotted(place, symbol),
      description,
      tooltip: `${dotted(`${path}:${line}`, symbol)}\n${description}`,
      contextValue: 'revision',
      iconPath: new vscode.ThemeIcon(
        isNew ? 'diff-added' : 'diff-modified',
        new vscode.ThemeColor('peruse.changed'),
      ),
      command: rowCommand('showChanges', { uri, line }),
    },
  };
}
