import type { Clue } from './evidence/quotations';
import type { Span } from './code/syntax-facts';
import type { AnalyzedFile } from './code/analyzed-file';
import type { Slots, Topic } from './wording/catalogue';

/** Finds what is worth asking in the span. It may return findings from just outside, which are dropped. */
export type Rule = (file: AnalyzedFile, span: Span) => Finding[];

/** The part of a finding that says what to ask, for a rule that settles the rest in one place. */
export type Verdict = Pick<Finding, 'topic' | 'weight'> &
  Partial<Pick<Finding, 'slots' | 'clues' | 'identity'>>;

/** A question before it has words. */
export interface Finding {
  readonly topic: Topic;
  /** The code that is asked about. */
  readonly site: Span;
  /** What the wording names. `{fn}` is filled from the site. */
  readonly slots: Slots;
  /**
   * From 30, barely worth asking, to 100. Under 40 it is light, and follows the better ones. A comment at the
   * site adds to it, and can lift one of under 30 in.
   */
  readonly weight: number;
  /**
   * With the topic, this makes the key, so it must survive edits elsewhere. Findings that share it are one
   * pattern, which is asked once in a file.
   */
  readonly identity: readonly string[];
  /** The best first. Comments at the site and general evidence are added to these. */
  readonly clues?: () => readonly Clue[];
  /** Where a comment on the site may also stand: at the start of this body. */
  readonly body?: Span;
  /** The question is only for a reader who has not read this code. */
  readonly unlessRead?: Span;
}
