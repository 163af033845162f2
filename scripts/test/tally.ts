export interface Tally {
  passed: number;
  failed: number;
  skipped: number;
}

export const ONE_PASS: Tally = { passed: 1, failed: 0, skipped: 0 };
export const ONE_FAILURE: Tally = { passed: 0, failed: 1, skipped: 0 };

export function sum(tallies: Tally[]): Tally {
  const total = (key: keyof Tally): number => tallies.reduce((count, tally) => count + tally[key], 0);
  return { passed: total('passed'), failed: total('failed'), skipped: total('skipped') };
}

/** A runner can fail with no failing test, say on a file that does not load. So can one that ran nothing. */
export function judged(tally: Tally, runnerSucceeded: boolean): Tally {
  return tally.failed > 0 || (runnerSucceeded && tally.passed > 0) ? tally : { ...tally, failed: 1 };
}

export function describeTally({ passed, failed, skipped }: Tally): string {
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`;
}
