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

/** Milliseconds that a typical run takes. */
export async function medianTime(work: Work, repeats?: Repeats): Promise<number> {
  return median(await times(work, repeats));
}

/** Median milliseconds of two jobs run in turns, so that a change in the machine's load hits both. */
export async function medianTimesInTurns(
  first: Work,
  second: Work,
  { warmUp = 2, runs = 9 }: Repeats = {},
): Promise<[number, number]> {
  const pairs: [number, number][] = [];
  for (let run = 0; run < warmUp + runs; run++) pairs.push([await timeOnce(first), await timeOnce(second)]);
  const timed = pairs.slice(warmUp);
  return [median(timed.map(([time]) => time)), median(timed.map(([, time]) => time))];
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const low = sorted[Math.floor((sorted.length - 1) / 2)];
  const high = sorted[Math.floor(sorted.length / 2)];
  if (low === undefined || high === undefined) throw new RangeError('A median needs at least one value.');
  return (low + high) / 2;
}

async function times(work: Work, { warmUp = 2, runs = 9 }: Repeats = {}): Promise<number[]> {
  const all: number[] = [];
  for (let run = 0; run < warmUp + runs; run++) all.push(await timeOnce(work));
  return all.slice(warmUp);
}
