import type { PageIntent } from '../../study/conversation/intent';
import type { CardRef } from '../../study/conversation/state';
import type { View } from '../../study/conversation/view';
import type { Action } from '../../webview/why/messages';
import { commandId, type CommandName } from '../common/command-names';
import { l10n } from '../common/l10n';
import type { HasDoubt } from '../doubts/pick-doubt';
import { cardsPhrase } from '../common/labels';

const action = (name: CommandName, label: string, icon?: string, hotkey?: string): Action => ({
  command: commandId(name),
  label,
  icon,
  hotkey,
});

const pageActions = {
  another: () => action('anotherQuestion', l10n.t('Another question'), 'arrow-swap'),
  writeOwn: () => action('ownQuestion', l10n.t('Write my own'), 'edit'),
  park: () => action('parkQuestion', l10n.t('Park it'), 'pin'),
  dismiss: () => action('dismissQuestion', l10n.t('Never ask this'), 'circle-slash'),
  byParts: () => action('partByPart', l10n.t('Part by part'), 'list-ordered'),
  next: () => action('nextQuestion', l10n.t('Next question'), undefined, 'n'),
  skip: () => action('skipCard', l10n.t('Skip'), 'debug-step-over'),
  finish: () => action('endSitting', l10n.t('Finish now'), 'close'),
  close: () => action('closeQuestion', l10n.t('Close'), 'close'),
  stopSearch: () => action('stopSearching', l10n.t('Stop')),
  tutorQuestion: () => action('tutorQuestion', l10n.t('Deeper question'), 'sparkle', 't'),
  tutorFeedback: () => action('tutorFeedback', l10n.t('Ask the tutor'), 'sparkle', 't'),
  tutorAnalogy: () => action('tutorAnalogy', l10n.t('Give me an analogy'), 'lightbulb', 'a'),
  cancelTutor: () => action('cancelTutor', l10n.t('Cancel')),
  tryIt: () => action('tryIt', l10n.t('Try it'), 'beaker', 'e'),
  tryAgain: () => action('tryAgain', l10n.t('Run it again'), 'refresh', 'g'),
  traceIt: () => action('traceIt', l10n.t('Trace it'), 'debug-step-into', 'r'),
  cancelTests: () => action('cancelTests', l10n.t('Cancel'), 'debug-stop', 'x'),
  setTestCommand: () => action('setTestCommand', l10n.t('Use another command'), 'terminal', 'o'),
  parkSuspicion: () => action('parkSuspicion', l10n.t('Park a suspicion'), 'bug', 's'),
  confirmSuspicion: () => action('confirmSuspicion', l10n.t('This confirms it')),
  refuteSuspicion: () => action('refuteSuspicion', l10n.t('This refutes it')),
} satisfies Partial<Record<PageIntent['type'], () => Action>>;

/** A link that names its page, so that a late click cannot hit the next one. */
export function pageAction(view: View, type: keyof typeof pageActions, change?: Partial<Action>): Action {
  const leadsToCall = view.hasNextCall && (type === 'next' || type === 'another');
  return {
    ...pageActions[type](),
    argument: view.id,
    ...change,
    ...(leadsToCall && { label: l10n.t('Next call') }),
  };
}

/** The links for those of the intents that the page offers. */
export function offeredActions(view: View, ...types: (keyof typeof pageActions)[]): Action[] {
  return types.filter((type) => view.offered.includes(type)).map((type) => pageAction(view, type));
}

/** The panel's other buttons and links. Each runs a command, so each can also be given a key. */
export const actions = {
  ask: () => action('askMeWhy', l10n.t('Ask me why')),
  newRoute: () => action('newRoute', l10n.t('What do you want to understand?')),
  nextStop: () => action('goToNextStop', l10n.t('Next stop'), 'arrow-right', 's'),
  pace: () => action('choosePace', l10n.t('Reading pace'), 'watch'),
  whatNext: () => action('whatNext', l10n.t('What next?'), 'compass'),
  nextUnread: () => action('goToNextUnread', l10n.t('Next unread'), 'arrow-down'),
  dashboard: () => action('openDashboard', l10n.t('Dashboard'), 'dashboard'),
  wordDoubt: () => action('wordLastDoubt', l10n.t('Put it in words')),
  unparkDoubt: () => action('unparkLastDoubt', l10n.t('Take it back')),
  rewordDoubt: (doubt: HasDoubt['doubt']) => ({
    ...action('rewordDoubt', l10n.t('Put it in words')),
    argument: { doubt },
  }),
  dropDoubt: (doubt: HasDoubt['doubt']) => ({
    ...action('dropDoubt', l10n.t('Drop it')),
    argument: { doubt },
  }),
  takeOffer: () => action('takeOffer', l10n.t('Ask me about it')),
  takeDoubt: (argument: string) => ({ ...action('takeDoubt', l10n.t('Answer it now')), argument }),
  resume: (argument: string) => ({ ...action('resumeAnswer', l10n.t('Go on with it')), argument }),
  discard: (argument: string) => ({ ...action('discardAnswer', l10n.t('Discard')), argument }),
  followUp: () => action('leaveFollowUp', l10n.t('Leave a follow-up'), 'pin', 'f'),
  moveNotes: () => action('moveNotes', l10n.t('Move them')),
  undo: ({ undo }: View): Action[] =>
    undo ? [{ ...action('undoRating', l10n.t('Undo'), 'discard', 'u'), argument: undo.id }] : [],
  openNote: () => action('openLastNote', l10n.t('Open the note'), 'note', 'o'),
  todaysNotes: () => action('openTodaysNotes', l10n.t('Today’s notes'), 'note', 'o'),
  retryNotes: () => action('retryNotes', l10n.t('Try again')),
  review: (due: number) => action('review', l10n.t('Review {0}', cardsPhrase(due))),
  reword: (card: CardRef) => ({ ...action('rewordCard', l10n.t('Reword')), argument: { card } }),
  openDiff: () => action('showReviewChange', l10n.t('Open the diff'), 'diff', 'd'),
  openSaved: () => action('showReviewChange', l10n.t('Show it as it was'), 'history', 'd'),
  openTried: () => action('showTriedChange', l10n.t('Show the change'), 'diff', 'v'),
  openRewrite: () => action('showRewrite', l10n.t('Open my version'), 'edit'),
  compareRewrite: () => action('showRewrite', l10n.t('Compare with the code'), 'diff'),
  submitRewrite: ({ id }: View) => ({ ...action('submitRewrite', l10n.t('Submit')), argument: id }),
  runTests: (argument: string) => ({
    ...action('runTests', l10n.t('Run the tests'), undefined, 'y'),
    argument,
  }),
  ownChange: ({ id }: View) => ({
    ...action('tryOwnChange', l10n.t('My own change'), 'edit', 'm'),
    argument: id,
  }),
  draftIssue: () => action('draftIssueOnShow', l10n.t('Draft an issue')),
  setUpTutor: () => action('setUpTutor', l10n.t('Change the model or key')),
};
