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
