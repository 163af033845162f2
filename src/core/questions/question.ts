import type { LineRange } from '../text/range';

export const QUESTION_KINDS = [
  'guard',
  'idiom',
  'data',
  'state',
  'delegation',
  'loop',
  'ordering',
  'contrast',
  'threshold',
  'imports',
  'suspect',
  'error',
  'dispatch',
  'alternative',
  'concurrency',
  'retry',
  'predict',
  'explain',
] as const;

export type QuestionKind = (typeof QUESTION_KINDS)[number];

/** Plain data. In `text`, `hint` and `experiment`, backticks enclose code and nothing else is markup. */
export interface Question {
  readonly kind: QuestionKind;
  /**
   * Names the question within its file, whatever its wording, language or line numbers. Keys are stored
   * in journals, so a rule's keys must stay as they are.
   */
  readonly key: string;
  readonly text: string;
  /** Points somewhere without giving the answer. */
  readonly hint: string;
  readonly range: LineRange;
  readonly evidence: Evidence;
  /** It follows the plain question, for a reader who wants more. */
  readonly isMinor?: boolean;
}

/** Shown only after the answer. */
export interface Evidence {
  /** At most four, best first. */
  readonly facts: readonly Fact[];
  /** Present where no fact states a reason: says so, and suggests how to settle it. */
  readonly experiment?: string;
}

/** A quotation from the repository. */
export interface Fact {
  /** What the quotation is, in the reader's language: "Comment", "Also set here". */
  readonly label: string;
  /** Verbatim, and never markup. */
  readonly text: string;
  readonly form: 'prose' | 'code';
  /** Where the quotation starts. A commit message has no line. */
  readonly line?: number;
  /** Only for a fact from another file. */
  readonly path?: string;
}
