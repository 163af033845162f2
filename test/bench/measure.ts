/**
 * One figure that `npm run bench` prints and judges. A benchmark is a `*.bench.ts` file whose default
 * export is `async (): Promise<Measurement[]>`. Lower is always better.
 */
export interface Measurement {
  name: string;
  value: number;
  /** The unit of `value`, of an absolute limit and of the baseline: `ms`, `MB`, `bytes`. */
  unit: string;
  /** Left out for a figure that is only reported. */
  limit?: Limit;
}

/** Prefer a ratio to a baseline measured in the same run: it holds on a slow or busy machine too. */
export type Limit = { atMost: number } | { times: number; baseline: { name: string; value: number } };

export type Verdict = 'holds' | 'misses' | 'reported';

export function verdictOf({ value, limit }: Measurement): Verdict {
  if (!limit) return 'reported';
  return value <= ('atMost' in limit ? limit.atMost : limit.times * limit.baseline.value)
    ? 'holds'
    : 'misses';
}

export interface Repeats {
  /** Untimed runs that let caches and the compiler settle. */
  warmUp?: number;
  runs?: number;
}

/** Work to time. A returned promise is awaited. */
type Work = () => unknown;

/** Milliseconds that one run takes, with no warm-up. */
export async function timeOnce(work: Work): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median milliseconds of each job. They run in turns, so that a change in the machine's load hits all. */
export async function medianTimes(
  jobs: readonly Work[],
  { warmUp = 1, runs = 7 }: Repeats = {},
): Promise<number[]> {
  const times = jobs.map((): number[] => []);
  for (let run = 0; run < warmUp + runs; run++)
    for (const [index, job] of jobs.entries()) times[index]?.push(await timeOnce(job));
  return times.map((each) => median(each.slice(warmUp)));
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const low = sorted[Math.floor((sorted.length - 1) / 2)];
  const high = sorted[Math.floor(sorted.length / 2)];
  if (low === undefined || high === undefined) throw new RangeError('A median needs at least one value.');
  return (low + high) / 2;
}
