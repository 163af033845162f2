import * as vscode from 'vscode';
import { DATA_FOLDER, isWithin } from '../../core/files/paths';
import { MAX_EXPLAINED_LINES } from '../../core/reading/rated-lines';
import { isLeech, isMastered } from '../../core/review/card';
import { SCORE_SYMBOLS } from '../../core/review/rating';
import { clipped } from '../../core/text/lines';
import { joinSentences, splitAtBackticks } from '../../core/text/display-text';
import type { Day } from '../../core/time/day';
import type { Prompt } from '../../study/cards/prompt';
import { hasWriting } from '../../study/conversation/drafts';
import type { Undoable } from '../../study/conversation/state';
import type { View } from '../../study/conversation/view';
import type { Action, Notice } from '../../webview/why/messages';
import { sentenceFor } from '../common/error-reporting';
import { l10n } from '../common/l10n';
import { scoreLabel, whenPhrase } from '../common/labels';
import { asRow } from '../common/escape-text';
import type { Studies } from '../workspace/studies';
import { actions, offeredActions, pageAction } from './action-links';

export const QUOTED_CHARACTERS = 80;

/** What the text has in backticks is shown as code. */
export function notice(tone: 'offer' | 'quiet', text: string, ...links: Action[]): Notice {
  return { tone, text: splitAtBackticks(text), actions: links };
}

/** For text in which a backtick means nothing, such as a path or an error's message. */
export function plainNotice(tone: Notice['tone'], text: string, ...links: Action[]): Notice {
  return { tone, text: [{ text, isCode: false }], actions: links };
}

/** What the panel says beside the page itself. */
export function noticesOf(view: View, studies: Studies): Notice[] {
  const cause = view.noteFailure?.cause;
  const notInNotes = joinSentences([
    l10n.t('A rating is saved, but it is not in your notes yet.'),
    cause ? sentenceFor(cause) : '',
  ]);
  return [
    view.noteFailure && plainNotice('problem', notInNotes, actions.retryNotes()),
    latestNews(view, studies),
    'question' in view && view.question.isGone
      ? notice('offer', l10n.t('This code is gone.'), ...(view.question.passage ? [actions.openSaved()] : []))
      : undefined,
    changeNotice(view),
    stepNotice(view, studies),
  ].filter((each) => each !== undefined);
}

/** When the rated card comes back, and how it stands. */
export function outcomeOf(studies: Studies, { effect, draft }: Undoable, due?: Day): string[] {
  const study = studies.findWithId(draft.root)?.study;
  const card = effect.type === 'rate' && study?.cards.find(effect.savedRating.card);
  if (!study || !card || card.status !== 'active') return [];
  if (effect.savedRating.isGone)
    return [
      l10n.t(
        'Its code is gone, so it is not asked again until the code returns or you attach it to other lines.',
      ),
    ];
  const when = whenPhrase(study.journal.today(), due ?? card.schedule.due);
  const isPractice = effect.savedRating.mode === 'practice';
  return [
    isPractice
      ? l10n.t('That was practice. The card is still due {0}.', when)
      : l10n.t('That card comes back {0}.', when),
    isLeech(card) &&
      l10n.t(
        'You have missed it three times in a row: try rereading the code, rewording the card or splitting it.',
      ),
    !isPractice && isMastered(card) && l10n.t('You have mastered it.'),
  ].filter((line) => line !== false);
}

