/** When to suggest stopping. 0 turns a limit off. */
export interface StopLimits {
  readonly segments: number;
  readonly minutes: number;
}

export const DEFAULT_STOP_LIMITS: StopLimits = { segments: 2, minutes: 120 };

/** The limit that today's work has reached, if any. */
export function limitReached(done: StopLimits, limits: StopLimits): keyof StopLimits | undefined {
  return (['segments', 'minutes'] as const).find((name) => limits[name] > 0 && done[name] >= limits[name]);
}
