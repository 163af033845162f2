import { isRewritten, type ShownExperiment } from '../../core/experiments/record';
import type { Anchor } from '../../core/journal/fields';
import type { Evidence } from '../../core/questions/question';
import { MAX_EXPLAINED_LINES } from '../../core/reading/rated-lines';
import { latestCheck, linesCitedBy, referenceOf, type Reference } from '../../core/review/card';
import type { Score } from '../../core/review/rating';
import { lengthOf, type LineRange } from '../../core/text/line-range';
import type { Day } from '../../core/time/day';
import type { CallInput } from '../../core/traces/record';
import { inputOf } from '../../core/traces/wording';
import { openFollowUp, type Lesson } from '../../core/tutor/feedback-schema';
import { isRecall, type Prompt } from '../cards/prompt';
import { answerIn, begunIn, hasWriting, isOwnQuestion, lessonOn } from './drafts';
import type { ExperimentView, QuestionExperiments } from './experiments-on-page';
import type { ConversationHost } from './host';
import type { PageIntent } from './intent';
import type { OpenQuestion } from './open-question';
import { isWaiting } from './sitting';
import type { AskingRun, Draft, Position, Typed, Undoable } from './state';
import type { TestsStatus } from './test-requests';

/** All that a front end draws. The open question's evidence, change and earlier answers are only in the `check` step. */
export type View = PageView & {
  /** What a page intent names in `on`. */
  readonly id: string;
  readonly run: 'asking' | 'sitting' | undefined;
  /** Whether `next` and `another` lead to another traced call. */
  readonly hasNextCall: boolean;
  /** The page intents that make sense here. */
  readonly offered: readonly PageIntent['type'][];
  readonly notice?: Notice;
  /** What `undo` would take back. It reaches neither into another day nor past the start of a sitting. */
  readonly undo?: Undoable;
  readonly lastRating?: Undoable;
  /** The other questions that the reader wrote or answered, and has not rated, oldest first. */
  readonly unfinished: readonly Unfinished[];
  readonly tutor: TutorStatus;
  readonly tests: TestsStatus;
  /** Present while a saved rating is not in the notes. Its cause does not outlast a reload. */
  readonly noteFailure?: { readonly cause?: unknown };
};

export interface Unfinished extends Pick<CheckView, 'answer' | 'relayedBy'> {
  readonly id: string;
  readonly prompt: Prompt;
  /** All that the reader has written is the question. */
  readonly isUnanswered: boolean;
  readonly isSubmitted?: boolean;
}

export type PageView =
  | { readonly step: 'idle' }
  /** In `compose`, the reader writes a question of their own. */
  | ({ readonly step: 'compose' | 'answer' } & QuestionView)
  | CheckView
  | ExperimentView
  | { readonly step: 'rated'; readonly rating: Undoable; readonly today?: RatedCardToday }
  | { readonly step: 'ended'; readonly ending: Ending };

/** Where the card is and when it is due, which an edit or a pull can change while its rating is on show. */
export interface RatedCardToday {
  readonly anchor?: Anchor;
  readonly due: Day;
}

export interface QuestionView {
  readonly question: OpenQuestion;
  readonly typed: Typed;
  readonly progress?: Progress;
  /** One answer cannot explain so many lines. */
  readonly isTooLong: boolean;
  /** What the traced call was given, if the question is about one. */
  readonly input?: CallInput;
}

export interface CheckView extends QuestionView, Omit<QuestionExperiments, 'earlier'> {
  readonly step: 'check';
  readonly answer: string;
  /** What the reader had typed before "I don't know". */
  readonly begun?: string;
  /** The agent that passed the answer on. Only the reader knows whether these are their words. */
  readonly relayedBy?: string;
  /** What the reader said and ran at earlier reviews. */
  readonly earlier: {
    readonly reference?: Reference;
    /** The lines that it counts in, if they have moved. */
    readonly citedLines?: LineRange;
    readonly check?: string;
    readonly experiment?: ShownExperiment;
  };
  readonly evidence: Evidence;
  readonly isSearching: boolean;
  readonly lesson: Lesson;
  /** `days` is the interval that the score would give. Practice has none. */
  readonly choices: readonly { readonly score: Score; readonly days: number | undefined }[];
}

/** "2 of 4". */
export interface Progress {
  readonly of: 'cards' | 'parts' | 'questions';
  readonly number: number;
  readonly total: number;
  readonly isRepeat?: boolean;
  readonly isMinor?: boolean;
}

export type Ending =
  /** `scores` are those of each card's first turn. */
  | { readonly of: 'cards'; readonly scores: readonly Score[]; readonly skipped: number }
  | { readonly of: 'parts'; readonly total: number }
  | { readonly of: 'questions' | 'limit' };