function latestNews(view: View, studies: Studies): Notice | undefined {
  const news = view.notice;
  if (!news) return undefined;
  if (news.type === 'changed')
    return plainNotice('problem', l10n.t('This question has just changed. Look at it again, and then rate.'));
  if (news.type === 'withdrawn')
    return notice('offer', l10n.t('“{0}” is no longer to be asked.', quoted(news.prompt)));
  const { effect, prompt } = news.action;
  if (news.type === 'undone') {
    const sentences = [
      // The rated question is on show again.
      effect.type === 'rate'
        ? l10n.t('Took back your rating: {0}.', scoreLabel(effect.score))
        : l10n.t('Brought back “{0}”.', quoted(prompt)),
      news.isNoteKept
        ? l10n.t('The entry stays in your note: it was edited, or the note cannot be changed')
        : '',
    ];
    return notice('offer', joinSentences(sentences));
  }
  // The page after a rating says all this itself.
  if (effect.type === 'rate' && view.step !== 'answer') return undefined;
  const text =
    effect.type === 'rate'
      ? joinSentences([
          l10n.t('You rated the previous card {0}.', SCORE_SYMBOLS[effect.score]),
          ...outcomeOf(studies, news.action),
        ])
      : {
          dismiss: l10n.t('“{0}” will not be asked again.', quoted(prompt)),
          park: joinSentences([
            l10n.t('Parked “{0}” as a doubt.', quoted(prompt)),
            hasWriting(news.action.draft) && l10n.t('What you typed comes back when you answer it.'),
          ]),
          discard:
            news.action.draft.question?.type === 'own' || !hasWriting(news.action.draft)
              ? l10n.t('Discarded your question “{0}”.', quoted(prompt))
              : l10n.t('Discarded your answer to “{0}”.', quoted(prompt)),
        }[effect.type];
  return notice(effect.type === 'rate' ? 'quiet' : 'offer', text, ...actions.undo(view));
}

function changeNotice(view: View): Notice | undefined {
  if (!('question' in view)) return undefined;
  const { change, staleQuote, move, passage, isReview, root, prompt } = view.question;
  if (!change && !staleQuote && !move) return undefined;
  const left = change && (change.from.path === passage?.source.path ? move?.from : change.from.path);
  const sentences = [
    change &&
      (isReview
        ? l10n.t('This code changed since you answered.')
        : l10n.t('This code changed since the question was asked.')),
    left && l10n.t('It is no longer in {0}, and these lines are the most like it.', `\`${left}\``),
    move && !change && l10n.t('The lines that were in `{0}` are now in `{1}`.', move.from, move.to),
    !change && !move && l10n.t('The question quotes code that has changed since.'),
  ];
  const mayReword = !!staleQuote || (isReview && !!move);
  return notice(
    'offer',
    joinSentences(sentences),
    ...(change ? [actions.openDiff()] : []),
    ...(mayReword ? [actions.reword({ root, id: prompt.card })] : []),
  );
}

function stepNotice(view: View, studies: Studies): Notice | undefined {
  const left = view.unfinished.at(-1);
  if (view.step === 'idle' && left) {
    const { length } = view.unfinished;
    const text = joinSentences([
      left.isUnanswered
        ? l10n.t('You have not answered your question “{0}”.', quoted(left.prompt))
        : left.isSubmitted
          ? l10n.t('You have an unrated answer to “{0}”.', quoted(left.prompt))
          : l10n.t('You have begun an answer to “{0}”.', quoted(left.prompt)),
      length > 1 && l10n.t('The Queue has {0} more.', length - 1),
    ]);
    return notice('offer', text, actions.resume(left.id), actions.discard(left.id));
  }
  if (view.step === 'answer' && view.isTooLong) {
    const text = l10n.t(
      'One answer explains at most {0} lines, so this one will count none as explained.',
      MAX_EXPLAINED_LINES,
    );
    return notice('quiet', text, ...offeredActions(view, 'byParts'));
  }
  if (view.step === 'check' && view.isSearching) {
    const stop = pageAction(view, 'stopSearch');
    return notice('quiet', l10n.t('Looking through history and other files…'), stop);
  }
  if (view.step === 'check' && !vscode.workspace.isTrusted)
    return notice('quiet', l10n.t('History is left out: git stays off until you trust this workspace.'));
  if (view.step !== 'rated') return undefined;
  // Said with the first note, where it interrupts nothing.
  const { effect, draft } = view.rating;
  const folder = studies.findWithId(draft.root)?.study.journal.settings.notesFolder;
  const isFirst = effect.type === 'rate' && effect.savedRating.entry.isFirst;
  if (!isFirst || !folder || !isWithin(DATA_FOLDER, folder)) return undefined;
  const text = l10n.t('Your notes are in `{0}`: private, and out of git.', folder);
  return notice('quiet', text, actions.moveNotes());
}

function quoted({ question }: Prompt): string {
  return clipped(asRow(question), QUOTED_CHARACTERS);
}
