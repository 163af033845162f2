import { l10n } from 'vscode';
import type { Score } from '../../core/review/rating';
import { scoresOf, type Sitting } from '../../core/review/sitting';
import { isRecall } from '../../study/cards/prompt';
import type { Action, MessageBody, Notice, WhyView } from '../../webview/why/messages';
import { cardsPhrase, placeLabel, scoreLabel } from '../shell/phrases';
import { actions } from './actions';
import type { Conversation } from './conversation';
import { firstNote, hasParts, isTooLong, lastInSitting, outcomeOf, tooLong, whileChecking } from './notices';
import { answerBody, checkBody, headingOf } from './question-view';
import { draftKey, questionDraftKey, turnOf, type CardRef, type Turn, type WhyState } from './state';

/** What other features have to say in the panel. */
export interface Extras {
  /** Shown only while there is no question. */
  readonly offers: readonly Notice[];
  readonly due: number;
}

/** The conversation as the panel shows it. */
export function viewOf(conversation: Conversation, { offers, due }: Extras): WhyView {
  const { state, problem, noteProblem } = conversation;
  const turn = turnOf(state);
  const key = keyOf(state);
  const notices: Notice[] = problem ? [{ tone: 'problem', text: [{ text: problem, isCode: false }] }] : [];
  if (noteProblem) {
    const text = `${l10n.t('A rating is saved, but it is not in your notes yet.')} ${noteProblem}`;
    notices.push({ tone: 'problem', text: [{ text, isCode: false }], action: actions.retryNotes() });
  }

  const page = pageOf(conversation, due);
  const isFree = state.step === 'idle' || state.step === 'rated' || state.step === 'summary';
  return {
    ...page,
    key,
    draft: conversation.drafts.get(key),
    notices: [...notices, ...(page.notices ?? []), ...(isFree ? offers : [])],
    progress: turn?.origin.kind === 'review' ? progressOf(turn.origin.sitting) : undefined,
  };
}

/** A rated page has a key of its own, so that the same question, asked again, starts with empty boxes. */
function keyOf(state: WhyState): string {
  if (state.step === 'compose') return questionDraftKey(state.root);
  return state.step === 'answer' || state.step === 'check' ? draftKey(state.turn) : state.step;
}

type Page = Pick<WhyView, 'body' | 'actions'> & { readonly notices?: readonly Notice[] };

function pageOf(conversation: Conversation, due: number): Page {
  const { state, gathering, studies } = conversation;
  const review = due > 0 ? [actions.review(due)] : [];
  switch (state.step) {
    case 'idle': {
      const lines = [
        l10n.t(
          'Select some lines, or put the cursor in a function. Peruse asks, you explain, and the code shows whether you were right.',
        ),
      ];
      const hasTargets = studies.roots.some(({ study }) => !study.targets.isEmpty);
      return {
        body: { step: 'idle', title: '', lines, buttons: [actions.ask(), ...review] },
        actions: hasTargets
          ? [actions.nextUnread(), actions.whatNext(), actions.dashboard()]
          : [actions.track()],
      };
    }
    case 'compose': {
      const box = {
        label: l10n.t('Your question'),
        placeholder: l10n.t('Why does this…? What would happen if…?'),
      };
      const link = { label: placeLabel(state.anchor.path, state.anchor.range) };
      return {
        body: { step: 'compose', link, box, submit: l10n.t('Ask it') },
        actions: [actions.suggested(), actions.close()],
      };
    }
    case 'answer':
      return {
        body: answerBody(state.turn, gathering),
        actions: whileAnswering(state.turn),
        notices: [...lastInSitting(conversation, state.turn), ...tooLong(state.turn)],
      };
    case 'check':
      return {
        body: checkBody(state, gathering, studies.rootWithId(state.turn.root).study),
        actions: [
          ...changeActions(state.turn),
          state.turn.origin.kind === 'review' ? actions.endSitting() : actions.close(),
        ],
        notices: whileChecking(conversation),
      };
    case 'rated': {
      const lines = conversation.lastRating ? outcomeOf(conversation, conversation.lastRating) : [];
      const next = state.turn.origin.kind === 'ask' ? actions.next() : actions.review(due);
      return {
        body: {
          step: 'rated',
          title: scoreLabel(state.score),
          heading: headingOf(state.turn),
          lines,
          buttons: [next],
        },
        actions: [actions.openNote(), actions.followUp(), actions.undo(), actions.done()],
        notices: firstNote(conversation),
      };
    }
    case 'summary':
      return {
        body: summaryOf(state.sitting, due, [...review, actions.done()]),
        actions: state.sitting.done.length > 0 ? [actions.todaysNotes(), actions.undo()] : [],
      };
  }
}

function whileAnswering(turn: Turn): Action[] {
  const { origin, prompt } = turn;
  if (origin.kind === 'review')
    return [...(isRecall(prompt) ? [] : changeActions(turn)), actions.skipCard(), actions.endSitting()];
  const isGenerated = origin.index >= 0 && prompt.kind !== 'explain';
  return [
    actions.another(),
    actions.own(),
    !prompt.doubt && actions.park(),
    isGenerated && actions.dismiss(),
    hasParts(origin) && !isTooLong(turn) && actions.parts(),
    actions.close(),
  ].filter((action) => action !== false);
}

function changeActions({ origin }: Turn): Action[] {
  return origin.kind === 'review' && origin.changedFrom ? [actions.openDiff()] : [];
}

function progressOf({ done, waiting }: Sitting<CardRef>): WhyView['progress'] {
  const total = done.length + waiting.length;
  return { done: done.length, total, label: l10n.t('Review {0} of {1}', done.length + 1, total) };
}

function summaryOf(sitting: Sitting<CardRef>, due: number, buttons: readonly Action[]): MessageBody {
  const counts = scoresOf(sitting);
  const scores = ([3, 2, 1, 0] as Score[]).filter((score) => counts[score] > 0);
  const total = scores.reduce<number>((sum, score) => sum + counts[score], 0);
  return {
    step: 'summary',
    title: l10n.t('You reviewed {0}', cardsPhrase(total)),
    lines: [
      ...scores.map((score) => `${scoreLabel(score)}: ${counts[score]}`),
      due > 0 ? l10n.t('Still due: {0}.', cardsPhrase(due)) : l10n.t('Nothing else is due today.'),
    ],
    buttons,
  };
}
