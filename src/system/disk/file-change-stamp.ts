import type { Stamp } from '../../study/ports/location-cache';
import { regularFileStats } from './regular-files';

/** FAT counts time in steps this long, so two writes within one can leave the same times. */
const COARSEST_TICK_MS = 2000;

/**
 * What tells whether the file has changed, without reading it. A file that was written after `since` gets no id,
 * because this process may hold an earlier text of it.
 */
export function stampOf(file: string, since = performance.timeOrigin): Stamp | undefined {
  const stats = regularFileStats(file);
  if (!stats) return undefined;
  const { size, ino, mtimeMs, ctimeMs } = stats;
  const writtenAt = Math.max(mtimeMs, ctimeMs);
  return {
    writtenAt,
    id: writtenAt < since - COARSEST_TICK_MS ? `${size} ${ino} ${mtimeMs} ${ctimeMs}` : undefined,
  };
}
