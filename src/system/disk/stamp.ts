import type { Stamp } from '../../study/ports/location-cache';
import { plainStats } from './plain-files';

/** FAT counts time in steps this long, so two writes within one can leave the same times. */
const COARSEST_TICK_MS = 2000;

/** `since` is when this process may first have read the file. What it holds of a later write may be out of date. */
export function stampOf(file: string, since = performance.timeOrigin): Stamp | undefined {
  const stats = plainStats(file);
  if (!stats) return undefined;
  const { size, ino, mtimeMs, ctimeMs } = stats;
  const writtenAt = Math.max(mtimeMs, ctimeMs);
  return {
    writtenAt,
    id: writtenAt < since - COARSEST_TICK_MS ? `${size} ${ino} ${mtimeMs} ${ctimeMs}` : undefined,
  };
}
