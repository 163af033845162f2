import type { Tally } from '../reading/tally';

export type StopState = 'unread' | 'begun' | 'changed' | 'read' | 'explained' | 'gone';

/** Each state's codicon and theme colour, which are those of the Reading view. */
export const STOP_ICONS: Record<StopState, readonly [string, string]> = {
  unread: ['circle-large-outline', 'descriptionForeground'],
  begun: ['color-mode', 'peruse.read'],
  changed: ['diff-modified', 'peruse.changed'],
  read: ['circle-large-filled', 'peruse.read'],
  explained: ['pass-filled', 'peruse.solid'],
  gone: ['circle-slash', 'descriptionForeground'],
};

/**
 * A read stop is explained by an answer rated ✅, unless a weaker one stands on other lines. `hasChanged` is since the
 * route was made, and counts only until the stop is begun: from then on its lines tell.
 */
export function stateOfStop(
  tally: Tally,
  unreadLines: number,
  { hasChanged, hasWeakAnswer }: { hasChanged?: boolean; hasWeakAnswer: boolean },
): Exclude<StopState, 'gone'> {
  if (unreadLines === 0) return tally.explained > 0 && !hasWeakAnswer ? 'explained' : 'read';
  if (tally.changed > 0 || (hasChanged && tally.read === 0)) return 'changed';
  return tally.read > 0 ? 'begun' : 'unread';
}

/** How many stops are read, and how many explained, of those whose code is there. */
export interface StopCounts {
  readonly stops: number;
  readonly read: number;
  readonly explained: number;
}

export function countStops(stops: readonly { readonly state: StopState }[]): StopCounts {
  const count = (...states: StopState[]): number =>
    stops.filter(({ state }) => states.includes(state)).length;
  return {
    stops: stops.length - count('gone'),
    read: count('read', 'explained'),
    explained: count('explained'),
  };
}
