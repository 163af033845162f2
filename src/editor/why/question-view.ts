import { l10n } from 'vscode';
import type { Evidence, Fact } from '../../core/questions/question';
import { SCORE_SYMBOLS, type Score } from '../../core/review/rating';
import { spansOf } from '../../core/text/spans';
import { isRecall } from '../../study/cards/prompt';
import type { Study } from '../../study/study';
import type {
  AnswerBody,
  Change,
  CheckBody,
  FactView,
  Heading,
  RatingButton,
} from '../../webview/why/messages';
import { daysPhrase, placeLabel, scoreMeaning, scoreName } from '../shell/phrases';
import { UNFOLDED_FACTS, type Gathering } from './gathering';
import type { CheckState, Turn } from './state';

export function answerBody(turn: Turn, gathering: Gathering | undefined): AnswerBody {
  const { hint } = turn.prompt;
  const isReview = turn.origin.kind === 'review';
  return {
    step: 'answer',
    heading: headingOf(turn),
    // The changed lines would give away what is to be recalled.
    change: isRecall(turn.prompt) ? undefined : changeOf(turn, gathering),
    hint: hint ? { label: l10n.t('Hint'), text: spansOf(hint) } : undefined,
    box: {
      label: l10n.t('Your answer'),
      placeholder: isReview
        ? l10n.t('Type your answer, or just say it to yourself')
        : l10n.t('Explain it in your own words'),
      isCode: isRewrite(turn),
    },
    submit: isReview ? l10n.t('Check my answer') : l10n.t('Submit'),
    skip: isReview ? undefined : l10n.t('I don’t know'),
    mayBeSilent: isReview,
  };
}

export function checkBody(
  { turn, answer }: CheckState,
  gathering: Gathering | undefined,
  study: Study,
): CheckBody {
  const { origin } = turn;
  const reference = origin.kind === 'review' ? origin.reference : undefined;
  const earlier =
    reference?.kind === 'correction' ? l10n.t('Your correction') : l10n.t('Your earlier answer');
  const scores: Score[] = origin.kind === 'review' ? [0, 1, 2, 3] : [0, 1, 2];
  const isChanged = origin.kind === 'review' && origin.changedFrom !== undefined;
  return {
    step: 'check',
    heading: headingOf(turn),
    change: changeOf(turn, gathering),
    own: [
      { label: l10n.t('Your answer'), text: answer, isCode: isRewrite(turn) },
      {
        label: earlier,
        text: reference?.text ?? '',
        isCode: isRewrite(turn) && reference?.kind === 'answer',
      },
    ].filter(({ text }) => text.trim() !== ''),
    evidence: evidenceOf(turn, gathering?.evidence ?? { facts: [] }, answer !== ''),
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
    ratingLabel: isChanged ? l10n.t('Does your answer still hold?') : l10n.t('How well did you know it?'),
    ratings: scores.map((score) => ratingButton(score, study.ratings.intervalFor(turn.prompt, score))),
  };
}

export function headingOf(turn: Turn): Heading {
  const { question, anchor, model } = turn.prompt;
  return {
    question: spansOf(question),
    link: anchor ? { label: placeLabel(anchor.path, anchor.range) } : fileLink(turn),
    caption: captionOf(turn),
    askedBy: model && l10n.t('Question by {0}', model),
  };
}

/** It opens only on a click, since a card's file is often a note that holds the answer. */
function fileLink({ origin }: Turn): Heading['link'] {
  return origin.kind === 'review' && origin.file
    ? { label: placeLabel(origin.file), path: origin.file }
    : undefined;
}

function captionOf(turn: Turn): string {
  const { origin } = turn;
  if (origin.kind === 'review') return origin.sitting.waiting[0]?.isRepeat ? l10n.t('Once more') : '';
  if (isRecall(turn.prompt)) return l10n.t('From memory');
  if (origin.part !== undefined) return l10n.t('Part {0} of {1}', origin.part + 1, origin.parts.length);
  if (origin.index < 0 || origin.count < 2) return '';
  return origin.isMinor
    ? l10n.t('{0} of {1}, a smaller point', origin.index + 1, origin.count)
    : l10n.t('{0} of {1}', origin.index + 1, origin.count);
}

function changeOf({ origin }: Turn, gathering: Gathering | undefined): Change | undefined {
  if (origin.kind !== 'review' || !origin.changedFrom) return undefined;
  return {
    label: l10n.t('This code changed since you answered. Does your answer still hold?'),
    lines: gathering?.diff ?? [],
  };
}

function evidenceOf(turn: Turn, { facts, experiment }: Evidence, hasAnswer: boolean): CheckBody['evidence'] {
  const views = facts.map(factView);
  const folded = isRecall(turn.prompt) ? [] : views.splice(UNFOLDED_FACTS);
  return {
    label: hasAnswer ? l10n.t('Check it against the code') : l10n.t('What the code says'),
    facts: views,
    more: folded.length > 0 ? { label: l10n.t('{0} more', folded.length), facts: folded } : undefined,
    experiment: experiment ? spansOf(experiment) : undefined,
  };
}

function factView({ label, text, form, line, path }: Fact): FactView {
  const link =
    line === undefined
      ? undefined
      : { label: path ? placeLabel(path, { start: line, end: line }) : l10n.t('line {0}', line), path, line };
  return {
    label: spansOf(label),
    text: form === 'code' ? text : unwrapped(text),
    isCode: form === 'code',
    link,
  };
}

/** Prose is wrapped anew to the panel's width. Paragraphs and the items of a list stay apart. */
function unwrapped(prose: string): string {
  return prose.replace(/(?<=\S)[ \t]*\n[ \t]*(?![-*] |\d+\. |\s)/g, ' ').replace(/\n\s*\n/g, '\n');
}

function ratingButton(score: Score, days: number | undefined): RatingButton {
  return {
    score,
    symbol: SCORE_SYMBOLS[score],
    name: scoreName(score),
    meaning: scoreMeaning(score),
    outcome: days === undefined ? l10n.t('practice') : daysPhrase(days),
  };
}

function isRewrite({ prompt }: Turn): boolean {
  return prompt.key?.startsWith('recall:rewrite') ?? false;
}
