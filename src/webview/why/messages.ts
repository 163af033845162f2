import type { DescribedOutcome } from '../../core/experiments/record-wording';
import type { Score } from '../../core/review/rating';
import type { DiffLine } from '../../core/text/display-diff';
import type { TextSegment } from '../../core/text/display-text';
import type { Value } from '../../core/traces/value-parts';
import type { PageIntent } from '../../study/conversation/intent';
import type { Typed } from '../../study/conversation/state';
import type { CheckView, Progress } from '../../study/conversation/view';

// Everything that crosses between the editor and the Why panel. Only `CheckBody`, which comes once the answer is
// frozen, holds evidence, earlier answers or the tutor's words.

export type ToPanel = { readonly type: 'show'; readonly view: WhyView } | { readonly type: 'focus' };

export type FromPanel =
  | { readonly type: 'ready' | 'leave' }
  | { readonly type: 'focused'; readonly hasFocus: boolean }
  | Extract<PageIntent, { type: 'edit' | 'submit' | 'rate' }>
  | { readonly type: 'dontKnow'; readonly on: string }
  | { readonly type: 'act'; readonly command: string; readonly argument?: string | object }
  | { readonly type: 'open'; readonly link: CodeLink };

export interface WhyView {
  /** The id of the conversation's view, which each intent names. */
  readonly id: string;
  readonly typed?: Typed;
  /** A name whose extension says the language of the page's code. */
  readonly path?: string;
  readonly body: MessageBody | AnswerBody | CheckBody | ExperimentBody;
  readonly tests?: TestsBody;
  readonly notices: readonly Notice[];
  /** The quiet links at the foot. */
  readonly actions: readonly Action[];
}

/** Runs a command. */
export interface Action {
  readonly command: string;
  readonly argument?: string | object;
  readonly label: string;
  /** A codicon's name. */
  readonly icon?: string;
  /** A letter that runs it while no text box has the focus. */
  readonly hotkey?: string;
}

export interface Notice {
  readonly tone: 'problem' | 'offer' | 'quiet';
  readonly text: readonly TextSegment[];
  readonly actions: readonly Action[];
}

/** A line of the question's own file, unless there is a path. */
export interface CodeLink {
  readonly label: string;
  readonly path?: string;
  readonly line?: number;
}

export interface Heading {
  readonly question: string;
  readonly link?: CodeLink;
  readonly progress?: Progress;
  readonly isRecall: boolean;
  /** The language model that wrote the question. */
  readonly model?: string;
}

/** Nothing to type: the idle panel, a rating's result, an ending. */
export interface MessageBody {
  readonly step: 'idle' | 'rated' | 'ended';
  readonly title?: string;
  readonly heading?: Heading;
  readonly lines: readonly string[];
  readonly buttons: readonly Action[];
  readonly stop?: StopBody;
  /** It says what the bars beside the code mean. */
  readonly hasLegend?: boolean;
}

/** The stop of the route that the cursor is in. */
export interface StopBody {
  readonly caption: string;
  readonly name: string;
  readonly reason: string;
  /** Where it calls the stops below it. */
  readonly calls: readonly { readonly name: string; readonly line: number }[];
}

export interface QuestionBody {
  readonly heading: Heading;
  readonly isReview: boolean;
  readonly call?: CallBody;
}

/** A traced call. */
export interface CallBody {
  readonly given: readonly Value[];
  /** That the call is old, or that its values are not on this machine. */
  readonly caption?: string;
  readonly isTestInHint: boolean;
  /** Only in a `CheckBody`. */
  readonly result?: {
    readonly tone: 'known' | 'unsettled';
    readonly parts: readonly {
      readonly label: string;
      readonly values: readonly Value[];
      readonly isSideEffect?: boolean;
    }[];
    readonly locals: readonly string[];
    /** The numbers of the lines that ran, and the lines. */
    readonly path: string;
    readonly listing: string;
    readonly test?: string;
  };
}

export interface AnswerBody extends QuestionBody {
  readonly step: 'compose' | 'answer';
  readonly hint?: string;
  readonly offersDontKnow: boolean;
  readonly traceIt?: Action;
  /** The answer is written in an editor. */
  readonly rewrite?: { readonly open: Action; readonly submit: Action };
}

export interface CheckBody
  extends QuestionBody, Pick<CheckView, 'step' | 'answer' | 'begun' | 'relayedBy' | 'evidence' | 'lesson'> {
  /** The answer is code, as when the reader rewrites a function from memory. */
  readonly isCode: boolean;
  readonly compare?: Action;
  readonly isChanged: boolean;
  readonly earlier: Pick<CheckView['earlier'], 'reference' | 'citedLines' | 'check'>;
  readonly experiment: ExperimentControls;
  /** The facts from this index on are folded. */
  readonly foldedFrom: number;
  /** `outcome` says when the card would come back, if that depends on the rating. */
  readonly ratings: readonly { readonly score: Score; readonly name: string; readonly outcome: string }[];
  /** Every pass gives the same gap, as at SM-2's second review, and ❌ another. */
  readonly arePassesAlike: boolean;
  readonly tutor: TutorControls;
}

/** A change of the reader's own, apart from any question. */
export interface ExperimentBody {
  readonly step: 'experiment';
  readonly heading: Heading;
  readonly experiment: ExperimentControls;
}

/** What was tried, and what can be. */
export interface ExperimentControls {
  readonly outcome?: OutcomeBody;
  /** How the suspicion that it belongs to stands. */
  /** The runs before that one, on the same answer. */
  readonly others?: readonly { readonly change: string; readonly summary: string }[];
  readonly suspicion?: Notice;
  /** The next thing to do, if that is to run the tests. */
  readonly button?: Action;
  readonly actions: readonly Action[];
}

export interface OutcomeBody extends DescribedOutcome {
  readonly tone: 'failed' | 'unnoticed' | 'unsettled';
  /** That it is from an earlier answer, or that the code has changed since. */
  readonly caption?: string;
}

/** A request to run the project's tests, of whatever kind, from its consent to its end. */
export type TestsBody = { readonly actions: readonly Action[] } & (
  | {
      readonly kind: 'consent';
      readonly title: string;
      readonly renewal?: string;
      readonly diff: readonly DiffLine[];
      readonly commands: readonly string[];
      /** Which of the command's tests run. */
      readonly order?: string;
      readonly warning: string;
      readonly yes: Action;
      readonly no: Action;
    }
  | { readonly kind: 'progress'; readonly text: string; readonly test?: string }
  | { readonly kind: 'invalid'; readonly outcome: OutcomeBody }
  | { readonly kind: 'notice'; readonly notice: Notice }
);

export interface TutorControls {
  readonly actions: readonly Action[];
  /** That a request is under way, or why it failed. */
  readonly notice?: Notice;
  readonly reply?: FollowUpReply;
}

/** The form for the follow-up that is open. */
export interface FollowUpReply {
  readonly question: string;
  readonly send: Action;
  readonly maySend: boolean;
  /** The box is locked meanwhile, since the tutor's reply replaces it. */
  readonly isSending: boolean;
}
