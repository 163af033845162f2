import type { LineRange } from '../text/line-range';

/** A few pieces of code, and the links between them. */
export interface CodeMap {
  readonly nodes: readonly MapNode[];
  readonly links: readonly MapLink[];
}

export interface MapNode extends Code {
  /** Counted from the centre, with callers below 0, or from the start of a route. */
  readonly column: number;
}

export interface Code {
  /** It outlasts edits that keep the code's name. */
  readonly id: string;
  readonly path: string;
  /** Qualified. Absent for lines outside any definition. */
  readonly symbol?: string;
  readonly range: LineRange;
  /** The function that it is, or is a part of. */
  readonly function?: FunctionName;
}

/** Names a function whatever lines it is on. */
export interface FunctionName {
  readonly path: string;
  readonly symbol: string;
  /** How many earlier definitions of the file have the same symbol, as overloads do. */
  readonly namesakes: number;
}

/** It runs as control does: from a caller to its callee, and from a method to its override. */
export interface MapLink {
  readonly from: string;
  readonly to: string;
  readonly kind: LinkKind;
}

/** `route` joins a stop to the one that it hangs from, where no other link does. */
export type LinkKind = 'call' | 'possibleCall' | 'override' | 'possibleOverride' | 'route';

export type Side = 'callers' | 'callees';
