/** When to suggest stopping. 0 turns a limit off. */
export interface StopLimits {
  readonly segments: number;
  readonly minutes: number;
}

export const DEFAULT_STOP_LIMITS: StopLimits = { segments: 2, minutes: 120 };

/** A segment can be read in a minute, so their number says little until this much time has gone in. */
const LEAST_MINUTES_FOR_SEGMENTS = 20;

/** The limit that today's work has reached, if any. */
export function limitReached(done: StopLimits, limits: StopLimits): keyof StopLimits | undefined {
  const isReached = (name: keyof StopLimits): boolean => limits[name] > 0 && done[name] >= limits[name];
  if (isReached('segments') && done.minutes >= LEAST_MINUTES_FOR_SEGMENTS) return 'segments';
  return isReached('minutes') ? 'minutes' : undefined;
}
