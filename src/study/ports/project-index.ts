import type { OutlineSymbol } from '../../core/outline/outline';
import type { Source } from '../../core/text/source';

/** What is known of the project beyond one file. No answer holds a line of that file itself. */
export interface ProjectIndex {
  /** The lines that call the function. */
  callersOf(source: Source, symbol: OutlineSymbol, lookup: Lookup): Promise<Link[]>;
  /** At most one line for each name, in the order of the mentions. */
  definitionsOf(source: Source, mentions: readonly Mention[], lookup: Lookup): Promise<Link[]>;
}

export interface Lookup {
  /** Only a `certain` link may be stated as fact. `possible` adds guesses, which are good enough for a suggestion. */
  readonly certainty: 'certain' | 'possible';
  /** Aborting it ends the lookup with what has been found. */
  readonly signal?: AbortSignal;
}

/** A function's name. One that stands in the code has a line, and a 0-based column. */
export interface Mention {
  readonly name: string;
  readonly line?: number;
  readonly column?: number;
}

/** A line of another file that calls or defines the named function. */
export interface Link {
  readonly name: string;
  readonly path: string;
  readonly line: number;
}
