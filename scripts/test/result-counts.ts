export interface ResultCounts {
  passed: number;
  failed: number;
  skipped: number;
  /** What failed, for the summary: the runner's own words are far above it. */
  failures?: string[];
}

export const ONE_PASS: ResultCounts = { passed: 1, failed: 0, skipped: 0 };
export const ONE_FAILURE: ResultCounts = { passed: 0, failed: 1, skipped: 0 };

export function sum(results: ResultCounts[]): ResultCounts {
  const total = (key: 'passed' | 'failed' | 'skipped'): number =>
    results.reduce((count, counts) => count + counts[key], 0);
  return { passed: total('passed'), failed: total('failed'), skipped: total('skipped') };
}

/** A runner can fail with no failing test, say on a file that does not load. So can one that ran nothing. */
export function withRunnerFailure(counts: ResultCounts, runnerSucceeded: boolean): ResultCounts {
  return counts.failed > 0 || (runnerSucceeded && counts.passed > 0) ? counts : { ...counts, failed: 1 };
}

export function describeCounts({ passed, failed, skipped }: ResultCounts): string {
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`;
}
