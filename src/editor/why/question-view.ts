import { l10n } from 'vscode';
import type { Fact } from '../../core/questions/question';
import { SCORE_SYMBOLS } from '../../core/review/rating';
import { splitAtBackticks } from '../../core/text/display-text';
import { isRecall, type Prompt } from '../../study/cards/prompt';
import { LEADING_FACTS } from '../../study/conversation/evidence-search';
import type { OpenQuestion } from '../../study/conversation/open-question';
import type { CheckView, Progress, QuestionView, View } from '../../study/conversation/view';
import type {
  AnswerBody,
  Change,
  CheckBody,
  ComposeBody,
  FactView,
  Heading,
  RatingButton,
} from '../../webview/why/messages';
import { daysPhrase, placeLabel, scoreMeaning, scoreName } from '../common/labels';

export function composeBody({ question }: QuestionView): ComposeBody {
  return {
    step: 'compose',
    link: headingOf(question).link,
    box: { label: l10n.t('Your question'), placeholder: l10n.t('Why does this…? What would happen if…?') },
    submit: l10n.t('Ask it'),
  };
}

export function answerBody({ question, progress, offered }: View & QuestionView): AnswerBody {
  const { prompt, isReview } = question;
  return {
    step: 'answer',
    heading: headingOf(question, progress),
    change: changeOf(question),
    hint: prompt.hint ? { label: l10n.t('Hint'), text: splitAtBackticks(prompt.hint) } : undefined,
    box: {
      label: l10n.t('Your answer'),
      placeholder: isReview
        ? l10n.t('Type your answer, or just say it to yourself')
        : l10n.t('Explain it in your own words'),
      isCode: isRewrite(prompt),
    },
    submit: isReview ? l10n.t('Check my answer') : l10n.t('Submit'),
    dontKnow: offered.includes('dontKnow') ? l10n.t('I don’t know') : undefined,
    mayBeSilent: isReview,
  };
}

export function checkBody(view: CheckView): CheckBody {
  const { question, progress, answer, choices } = view;
  const { reference, check = '' } = view.earlier;
  const isCode = isRewrite(question.prompt);
  const isCorrection = reference?.kind === 'correction';
  return {
    step: 'check',
    heading: headingOf(question, progress),
    change: changeOf(question),
    own: [
      { label: l10n.t('Your answer'), text: answer, isCode },
      {
        label: isCorrection ? l10n.t('Your correction') : l10n.t('Your earlier answer'),
        text: reference?.text ?? '',
        isCode: isCode && !isCorrection,
      },
      { label: l10n.t('How you checked before'), text: check, isCode: false },
    ].filter(({ text }) => text.trim() !== ''),
    evidence: evidenceOf(view),
    extras: {
      label: l10n.t('Add a correction'),
      correction: {
        label: l10n.t('Correction'),
        placeholder: l10n.t('What is true, now that you have checked'),
      },
      check: {
        label: l10n.t('How I checked'),
        placeholder: l10n.t('Read the caller, ran a test, set a breakpoint…'),
      },
    },
    ratingLabel: question.change
      ? l10n.t('Does your answer still hold?')
      : l10n.t('How well did you know it?'),
    ratings: choices.map(ratingButton),
  };
}

/** A card's file opens only on a click, since it is often a note that holds the answer. */
export function headingOf(
  { prompt, file }: Pick<OpenQuestion, 'prompt' | 'file'>,
  progress?: Progress,
): Heading {
  const { question, anchor, model } = prompt;
  const fileLink = file === undefined ? undefined : { label: placeLabel(file), path: file };
  return {
    question: splitAtBackticks(question),
    link: anchor ? { label: placeLabel(anchor.path, anchor.range) } : fileLink,
    caption: progress ? captionOf(progress) : isRecall(prompt) ? l10n.t('From memory') : '',
    askedBy: model && l10n.t('Question by {0}', model),
  };
}

function captionOf({ of, number, total, isRepeat, isMinor }: Progress): string {
  if (of === 'cards') return isRepeat ? l10n.t('Once more') : '';
  if (of === 'parts') return l10n.t('Part {0} of {1}', number, total);
  if (total < 2) return '';
  return isMinor ? l10n.t('{0} of {1}, a smaller point', number, total) : l10n.t('{0} of {1}', number, total);
}

function changeOf({ change, isReview }: OpenQuestion): Change | undefined {
  const label = isReview
    ? l10n.t('This code changed since you answered. Does your answer still hold?')
    : l10n.t('This code changed since the question was asked.');
  return change && { label, lines: change.lines };
}

function evidenceOf({ question, answer, evidence: { facts, experiment } }: CheckView): CheckBody['evidence'] {
  const views = facts.map(factView);
  const folded = isRecall(question.prompt) ? [] : views.splice(LEADING_FACTS);
  return {
    label: answer === '' ? l10n.t('What the code says') : l10n.t('Check it against the code'),
    facts: views,
    more: folded.length > 0 ? { label: l10n.t('{0} more', folded.length), facts: folded } : undefined,
    experiment: experiment ? splitAtBackticks(experiment) : undefined,
  };
}

function factView({ label, text, form, line, path }: Fact): FactView {
  const link =
    line === undefined
      ? undefined
      : { label: path ? placeLabel(path, { start: line, end: line }) : l10n.t('line {0}', line), path, line };
  return {
    label: splitAtBackticks(label),
    text: form === 'code' ? text : unwrapped(text),
    isCode: form === 'code',
    link,
  };
}

/** Prose is wrapped anew to the panel's width. Paragraphs and the items of a list stay apart. */
function unwrapped(prose: string): string {
  return prose.replace(/(?<=\S)[ \t]*\n[ \t]*(?![-*] |\d+\. |\s)/g, ' ').replace(/\n\s*\n/g, '\n');
}

function ratingButton({ score, days }: CheckView['choices'][number]): RatingButton {
  return {
    score,
    symbol: SCORE_SYMBOLS[score],
    name: scoreName(score),
    meaning: scoreMeaning(score),
    outcome: days === undefined ? l10n.t('practice') : daysPhrase(days),
  };
}

function isRewrite(prompt: Prompt): boolean {
  return prompt.key?.startsWith('recall:rewrite') ?? false;
}
