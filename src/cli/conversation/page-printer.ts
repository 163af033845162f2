import { MAX_EXPLAINED_LINES } from '../../core/reading/rated-lines';
import { isLeech } from '../../core/review/card';
import type { Language } from '../../core/text/human-language';
import { formatRange } from '../../core/text/line-range';
import type { Cards } from '../../study/cards/cards';
import { isRecall } from '../../study/cards/prompt';
import { versionOf, type OpenQuestion } from '../../study/conversation/open-question';
import type { CheckView, Ending, Notice, QuestionView, View } from '../../study/conversation/view';
import { colored, prose, type Line, type Screen } from '../terminal/colored-output';
import {
  analogyListing,
  askedByLines,
  feedbackListing,
  lessonListing,
} from '../views/tutor-feedback-listings';
import { leechAdvice, nextReviewSentence } from '../views/card-tables';
import { codeChanges, codeListing, evidenceListing } from '../views/code-and-evidence-listings';
import { experimentListing } from '../views/experiment-listings';
import { count, indented, scoreName } from '../views/format-text';
import { callListing, inputListing } from '../views/trace-listings';
import { l10n, sentenceFor } from '../l10n';

/** Prints what is new in each view, since a terminal cannot draw a page again. */
export class PagePrinter {
  /** The card of each rating that was printed, and has not been undone. */
  readonly rated: string[] = [];
  private last: View | undefined;

  constructor(
    private readonly screen: Screen,
    private readonly cards: Cards,
    private readonly language: Language,
  ) {}

  print(view: View): void {
    const { last } = this;
    this.last = view;
    if (view.notice && view.notice !== last?.notice) this.screen.print(this.news(view.notice, view, last));
    if (view.step === 'ended' && view.id !== last?.id) this.screen.print(endingLines(view.ending));
    if (!('question' in view)) return;
    const before =
      last && 'question' in last && last.id === view.id && isAlike(last, view) ? last : undefined;
    if (!before) this.screen.print(questionLines(view, this.language));
    if (view.step !== 'check') return;
    if (before?.step === 'answer' && isRecall(view.question.prompt))
      this.screen.print(['', ...codeLines(view.question)]);
    this.screen.print(
      before?.step === 'check'
        ? experimentNews(before, view, this.language)
        : checkLines(view, this.language),
    );
    if (before?.step !== 'check') return;
    const { feedback = [], analogy } = view.lesson.tutor ?? {};
    const told = before.lesson.tutor;
    for (const each of feedback.slice(told?.feedback.length))
      this.screen.print(['', ...feedbackListing(each), '']);
    if (analogy && !told?.analogy) this.screen.print(['', ...analogyListing(analogy), '']);
  }

  private news(notice: Notice, { noteFailure }: View, last: View | undefined): Line[] {
    if (notice.type === 'changed')
      return [[colored('yellow', l10n.t('Not rated, because this question has just changed.'))]];
    if (notice.type === 'withdrawn')
      return [[l10n.t('No longer to be asked: '), ...prose(notice.prompt.question)]];
    const { effect, prompt } = notice.action;
    if (notice.type === 'undone') {
      if (effect.type !== 'rate') return [l10n.t('That question is on offer again.')];
      this.rated.pop();
      const kept = l10n.t(
        'Its entry stays in {0}, which was edited or cannot be written.',
        effect.savedRating.entry.note,
      );
      return [
        [l10n.t('Took back {0} on: ', scoreName(effect.score)), ...prose(prompt.question)],
        ...(notice.isNoteKept ? [kept] : []),
      ];
    }
    if (effect.type !== 'rate')
      return effect.type === 'dismiss'
        ? [l10n.t('That question will not be offered again. /undo takes that back.')]
        : [];
    const { savedRating } = effect;
    const card = this.cards.get(savedRating.card);
    this.rated.push(card.id);
    const note =
      noteFailure?.cause === last?.noteFailure?.cause
        ? colored('dim', savedRating.entry.note)
        : colored('yellow', l10n.t('Its note is not written. {0}', sentenceFor(noteFailure?.cause)));
    return [
      [`${nextReviewSentence({ savedRating, card })} `, note],
      ...(isLeech(card) ? [[colored('yellow', leechAdvice())]] : []),
    ];
  }
}

/** A recall's change comes out only with the evidence, which is no reason to print the question again. */
function isAlike(before: View & QuestionView, now: View & QuestionView): boolean {
  const isRevealed = before.step !== now.step && isRecall(now.question.prompt);
  return (
    whereOf(before.question) === whereOf(now.question) &&
    JSON.stringify(before.input) === JSON.stringify(now.input) &&
    (isRevealed || versionOf(before.question) === versionOf(now.question))
  );
}

function whereOf({ passage, file }: OpenQuestion): string | undefined {
  return passage ? `${passage.source.path}:${formatRange(passage.range)}` : file;
}

