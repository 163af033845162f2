/** Distinct lines in each state, over all the lines of a function, a file or a folder. */
export interface Tally {
  readonly lines: number;
  readonly read: number;
  readonly changed: number;
  readonly explained: number;
}

export function isStarted({ read, changed, explained }: Tally): boolean {
  return read + changed + explained > 0;
}

export type ReadingState = 'unread' | 'partlyRead' | 'read' | 'explained' | 'changed';

/** One word for all the lines. They count as explained once they are all read, and some are explained. */
export function stateOf(tally: Tally): ReadingState {
  if (tally.changed > 0) return 'changed';
  if (!isStarted(tally)) return 'unread';
  if (tally.read < tally.lines) return 'partlyRead';
  return tally.explained > 0 ? 'explained' : 'read';
}

/** The codicon of each state, in the side bar and on the map. */
export const STATE_ICONS: Readonly<Record<ReadingState, string>> = {
  unread: 'circle-large-outline',
  partlyRead: 'color-mode',
  read: 'circle-large-filled',
  explained: 'pass-filled',
  changed: 'diff-modified',
};

export function sumTallies(tallies: Iterable<Tally>): Tally {
  const sum = { lines: 0, read: 0, changed: 0, explained: 0 };
  for (const tally of tallies) {
    sum.lines += tally.lines;
    sum.read += tally.read;
    sum.changed += tally.changed;
    sum.explained += tally.explained;
  }
  return sum;
}

/** Formats a share as `36.4%`. It is never rounded up to 100%. */
export function formatPercent(part: number, whole: number): string {
  if (whole > 0 && part >= whole) return '100%';
  const tenths = whole === 0 ? 0 : Math.min(999, Math.round((part * 1000) / whole));
  return `${(tenths / 10).toFixed(1)}%`;
}

/** Formats a share as `1198/3289 (36.4%)`. */
export function formatShare(part: number, whole: number): string {
  return `${part}/${whole} (${formatPercent(part, whole)})`;
}
