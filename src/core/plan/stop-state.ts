import type { Tally } from '../reading/tally';

export type StopState = 'unread' | 'begun' | 'changed' | 'read' | 'explained' | 'gone';

/** Each state's codicon and theme colour, in the Route view, the Reading view and the map. */
export const STOP_ICONS: Record<StopState, readonly [string, string]> = {
  unread: ['circle-large-outline', 'descriptionForeground'],
  begun: ['color-mode', 'peruse.read'],
  changed: ['diff-modified', 'peruse.changed'],
  read: ['circle-large-filled', 'peruse.read'],
  explained: ['pass-filled', 'peruse.solid'],
  gone: ['circle-slash', 'descriptionForeground'],
};

/**
 * The state of a stop, a function or a file. Once read, it is explained by an answer rated ✅, unless a weaker one
 * stands on other lines. It is changed only where lines that were read have changed.
 */
export function stateOfStop(
  tally: Tally,
  unreadLines: number,
  { hasWeakAnswer }: { hasWeakAnswer: boolean },
): Exclude<StopState, 'gone'> {
  if (unreadLines === 0) return tally.explained > 0 && !hasWeakAnswer ? 'explained' : 'read';
  if (tally.changed > 0) return 'changed';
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
