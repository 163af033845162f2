// What the editor and the dashboard say to each other. Every string arrives in the reader's language.

export type ToDashboard = { readonly type: 'show'; readonly root: string; readonly view: DashboardView };

export type FromDashboard =
  | { readonly type: 'ready' }
  | { readonly type: 'run'; readonly command: DashboardCommand }
  | { readonly type: 'open'; readonly path: string; readonly start: number; readonly end: number }
  | { readonly type: 'showMore'; readonly group: string };

/** What the page keeps through being hidden, and through a restart. */
export interface PageState {
  readonly root?: string;
  readonly scroll?: number;
}

export const DASHBOARD_COMMANDS = ['trackFolder', 'whatNext', 'review', 'setGoal', 'weeklyReport'] as const;
export type DashboardCommand = (typeof DASHBOARD_COMMANDS)[number];

export interface Action {
  readonly label: string;
  readonly command: DashboardCommand;
}

export type DashboardView = Welcome | Board;

export interface Welcome {
  readonly kind: 'welcome';
  readonly title: string;
  readonly text: string;
  readonly steps: readonly { readonly state: LineState; readonly name: string; readonly text: string }[];
  readonly action: Action;
}

export interface Board {
  readonly kind: 'board';
  readonly title: string;
  readonly subtitle: string;
  /** The first is the main one. */
  readonly actions: readonly Action[];
  readonly tiles: readonly Tile[];
  readonly map: LineMap;
  readonly timeline: Chart<TimelineSeries>;
  readonly ratings: Chart<RatingSeries>;
  readonly reviews: Chart<ReviewSeries>;
}

export interface Tile {
  readonly label: string;
  readonly value: string;
  readonly gain?: string;
  readonly detail: string;
  readonly action?: Action;
}

export type LineState = 'unread' | 'read' | 'changed' | 'explained';

export interface LineMap {
  readonly title: string;
  readonly legend: Readonly<Record<LineState, string>>;
  readonly hint: string;
  readonly groups: readonly MapGroup[];
}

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
  readonly label: string;
}

export type TimelineSeries = 'read' | 'explained' | 'goal' | 'projected';
export type RatingSeries = 'solid' | 'shallow' | 'missing';
export type ReviewSeries = 'due' | 'upcoming';

export interface Chart<Series extends string> {
  readonly title: string;
  /** What the chart says in a sentence or, if it has no points, what would fill it. */
  readonly summary: string;
  readonly legend: readonly (readonly [Series, string])[];
  readonly points: readonly Point<Series>[];
  /** The index of the point that holds today. */
  readonly today: number;
}

export interface Point<Series extends string> {
  readonly tick: string;
  /** All of the point, in words. */
  readonly label: string;
  /** Written over its bar. */
  readonly note?: string;
  readonly values: Readonly<Partial<Record<Series, number>>>;
}
