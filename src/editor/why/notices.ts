import * as vscode from 'vscode';
import { l10n } from 'vscode';
import { DATA_FOLDER, isWithin } from '../../core/files/paths';
import { MAX_EXPLAINED_LINES } from '../../core/reading/rated-lines';
import { isLeech, isMastered } from '../../core/review/card';
import { SCORE_SYMBOLS } from '../../core/review/rating';
import { lengthOf } from '../../core/text/range';
import { spansOf } from '../../core/text/spans';
import type { Action, Notice } from '../../webview/why/messages';
import { whenPhrase } from '../shell/phrases';
import { actions } from './actions';
import type { Conversation, Undoable } from './conversation';
import type { Round, Turn } from './state';

export function tooLong(turn: Turn): Notice[] {
  const { origin } = turn;
  if (origin.kind !== 'ask' || !isTooLong(turn)) return [];
  const text = l10n.t(
    'One answer explains at most {0} lines, so this one will count none as explained.',
    MAX_EXPLAINED_LINES,
  );
  const action = hasParts(origin) ? actions.partByPart(origin.parts.length) : undefined;
  return [{ tone: 'quiet', text: spansOf(text), action }];
}

export function hasParts({ part, parts }: Round): boolean {
  return part === undefined && parts.length > 1;
}

export function isTooLong({ prompt }: Turn): boolean {
  return prompt.anchor !== undefined && lengthOf(prompt.anchor.range) > MAX_EXPLAINED_LINES;
}

/** Said with the first note, and where it interrupts nothing. */
export function firstNote({ studies, lastRating }: Conversation): Notice[] {
  const root = studies.findWithId(lastRating?.before.turn.root);
  const folder = root?.study.journal.settings.notesFolder;
  if (!folder || !lastRating?.receipt.entry.isFirst || !isWithin(DATA_FOLDER, folder)) return [];
  const text = l10n.t('Your notes are in `{0}`: private, and out of git.', folder);
  return [{ tone: 'quiet', text: spansOf(text), action: actions.moveNotes() }];
}

export function whileChecking({ gathering }: Conversation): Notice[] {
  const quiet = (text: string, action?: Action): Notice[] => [{ tone: 'quiet', text: spansOf(text), action }];
  if (gathering?.isSearching)
    return quiet(l10n.t('Looking through history and other files…'), actions.stopSearching());
  if (vscode.workspace.isTrusted) return [];
  return quiet(l10n.t('History is left out: git stays off until you trust this workspace.'));
}

/** A sitting goes straight on to the next card, so the last one's result shows here. */
export function lastInSitting(conversation: Conversation, { origin }: Turn): Notice[] {
  const last = conversation.lastRating;
  if (origin.kind !== 'review' || origin.sitting.done.length === 0 || !last) return [];
  const text = `${SCORE_SYMBOLS[last.score]} ${outcomeOf(conversation, last).join(' ')}`;
  return [{ tone: 'quiet', text: spansOf(text), action: actions.undo() }];
}

export function outcomeOf({ studies }: Conversation, { before, receipt }: Undoable): string[] {
  const study = studies.findWithId(before.turn.root)?.study;
  const card = study?.cards.find(receipt.card);
  if (!study || !card) return [];
  const when = whenPhrase(study.journal.today(), card.schedule.due);
  return [
    receipt.mode === 'practice'
      ? l10n.t('That was practice. The card is still due {0}.', when)
      : l10n.t('That card comes back {0}.', when),
    isLeech(card) &&
      l10n.t(
        'You have missed it three times in a row: try rereading the code, rewording the card or splitting it.',
      ),
    receipt.mode !== 'practice' && isMastered(card) && l10n.t('You have mastered it.'),
  ].filter((line) => line !== false);
}
