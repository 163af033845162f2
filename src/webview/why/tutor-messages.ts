import type { Span } from '../../core/text/spans';
import type { Verdict } from '../../core/tutor/lesson';
import type { Action, CodeLink, Notice, TextBox } from './messages';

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
  readonly analogy?: { readonly title: string; readonly text: readonly Span[]; readonly caveat: string };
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
    readonly question: readonly Span[];
    readonly answer?: { readonly label: string; readonly text: string };
  };
}

export interface RemarkView {
  readonly verdict: Verdict;
  readonly label: string;
  readonly text: readonly Span[];
  readonly backing:
    | { readonly kind: 'quoted'; readonly quote: string; readonly link?: CodeLink }
    | { readonly kind: 'unverified'; readonly reason: string };
}
