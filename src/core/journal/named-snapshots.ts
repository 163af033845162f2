import type { Draft } from './events';
import type { EventLog } from './log';

/** The types of event that can name a snapshot. */
export const NAMING_EVENTS = ['read', 'card', 'attempt', 'attach', 'link', 'doubt', 'trace', 'plan'] as const;

export interface NamedSnapshot {
  readonly snapshot: string;
  readonly path: string;
}

/** The snapshots that standing events rest on, each with a path that it was taken from. */
export function snapshotsInUse(log: EventLog): Map<string, string> {
  const named = log.standing(...log.types).flatMap(snapshotNamedBy);
  return new Map(named.map(({ snapshot, path }) => [snapshot, path]));
}

export function snapshotNamedBy(event: Draft): NamedSnapshot[] {
  if (event.type === 'read') return [event];
  return 'anchor' in event && event.anchor ? [event.anchor] : [];
}
