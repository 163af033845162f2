import type { Change } from '../experiments/change';
import type { LineRange } from '../text/line-range';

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
  'ownership',
  'predict',
  'across',
  'explain',
] as const;

export type QuestionKind = (typeof QUESTION_KINDS)[number];

/** Plain data. In `text`, `hint` and `experiment`, backticks enclose code and nothing else is markup. */
export interface Question {
  readonly kind: QuestionKind;
  /** The id of its topic, or `explain` for a plain or a closed-book question. */
  readonly topic: string;
  /**
   * Names the question within its file by a prefix and its code, whatever its topic, wording, language or
   * line numbers. Journals store keys.
   */
  readonly key: string;
  readonly text: string;
  /** Points somewhere without giving the answer. */
  readonly hint: string;
  readonly range: LineRange;
  readonly evidence: Evidence;
  /** The edit that it supposes, which an experiment can run. */
  readonly change?: Change;
  /** It follows the plain question, for a reader who wants more. */
  readonly isMinor?: boolean;
}

/** Shown only after the answer. */
export interface Evidence {
  /** At most four, best first. */
  readonly facts: readonly Fact[];
  /** Suggests how to settle the question. Absent where a fact is likely to. */
  readonly experiment?: string;
}

/** A quotation from the repository. */
export interface Fact {
  /** What the quotation is, in the reader's language: "Comment", "Also set here". */
  readonly label: string;
  /** Verbatim, and never markup. */
  readonly text: string;
  readonly form: 'prose' | 'code';
  /** A docstring is a `comment`, and `docs` are the project's pages and its changelog. */
  readonly source: 'test' | 'comment' | 'commit' | 'docs' | 'code';
  /** Where the quotation starts. A commit message has no line. */
  readonly line?: number;
  /** The function or the handler goes on for so many. */
  readonly moreLines?: number;
  /** Only for a fact from another file. */
  readonly path?: string;
}
