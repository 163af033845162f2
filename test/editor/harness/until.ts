import { setTimeout as sleep } from 'node:timers/promises';

type Truthy<T> = Exclude<T, false | 0 | '' | null | undefined>;

/** Waits until `condition` gives something truthy, and returns that. Throwing counts as "not yet". */
export async function until<T>(condition: () => T | PromiseLike<T>, timeoutMs = 45_000): Promise<Truthy<T>> {
  const deadline = performance.now() + timeoutMs;
  let last: unknown;
  do {
    try {
      const value = await condition();
      if (value) return value as Truthy<T>;
      last = value;
    } catch (error) {
      last = error;
    }
    await sleep(25);
  } while (performance.now() < deadline);
  throw new Error(`Waited ${timeoutMs} ms for ${String(condition)}\nIt last gave: ${String(last)}`);
}

/** Waits until the assertions in `check` pass. A time-out shows the last failure. */
export async function eventually(check: () => unknown, timeoutMs?: number): Promise<void> {
  await until(async () => {
    await check();
    return true;
  }, timeoutMs);
}
