import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

export interface StateFolder {
  /** Holds the copy of the sample, each editor's profile, and code-server's address. */
  readonly folder: string;
  /** The one that a fresh start has left behind. */
  readonly previous?: string;
}

/**
 * The `start-N` with the highest number, or the next one. A fresh start so deletes nothing, and its sample
 * has a path for which neither the editor nor Peruse's backup remembers anything.
 */
export function openStateFolder(data: string, { fresh }: { fresh: boolean }): StateFolder {
  mkdirSync(data, { recursive: true });
  const latest = Math.max(
    0,
    ...readdirSync(data).map((name) => Number(/^start-(\d+)$/.exec(name)?.[1] ?? 0)),
  );
  const numbered = (number: number): string => join(data, `start-${number}`);
  const isNew = fresh || latest === 0;
  const folder = numbered(isNew ? latest + 1 : latest);
  // It holds a password, and whatever the editor stores.
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return isNew && latest > 0 ? { folder, previous: numbered(latest) } : { folder };
}
