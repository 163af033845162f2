import * as vscode from 'vscode';
import { l10n } from 'vscode';
import { splitAtBackticks } from '../../core/text/display-text';
import { openFollowUp, type Citation, type Feedback, type Lesson } from '../../core/tutor/feedback-schema';
import { LIMITS } from '../../core/tutor/request-limits';
import { ConfigurationRefusal } from '../../core/tutor/configuration-refusal';
import type { CheckView, View } from '../../study/conversation/view';
import type { CodeLink, Notice, WhyView, FeedbackView, TutorView } from '../../webview/why/messages';
import { sentenceFor } from '../common/error-reporting';
import { placeLabel, scoreLabel } from '../common/labels';
import { actions, offeredActions, pageAction } from '../why/action-links';
import { notice } from '../why/notices';
import { isSwitchedOn } from './tutor-settings';

/** The panel with the tutor's part in it. With the tutor off, that is at most what it has already said. */
export function withTutor(view: View, page: WhyView): WhyView {
  const isDistrusted = isSwitchedOn() && !vscode.workspace.isTrusted && 'question' in view;
  const off = isDistrusted
    ? [notice('quiet', l10n.t('The tutor stays off until you trust this workspace.'))]
    : [];
  const status = statusOf(view);
  if (view.step === 'check') {
    const tutor = lessonView(view, status);
    const isShown = tutor.actions.length > 0 || status !== undefined || view.lesson.tutor !== undefined;
    return { ...page, notices: [...page.notices, ...off], tutor: isShown ? tutor : undefined };
  }
  return {
    ...page,
    notices: [...page.notices, ...off, ...(status ? [status] : [])],
    actions: [...offeredActions(view, 'tutorQuestion'), ...page.actions],
  };
}

function lessonView(view: View & CheckView, status: Notice | undefined): TutorView {
  const { lesson } = view;
  const { feedback = [], analogy } = lesson.tutor ?? {};
  const question = openFollowUp(lesson);
  const reply = {
    box: {
      label: l10n.t('Your answer to the follow-up'),
      placeholder: l10n.t('Answer it, or just rate yourself'),
    },
    send: pageAction(view, 'tutorFeedback', { label: l10n.t('Reply') }),
    maySend: view.offered.includes('tutorFeedback'),
    isSending: view.tutor.kind === 'waiting',
  };
  return {
    feedback: feedback.map((each, index) => feedbackView(each, index, lesson)),
    reply: question ? { question, ...reply } : undefined,
    analogy: analogy && {
      title: l10n.t('Analogy by {0}', analogy.model),
      text: splitAtBackticks(analogy.text),
      caveat: l10n.t('Not checked against the code.'),
    },
    notice: status,
    actions: [
      ...(question ? [] : offeredActions(view, 'tutorFeedback')),
      ...offeredActions(view, 'tutorAnalogy'),
    ],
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
      text: splitAtBackticks(text),
      backing: citation
        ? { kind: 'quoted', quote: citation.quote, link: linkTo(citation) }
        : { kind: 'unverified', reason: l10n.t('Peruse could not find this in the code.') },
    })),
    followUp: followUp
      ? {
          title: l10n.t('Follow-up {0} of at most {1}', index + 1, LIMITS.followUps),
          question: splitAtBackticks(followUp),
          answer: answer === undefined ? undefined : { label: l10n.t('Your answer'), text: answer },
        }
      : undefined,
  };
}

function linkTo({ path, range }: Citation): CodeLink | undefined {
  if (!range) return undefined;
  return { label: path ? placeLabel(path, range) : l10n.t('line {0}', range.start), path, line: range.start };
}

function statusOf(view: View): Notice | undefined {
  const status = view.tutor;
  switch (status.kind) {
    case 'idle':
      return undefined;
    case 'declined':
      return notice('quiet', l10n.t('Nothing was sent.'));
    case 'held': {
      const show = pageAction(view, 'tutorQuestion', { label: l10n.t('Show it') });
      return notice('quiet', l10n.t('A deeper question is ready.'), show);
    }
    case 'failed':
      return notice(
        'problem',
        sentenceFor(status.error),
        ...(status.error instanceof ConfigurationRefusal ? [actions.setUpTutor()] : []),
      );
    case 'waiting': {
      const text = status.model ? l10n.t('Waiting for {0}…', status.model) : l10n.t('Waiting for the tutor…');
      return { tone: 'quiet', text: [{ text, isCode: false }], actions: [pageAction(view, 'cancelTutor')] };
    }
  }
}
