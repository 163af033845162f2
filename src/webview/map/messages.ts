// What the editor and the map say to each other. Every string arrives in the reader's language.

import type { MapLink, Side } from '../../core/map/code-map';
import type { Centre } from '../../core/map/function-map';
import type { StopState } from '../../core/plan/stop-state';
import type { Tally } from '../../core/reading/tally';

export type Mode = 'function' | 'route';

export interface Subject {
  readonly mode: Mode;
  /** It is kept while the route shows, for the way back. */
  readonly centre?: Centre;
}

/** What the page keeps through being hidden, and through a restart. */
export interface MapState {
  readonly root?: string;
  readonly subject?: Subject;
  /** The node that has the tab stop, and the drawing that it is in. */
  readonly current?: { readonly drawing: string; readonly node: string };
}

export interface ToMap extends Content {
  readonly root: string;
  readonly subject: Subject;
}

export interface Content {
  readonly drawing?: Drawing;
  readonly notice?: Notice;
}

export type FromMap =
  | { readonly type: 'switch'; readonly mode: Mode }
  | { readonly type: 'open'; readonly node: string; readonly takeFocus: boolean }
  | { readonly type: 'centre'; readonly node: string }
  | { readonly type: 'listOmitted'; readonly side: Side }
  | { readonly type: 'cancel' | 'retry' | 'newRoute' };

export interface Notice {
  readonly text: string;
  /** From 0 to 1. */
  readonly progress?: number;
  readonly button?: { readonly label: string; readonly message: FromMap };
}

export interface Drawing {
  /** It changes with the route or the centre, and with nothing else. */
  readonly id: string;
  readonly title: string;
  readonly subtitle?: string;
  readonly nodes: readonly DrawnNode[];
  readonly links: readonly MapLink[];
  /** The node where the reader begins: the centre, or the first stop that is left to read. */
  readonly start: string;
}

export type DrawnNode = CodeNode | OmittedNode;

export interface CodeNode {
  readonly kind: 'code';
  readonly id: string;
  readonly column: number;
  readonly name: string;
  /** Its type, or else its file. */
  readonly owner: string;
  /** The qualified name. */
  readonly title: string;
  /** Its lines, how many are read, and why it is on the route. */
  readonly details: readonly string[];
  readonly state: StopState;
  readonly tally: Tally;
  readonly canCentre: boolean;
  /** Its number on the route. */
  readonly stop?: number;
  /** How many of its neighbours, further from the centre, are not drawn. */
  readonly omitted?: number;
}

/** Stands for the centre's neighbours that there was no room for. */
export interface OmittedNode {
  readonly kind: 'omitted';
  readonly id: string;
  readonly column: number;
  readonly title: string;
  readonly side: Side;
}
