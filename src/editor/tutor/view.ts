import * as vscode from 'vscode';
import { l10n } from 'vscode';
import { spansOf } from '../../core/text/spans';
import { openFollowUp, type Citation, type Feedback, type Lesson } from '../../core/tutor/lesson';
import { LIMITS } from '../../core/tutor/limits';
import type { Action, CodeLink, Notice, WhyView } from '../../webview/why/messages';
import type { FeedbackView, TutorView } from '../../webview/why/tutor-messages';
import { roundOf } from '../asking/rounds';
import { placeLabel, scoreLabel } from '../shell/phrases';
import { action } from '../why/actions';
import type { CheckState, WhyState } from '../why/state';
import { isSwitchedOn } from './choice';
import type { Status } from './consultation';

const actions = {
  question: () => action('tutorQuestion', l10n.t('Deeper question'), 'sparkle', 't'),
  feedback: () => action('tutorFeedback', l10n.t('Ask the tutor'), 'sparkle', 't'),
  reply: () => action('tutorFeedback', l10n.t('Reply')),
  analogy: () => action('tutorAnalogy', l10n.t('Give me an analogy'), 'lightbulb', 'a'),
  setUp: () => action('setUpTutor', l10n.t('Change the model or key')),
  cancel: () => action('cancelTutor', l10n.t('Cancel')),
};

/** The panel with the tutor's part in it. With the tutor off, that is at most what it has already said. */
export function withTutor(view: WhyView, state: WhyState, status: Status): WhyView {
  const isOn = isSwitchedOn() && vscode.workspace.isTrusted;
  const isAsking = roundOf(state) !== undefined;
  const hasCode = state.step === 'check' && state.turn.prompt.anchor !== undefined;
  if (isSwitchedOn() && !isOn && (isAsking || hasCode)) {
    const text = spansOf(l10n.t('The tutor stays off until you trust this workspace.'));
    return { ...view, notices: [...view.notices, { tone: 'quiet', text }] };
  }
  if (state.step === 'check') {
    const isShown = (isOn && hasCode) || state.lesson !== undefined;
    return isShown ? { ...view, tutor: lessonView(state, status, isOn) } : view;
  }
  if (!isOn || !isAsking) return view;
  const notice = noticeOf(status);
  return {
    ...view,
    notices: notice ? [...view.notices, notice] : view.notices,
    actions: status.kind === 'waiting' ? view.actions : [actions.question(), ...view.actions],
  };
}

function lessonView({ answer, lesson = {} }: CheckState, status: Status, isOn: boolean): TutorView {
  const { feedback = [], analogy } = lesson.tutor ?? {};
  const question = openFollowUp(lesson);
  const box = {
    label: l10n.t('Your answer to the follow-up'),
    placeholder: l10n.t('Answer it, or just rate yourself'),
  };
  const isFree = isOn && status.kind !== 'waiting';
  const offers: (Action | false)[] = [
    answer.trim() !== '' && feedback.length === 0 && actions.feedback(),
    !analogy && actions.analogy(),
  ];
  return {
    feedback: feedback.map((each, index) => feedbackView(each, index, lesson)),
    reply: question ? { question, box, send: actions.reply(), maySend: isFree } : undefined,
    analogy: analogy && {
      title: l10n.t('Analogy by {0}', analogy.model),
      text: spansOf(analogy.text),
      caveat: l10n.t('Not checked against the code.'),
    },
    notice: noticeOf(status),
    actions: isFree ? offers.filter((offer) => offer !== false) : [],
  };
}

function feedbackView(
  { model, remarks, suggested, followUp }: Feedback,
  index: number,
  lesson: Lesson,
): FeedbackView {
  const labels = { right: l10n.t('Right'), missing: l10n.t('Left out'), wrong: l10n.t('Wrong') };
  const answer = lesson.followUpAnswers?.[index];
  const suggestion =
    suggested === undefined
      ? l10n.t('No rating is suggested, since it would rest on unverified claims.')
      : l10n.t('Suggests {0}. You decide.', scoreLabel(suggested));
  return {
    title: l10n.t('Feedback by {0}', model),
    suggestion: index === 0 ? suggestion : undefined,
    remarks: remarks.map(({ verdict, text, citation }) => ({
      verdict,
      label: citation ? labels[verdict] : l10n.t('{0}? Unverified', labels[verdict]),
      text: spansOf(text),
      backing: citation
        ? { kind: 'quoted', quote: citation.quote, link: linkTo(citation) }
        : { kind: 'unverified', reason: l10n.t('Peruse could not find this in the code.') },
    })),
    followUp: followUp
      ? {
          title: l10n.t('Follow-up {0} of at most {1}', index + 1, LIMITS.followUps),
          question: spansOf(followUp),
          answer: answer === undefined ? undefined : { label: l10n.t('Your answer'), text: answer },
        }
      : undefined,
  };
}

function linkTo({ path, range }: Citation): CodeLink | undefined {
  if (!range) return undefined;
  return { label: path ? placeLabel(path, range) : l10n.t('line {0}', range.start), path, line: range.start };
}

function noticeOf(status: Status): Notice | undefined {
  if (status.kind === 'idle') return undefined;
  if (status.kind === 'failed') {
    const remedy = status.isSetUpAtFault ? actions.setUp() : undefined;
    return { tone: 'problem', text: [{ text: status.problem, isCode: false }], action: remedy };
  }
  if (status.kind === 'declined') return { tone: 'quiet', text: spansOf(l10n.t('Nothing was sent.')) };
  const text = status.model ? l10n.t('Waiting for {0}…', status.model) : l10n.t('Waiting for the tutor…');
  return { tone: 'quiet', text: [{ text, isCode: false }], action: actions.cancel() };
}
