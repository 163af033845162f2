import { placeLabel } from '../../core/text/line-range';
import { isRecall, isRewrite } from '../../study/cards/prompt';
import { LEADING_FACTS } from '../../study/conversation/evidence-search';
import type { OpenQuestion } from '../../study/conversation/open-question';
import type { Progress, QuestionView, View } from '../../study/conversation/view';
import type { AnswerBody, CheckBody, Heading } from '../../webview/why/messages';
import { l10n } from '../common/l10n';
import { daysPhrase, scoreName } from '../common/labels';
import { experimentControls } from '../experiments/experiment-view';
import { callBody, callHint, traceOffer } from '../traces/trace-view';
import { tutorControls } from '../tutor/tutor-view';
import { actions } from './action-links';

/** Names each field that the page gets, since the view also holds the code that a recall conceals. */
export function questionBody(view: Extract<View, QuestionView>): AnswerBody | CheckBody {
  const { prompt, isReview, change } = view.question;
  const call = view.input && callBody(view.input, view.question.call);
  const isCode = isRewrite(prompt);
  const body = {
    heading: headingOf(view.question, view.progress),
    isReview,
    call,
  };
  if (view.step !== 'check')
    return {
      ...body,
      step: view.step,
      hint: view.input ? callHint(view.input, prompt.hint) : prompt.hint,
      offersDontKnow: view.offered.includes('dontKnow'),
      traceIt: traceOffer(view).button,
      rewrite: isCode ? { open: actions.openRewrite(), submit: actions.submitRewrite(view) } : undefined,
    };

  const { step, answer, earlier, evidence, lesson, choices } = view;
  const foldedFrom = isRecall(prompt) ? evidence.facts.length : LEADING_FACTS;
  // On a new card every rating gives one day, which says nothing about the choice.
  const isAlike = choices.every(({ days }) => days === choices[0]?.days);
  const passes = choices.flatMap(({ score, days }) => (score > 0 ? [days] : []));
  const ratings = choices.map(({ score, days }) => ({
    score,
    name: scoreName(score),
    outcome: days === undefined ? l10n.t('date stays') : isAlike ? '' : daysPhrase(days),
  }));
  return {
    ...body,
    step,
    answer,
    begun: view.begun,
    isCode,
    compare: isCode && answer.trim() !== '' ? actions.compareRewrite() : undefined,
    isChanged: change !== undefined,
    relayedBy: view.relayedBy,
    earlier: { reference: earlier.reference, citedLines: earlier.citedLines, check: earlier.check },
    experiment: experimentControls(view),
    evidence,
    lesson,
    foldedFrom,
    ratings,
    arePassesAlike: !isAlike && passes[0] !== undefined && passes.every((days) => days === passes[0]),
    tutor: tutorControls(view),
  };
}

/** A card's file opens only on a click, since it is often a note that holds the answer. */
export function headingOf(
  { prompt, file }: Pick<OpenQuestion, 'prompt' | 'file'>,
  progress?: Progress,
): Heading {
  const { question, anchor, model } = prompt;
  const fileLink = file === undefined ? undefined : { label: placeLabel(file), path: file };
  const link = anchor ? { label: placeLabel(anchor.path, anchor.range) } : fileLink;
  return { question, link, progress, isRecall: isRecall(prompt), model };
}