export type TutorStatus =
  /** `held` is a deeper question that came while the reader was typing, and waits to be asked for again. */
  | { readonly kind: 'idle' | 'declined' | 'held' }
  /** There is no model yet while the reader is asked for consent. */
  | { readonly kind: 'waiting'; readonly model?: string }
  | { readonly kind: 'failed'; readonly error: unknown };

export type Notice =
  | { readonly type: 'done'; readonly action: Undoable }
  | { readonly type: 'undone'; readonly action: Undoable; readonly isNoteKept: boolean }
  /** The question was taken away from outside, as by suspending its card. */
  | { readonly type: 'withdrawn'; readonly prompt: Prompt }
  /** A rating was not recorded, because the reader had not seen the question as it is now. */
  | { readonly type: 'changed' };

/** `evidence` is given once the answer is frozen. */
export function questionView(
  host: ConversationHost,
  { run, page }: Position,
  question: OpenQuestion,
  draft: Draft,
  found: ({ evidence: Evidence; isSearching: boolean } & QuestionExperiments) | undefined,
): PageView {
  const { prompt, passage, isReview, call } = question;
  const { text, correction, check, followUp, frozen } = draft;
  const shared = {
    typed: { text, correction, check, followUp },
    // A traced call is of the whole function, and its question has its number.
    progress: call && run?.type !== 'sitting' ? undefined : progressIn(host, run),
    input: call && inputOf(call),
    isTooLong: !isReview && passage !== undefined && lengthOf(passage.range) > MAX_EXPLAINED_LINES,
  };
  const study = host.studies().get(question.root);
  if (!frozen || !found || !study) {
    const step = page.step === 'question' && page.question.type === 'own' ? 'compose' : 'answer';
    // The changed lines would give away what is to be recalled.
    const change = isRecall(prompt) ? undefined : question.change;
    return { step, ...shared, question: { ...question, change, call: undefined } };
  }
  const card = isReview ? study.cards.find(prompt.card) : undefined;
  // "Instant" is for reviews: nobody has a first answer by heart.
  const scores: Score[] = isReview ? [0, 1, 2, 3] : [0, 1, 2];
  const { evidence, isSearching, toTry, experiment, others, suspicion } = found;
  // A quoted test is only likely to pin the lines, and gives way to the one that was seen to.
  const { origin, outcome } = (experiment ?? found.earlier)?.recorded ?? {};
  const isPinned = origin === 'question' && outcome === 'broke';
  // Beside a traced call, a quotation could be of code that did not run.
  const facts = evidence.facts.filter(({ source }) => !call && (!isPinned || source !== 'test'));
  const reference = card && referenceOf(card);
  const citedLines = reference && passage && linesCitedBy(card, reference, passage.range);
  const earlier = card && { reference, citedLines, check: latestCheck(card.attempts) };
  return {
    step: 'check',
    ...{ ...shared, question, isSearching, toTry, experiment, others, suspicion },
    // Advice on how to settle the question gives way to doing so.
    evidence: { facts, ...(!(toTry ?? experiment ?? call) && { experiment: evidence.experiment }) },
    answer: frozen.answer,
    begun: begunIn(draft),
    relayedBy: draft.relayed?.agent,
    earlier: { ...earlier, experiment: found.earlier },
    lesson: lessonOn(draft, passage),
    choices: scores.map((score) => ({ score, days: study.ratings.intervalFor(prompt, score) })),
  };
}

export function endingOf(run: Position['run']): Ending {
  if (run?.type !== 'sitting') {
    if (run?.limit === 0) return { of: 'limit' };
    return run?.part === undefined ? { of: 'questions' } : { of: 'parts', total: run.parts };
  }
  const outcomes = run.cards.flatMap(({ isRepeat, outcome }) => (isRepeat ? [] : (outcome ?? [])));
  const scores = outcomes.filter((outcome) => outcome !== 'skipped');
  return { of: 'cards', scores, skipped: outcomes.length - scores.length };
}

