import { l10n } from 'vscode';
import type { Action } from '../../webview/why/messages';
import { cardsPhrase } from '../shell/phrases';

export const action = (name: string, label: string, icon?: string, hotkey?: string): Action => ({
  command: `peruse.${name}`,
  label,
  icon,
  hotkey,
});

/** The panel's buttons and links. Each runs a command, so each can also be given a key. */
export const actions = {
  ask: () => action('askMeWhy', l10n.t('Ask me why')),
  track: () => action('trackFile', l10n.t('Track this file'), 'eye'),
  whatNext: () => action('whatNext', l10n.t('What next?'), 'compass'),
  nextUnread: () => action('goToNextUnread', l10n.t('Next unread'), 'arrow-down'),
  dashboard: () => action('openDashboard', l10n.t('Dashboard'), 'dashboard'),
  wordDoubt: () => action('wordLastDoubt', l10n.t('Put it in words')),
  takeOffer: () => action('takeOffer', l10n.t('Ask me about it')),
  takeDoubt: () => action('takeDoubt', l10n.t('Answer it now')),
  park: () => action('parkQuestion', l10n.t('Park it'), 'pin'),
  followUp: () => action('leaveFollowUp', l10n.t('Leave a follow-up'), 'pin', 'f'),
  moveNotes: () => action('moveNotes', l10n.t('Move them')),
  parts: () => action('partByPart', l10n.t('Part by part'), 'list-ordered'),
  another: () => action('anotherQuestion', l10n.t('Another question'), 'arrow-swap'),
  suggested: () => action('anotherQuestion', l10n.t('Suggest a question'), 'arrow-swap'),
  own: () => action('ownQuestion', l10n.t('Write my own'), 'edit'),
  dismiss: () => action('dismissQuestion', l10n.t('Never ask this'), 'circle-slash'),
  partByPart: (parts: number) => action('partByPart', l10n.t('Go through them in {0} parts', parts)),
  next: () => action('nextQuestion', l10n.t('Next question'), undefined, 'n'),
  close: () => action('closeQuestion', l10n.t('Close'), 'close'),
  done: () => action('closeQuestion', l10n.t('Back to reading'), 'book'),
  stopSearching: () => action('stopSearching', l10n.t('Stop')),
  undo: () => action('undoRating', l10n.t('Undo'), 'discard', 'u'),
  openNote: () => action('openLastNote', l10n.t('Open the note'), 'note', 'o'),
  todaysNotes: () => action('openTodaysNotes', l10n.t('Today’s notes'), 'note', 'o'),
  retryNotes: () => action('retryNotes', l10n.t('Try again')),
  review: (due: number) => action('review', l10n.t('Review {0}', cardsPhrase(due))),
  skipCard: () => action('skipCard', l10n.t('Skip'), 'debug-step-over'),
  endSitting: () => action('endSitting', l10n.t('Finish now'), 'close'),
  openDiff: () => action('showReviewChange', l10n.t('Open the diff'), 'diff'),
};
