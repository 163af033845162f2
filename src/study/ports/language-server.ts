import type { Source } from '../../core/text/source';

/** The editor's language server. It settles what the index leaves open, and is all there is without a grammar. */
export interface LanguageServer {
  /** Where the name is defined in the project. Undefined if the server does not say, and empty if it is elsewhere. */
  definitionsOf(source: Source, at: Position, signal?: AbortSignal): Promise<FileLine[] | undefined>;
  /** The lines of the project that mention the name. */
  referencesTo(source: Source, at: Position, signal?: AbortSignal): Promise<FileLine[]>;
}

/** The column counts from 0. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export interface FileLine {
  readonly path: string;
  readonly line: number;
}