export function offeredOn(
  view: PageView,
  run: Position['run'],
  mayAskTutor: boolean,
  tests: TestsStatus,
): PageIntent['type'][] {
  const { step } = view;
  const asking = run?.type === 'asking' ? run : undefined;
  const isOpen = step === 'answer' || step === 'check';
  const isNew = step === 'answer' && !view.question.isReview;
  // The tutor is sent no traced value, and could not judge an answer without them.
  const mayTeach = mayAskTutor && step === 'check' && view.question.passage !== undefined && !view.input;
  const isTesting = tests.kind === 'preparing' || tests.kind === 'consent' || tests.kind === 'running';
  const offers: Partial<Record<PageIntent['type'], boolean>> = {
    submit: step === 'answer' || step === 'compose',
    dontKnow: isNew,
    rate: step === 'check',
    another: asking && (step === 'compose' || (isOpen && asking.offer?.count !== 1)),
    writeOwn: asking && (step === 'answer' || (step === 'ended' && view.ending.of !== 'limit')),
    park:
      isNew && !view.input && view.question.prompt.doubt === undefined && view.question.passage !== undefined,
    dismiss: isNew && asking?.offer !== undefined && view.question.prompt.kind !== 'explain',
    byParts: isNew && asking !== undefined && asking.parts > 1 && asking.part === undefined,
    next: asking && (step === 'rated' || (step === 'ended' && view.ending.of === 'parts')),
    skip: isOpen && run?.type === 'sitting',
    finish: isOpen && run?.type === 'sitting',
    close: step !== 'idle',
    tutorQuestion: mayAskTutor && asking !== undefined && step !== 'check',
    tutorFeedback:
      mayTeach &&
      (view.lesson.tutor?.feedback.length ? !!openFollowUp(view.lesson) : view.answer.trim() !== ''),
    tutorAnalogy: mayTeach && !view.lesson.tutor?.analogy,
    traceIt: !isTesting && mayTrace(view, asking),
    cancelTests: isTesting,
    setTestCommand: tests.ownCommand !== undefined,
    ...(!isTesting && experimentOffers(view)),
  };
  return (Object.keys(offers) as PageIntent['type'][]).filter((type) => offers[type]);
}

function mayTrace(view: PageView, asking: AskingRun | undefined): boolean {
  if (view.step === 'answer') {
    const { question, input } = view;
    const isWanted = input ? input.isOld || !input.given : !!asking && !isRecall(question.prompt);
    return isWanted && question.isTraceable === true;
  }
  const isBetween = view.step === 'rated' || view.step === 'ended';
  return isBetween && asking?.isTraceable === true && !asking.calls && asking.limit !== 0;
}

function experimentOffers(view: PageView): Partial<Record<PageIntent['type'], boolean>> {
  if (view.step === 'experiment') {
    const { experiment, suspicion } = view;
    const stage = experiment && suspicion?.stage;
    return {
      tryAgain: true,
      parkSuspicion: experiment && !suspicion,
      confirmSuspicion: stage === 'suspected' || stage === 'refuted',
      refuteSuspicion: stage === 'suspected' || stage === 'confirmed',
    };
  }
  if (view.step !== 'check' || view.question.isGone) return {};
  const { toTry, experiment, suspicion, earlier } = view;
  const origin = (experiment ?? earlier.experiment)?.recorded.origin;
  const { outcome } = experiment?.recorded ?? {};
  return {
    // A rewrite that the reader has mended since is no longer the one to run.
    tryIt: toTry === 'question' || (toTry === 'rewrite' && origin !== 'mended'),
    // The question's change is found afresh where it can be.
    tryAgain: origin === 'question' ? !toTry : origin !== undefined && origin !== 'rewrite',
    parkSuspicion: outcome === 'unnoticed' && !isRewritten(origin) && !suspicion,
  };
}

export function unfinishedIn(host: ConversationHost, drafts: readonly Draft[]): View['unfinished'] {
  return drafts
    .filter((draft) => hasWriting(draft) || isOwnQuestion(draft.question))
    .flatMap((draft): Unfinished[] => {
      const { id, root, question } = draft;
      const study = host.studies().get(root);
      if (!study || !question) return [];
      if (question.type === 'own')
        return [{ id, prompt: { ...question.prompt, question: draft.text }, answer: '', isUnanswered: true }];
      const card = question.type === 'card' ? study.cards.find(question.card) : undefined;
      const reworded =
        question.type === 'new' && question.doubt && !draft.frozen && study.doubts.find(question.doubt)?.text;
      const prompt =
        question.type === 'card'
          ? card && { card: card.id, question: card.question, kind: card.kind, isForced: false }
          : { ...question.prompt, ...(reworded && { question: reworded }) };
      return prompt
        ? [
            {
              id,
              prompt,
              answer: answerIn(draft),
              relayedBy: draft.relayed?.agent,
              isUnanswered: !hasWriting(draft),
              ...(draft.frozen && { isSubmitted: true }),
            },
          ]
        : [];
    });
}

function progressIn(host: ConversationHost, run: Position['run']): Progress | undefined {
  if (run?.type === 'sitting') {
    const number = run.cards.filter(({ outcome }) => outcome !== undefined).length + 1;
    const after = run.cards.filter((card, at) => at !== run.at && isWaiting(host, card)).length;
    return { of: 'cards', number, total: number + after, isRepeat: run.cards[run.at]?.isRepeat };
  }
  if (run?.part !== undefined) return { of: 'parts', number: run.part + 1, total: run.parts };
  const offer = run?.offer;
  return offer && { of: 'questions', number: offer.index + 1, total: offer.count, isMinor: offer.isMinor };
}
