import type { Score } from '../../core/review/rating';
import type { DiffLine } from '../../core/text/display-diff';
import type { TextSegment } from '../../core/text/display-text';
import type { Verdict } from '../../core/tutor/feedback-schema';
import type { PageIntent } from '../../study/conversation/intent';
import type { Typed } from '../../study/conversation/state';

// Everything that crosses between the editor and the Why panel. The editor sends finished, translated text,
// and sends no evidence before the answer is in.

export type ToPanel = { readonly type: 'show'; readonly view: WhyView } | { readonly type: 'focus' };

export type FromPanel =
  | { readonly type: 'ready' }
  | { readonly type: 'focused'; readonly hasFocus: boolean }
  | Extract<PageIntent, { type: 'edit' | 'submit' | 'rate' }>
  | { readonly type: 'dontKnow'; readonly on: string }
  | { readonly type: 'act'; readonly command: string; readonly argument?: string }
  | { readonly type: 'open'; readonly link: CodeLink }
  | { readonly type: 'leave' };

export interface WhyView {
  /** The id of the conversation's view, which each intent names. */
  readonly key: string;
  readonly typed: Typed;
  readonly body: MessageBody | ComposeBody | AnswerBody | CheckBody;
  readonly tutor?: TutorView;
  readonly notices: readonly Notice[];
  /** The quiet links at the foot. */
  readonly actions: readonly Action[];
  readonly progress?: { readonly done: number; readonly total: number; readonly label: string };
}

/** Runs a command. */
export interface Action {
  readonly command: string;
  readonly argument?: string;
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
  readonly question: readonly TextSegment[];
  readonly link?: CodeLink;
  /** The kind of question, and where it stands among the others. */
  readonly caption: string;
  /** Names the model, if one wrote the question. */
  readonly askedBy?: string;
}

/** Nothing to type: the idle panel, a rating's result, an ending. */
export interface MessageBody {
  readonly step: 'idle' | 'rated' | 'ended';
  readonly title: string;
  readonly heading?: Heading;
  readonly lines: readonly string[];
  readonly buttons: readonly Action[];
}

export interface TextBox {
  readonly label: string;
  readonly placeholder: string;
}

export interface ComposeBody {
  readonly step: 'compose';
  readonly link?: CodeLink;
  readonly box: TextBox;
  readonly submit: string;
}

export interface AnswerBody {
  readonly step: 'answer';
  readonly heading: Heading;
  readonly change?: Change;
  readonly hint?: { readonly label: string; readonly text: readonly TextSegment[] };
  readonly box: TextBox & { readonly isCode: boolean };
  readonly submit: string;
  /** Goes to the evidence with no answer, whatever has been typed. */
  readonly dontKnow?: string;
  readonly mayBeSilent: boolean;
}

export interface CheckBody {
  readonly step: 'check';
  readonly heading: Heading;
  readonly change?: Change;
  /** The reader's own words: this answer, and in a review an earlier one. */
  readonly own: readonly { readonly label: string; readonly text: string; readonly isCode: boolean }[];
  readonly evidence: {
    readonly label: string;
    readonly facts: readonly FactView[];
    readonly more?: { readonly label: string; readonly facts: readonly FactView[] };
    readonly experiment?: readonly TextSegment[];
  };
  readonly extras: { readonly label: string; readonly correction: TextBox; readonly check: TextBox };
  readonly ratingLabel: string;
  readonly ratings: readonly RatingButton[];
}

export interface Change {
  readonly label: string;
  readonly lines: readonly DiffLine[];
}

export interface FactView {
  readonly label: readonly TextSegment[];
  readonly text: string;
  readonly isCode: boolean;
  readonly link?: CodeLink;
}

export interface RatingButton {
  readonly score: Score;
  readonly symbol: string;
  readonly name: string;
  readonly meaning: string;
  /** When the card would come back. */
  readonly outcome: string;
}

/** The tutor's part of the page on which an answer is checked. Every title names its model. */
export interface TutorView {
  readonly feedback: readonly FeedbackView[];
  /** For the follow-up that is open. */
  readonly reply?: {
    readonly question: string;
    readonly box: TextBox;
    readonly send: Action;
    readonly maySend: boolean;
    /** The box is locked meanwhile, since the tutor's reply replaces it. */
    readonly isSending: boolean;
  };
  readonly analogy?: {
    readonly title: string;
    readonly text: readonly TextSegment[];
    readonly caveat: string;
  };
  /** That a request is under way, or why it failed. */
  readonly notice?: Notice;
  readonly actions: readonly Action[];
}

export interface FeedbackView {
  readonly title: string;
  readonly suggestion?: string;
  readonly remarks: readonly RemarkView[];
  readonly followUp?: {
    readonly title: string;
    readonly question: readonly TextSegment[];
    readonly answer?: { readonly label: string; readonly text: string };
  };
}

export interface RemarkView {
  readonly verdict: Verdict;
  readonly label: string;
  readonly text: readonly TextSegment[];
  readonly backing:
    | { readonly kind: 'quoted'; readonly quote: string; readonly link?: CodeLink }
    | { readonly kind: 'unverified'; readonly reason: string };
}