function questionLines(
  { step, question, progress, isTooLong, input, ...view }: View & QuestionView,
  language: Language,
): Line[] {
  const { prompt, isReview } = question;
  const about = [
    isReview && prompt.card,
    whereOf(question),
    prompt.symbol,
    progress?.isRepeat && l10n.t('once more, as practice'),
    progress?.of === 'parts' && l10n.t('part {0} of {1}', progress.number, progress.total),
  ];
  const counter = progress?.of === 'cards' ? `[${progress.number}/${progress.total}] ` : '';
  return [
    '',
    [colored('bold', counter), colored('dim', about.filter(Boolean).join(' · '))],
    ...(step === 'answer' && isRecall(prompt) ? [] : codeLines(question)),
    '',
    prose(prompt.question, 'bold'),
    ...askedByLines(prompt.model),
    ...(input ? inputListing(input, language) : []),
    ...(view.offered.includes('traceIt') && (input || prompt.kind === 'explain')
      ? [
          [
            colored('cyan', '/trace'),
            colored(
              'dim',
              input
                ? l10n.t(' records the call again.')
                : l10n.t(' records real calls from the project’s tests, and asks what they do.'),
            ),
          ],
        ]
      : []),
    ...(isTooLong
      ? [
          [
            colored(
              'dim',
              l10n.t(
                'One answer explains at most {0} lines, so this one will count none as explained.',
                MAX_EXPLAINED_LINES,
              ),
            ),
          ],
        ]
      : []),
    ...('answer' in view ? ['', ...answerSection(view)] : []),
  ];
}

function codeLines({ passage, isGone, change }: OpenQuestion): Line[] {
  if (change)
    return [
      [colored('yellow', l10n.t('This code has changed since you last saw it:'))],
      ...codeChanges(change.lines),
    ];
  const listing = passage ? codeListing(passage.source.lines, passage.range) : [];
  return isGone ? [[colored('red', l10n.t('This code is gone.'))], ...listing] : listing;
}

function checkLines(view: CheckView, language: Language): Line[] {
  const { question, earlier, evidence, experiment, toTry } = view;
  const { passage } = question;
  const facts = evidenceListing(evidence, passage?.source.path ?? '');
  const shown = experiment ?? earlier.experiment;
  const title = experiment ? l10n.t('Experiment') : l10n.t('Your earlier experiment');
  return [
    ...(question.call ? [...callListing(question.call, language), ''] : []),
    ...(shown ? [[colored('bold', title)], ...experimentListing(shown, language), ''] : []),
    ...section(
      earlier.reference?.kind === 'correction'
        ? l10n.t('Your earlier correction')
        : earlier.reference?.isWrong
          ? l10n.t('Your earlier answer, which you rated ❌')
          : l10n.t('Your earlier answer'),
      earlier.reference?.text,
    ),
    ...section(l10n.t('Your earlier answer'), earlier.reference?.corrects),
    ...section(l10n.t('How you checked before'), earlier.check),
    ...(passage && (facts.length > 0 || !question.call)
      ? [
          [colored('bold', l10n.t('Evidence'))],
          ...(facts.length > 0 ? facts : [l10n.t('  None was found.')]),
          '',
        ]
      : []),
    ...(view.lesson.tutor ? [...lessonListing(view.lesson).slice(1), ''] : []),
    ...(toTry && !experiment
      ? [
          [
            colored('cyan', '/try'),
            toTry === 'question'
              ? l10n.t(
                  ' shows the change that this question supposes, and offers to run the project’s tests on it.',
                )
              : l10n.t(' offers to run the project’s tests on your version.'),
          ],
          '',
        ]
      : []),
    ...choiceLines(view),
  ];
}

/** A result is the same object for as long as no run replaces it. */
function experimentNews(before: CheckView, view: View & CheckView, language: Language): Line[] {
  const { experiment, suspicion, offered } = view;
  if (suspicion && !before.suspicion) return [l10n.t('Parked a suspected bug. "peruse doubt" lists it.')];
  if (!experiment || experiment.recorded === before.experiment?.recorded) return [];
  return [
    '',
    ...answerSection(view),
    ...experimentListing(experiment, language, { isFresh: true }),
    ...(offered.includes('parkSuspicion')
      ? [[colored('cyan', '/suspect'), l10n.t(' parks a suspicion: the code is idle, or a test is missing.')]]
      : []),
    '',
    ...choiceLines(view),
  ];
}

function choiceLines({ choices }: CheckView): Line[] {
  return choices.map(({ score, days }) => {
    const outcome = days === undefined ? l10n.t('practice') : l10n.t('back in {0}', count(days, 'day'));
    return ['  ', colored('bold', String(score)), `  ${scoreName(score)}`, colored('dim', ` · ${outcome}`)];
  });
}

/** The command itself sums up a sitting, after the last chance to undo. */
function endingLines(ending: Ending): Line[] {
  if (ending.of === 'parts') return [l10n.t('You have been through all {0} parts.', ending.total)];
  return ending.of === 'questions' ? [l10n.t('There are no more questions here.')] : [];
}

function answerSection({ answer, relayedBy }: Pick<CheckView, 'answer' | 'relayedBy'>): Line[] {
  return section(
    relayedBy ? l10n.t('Your answer, as passed on by the agent {0}', relayedBy) : l10n.t('Your answer'),
    answer,
  );
}

function section(title: string, text: string | undefined): Line[] {
  return text ? [[colored('bold', title)], indented(text), ''] : [];
}
