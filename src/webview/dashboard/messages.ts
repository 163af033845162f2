// What the editor and the dashboard say to each other. Every string arrives in the reader's language.

/** There is no board while nothing is tracked. */
export type ToDashboard = { readonly root: string; readonly board?: Board };

export type FromDashboard =
  | { readonly type: 'run'; readonly command: DashboardCommand }
  | { readonly type: 'open'; readonly path: string; readonly start: number; readonly end: number }
  | { readonly type: 'showMore'; readonly group: string };

/** What the page keeps through being hidden, and through a restart. */
export interface PageState {
  readonly root?: string;
  readonly scroll?: number;
}

export const DASHBOARD_COMMANDS = ['newRoute', 'whatNext', 'review', 'setGoal', 'openReport'] as const;
export type DashboardCommand = (typeof DASHBOARD_COMMANDS)[number];

export interface Action {
  readonly label: string;
  readonly command: DashboardCommand;
}

export interface Board {
  readonly title: string;
  readonly subtitle: string;
  readonly tiles: readonly Tile[];
  readonly map: readonly MapGroup[];
  readonly charts: readonly Chart[];
}

export interface Tile {
  readonly label: string;
  readonly value: string;
  readonly gain?: string;
  readonly detail: string;
  readonly action?: Action;
}

export type LineState = 'unread' | 'read' | 'changed' | 'explained';

/** A tracked folder, or the files that are tracked on their own. */
export interface MapGroup {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  readonly files: readonly MapFile[];
  /** The label of the button that shows more files. */
  readonly more?: string;
}

export interface MapFile {
  readonly path: string;
  readonly name: string;
  readonly lines: number;
  readonly share: string;
  readonly summary: string;
  /** In order, and together all of the file's lines. */
  readonly runs: readonly Run[];
}

/** Lines in one state and, where the file has functions, in one function. */
export interface Run {
  readonly start: number;
  readonly end: number;
  readonly state: LineState;
  /** Its function, and its file and lines. */
  readonly place: string;
}

/** Each is also the class by which `drawing.css` styles it. */
export type Series = LineState | 'goal' | 'projected' | 'solid' | 'shallow' | 'missing' | 'due' | 'upcoming';

export interface Chart {
  readonly kind: 'lines' | 'bars';
  readonly title: string;
  /** What the chart says in a sentence or, if it has no points, what would fill it. */
  readonly summary: string;
  readonly legend: readonly (readonly [Series, string])[];
  readonly points: readonly Point[];
  /** The index of the point that holds today. */
  readonly today: number;
}

export interface Point {
  readonly tick: string;
  /** All of the point, in words. */
  readonly label: string;
  /** Written over its bar. */
  readonly note?: string;
  readonly values: Readonly<Partial<Record<Series, number>>>;
}
