import type { JournalEvent } from './events';
import { anchor } from './fields';
import type { EventLog } from './log';

export interface NamedSnapshot {
  readonly snapshot: string;
  readonly path: string;
}

/** The snapshots that standing events rest on, each with a path that it was taken from. */
export function snapshotsInUse(log: EventLog): Map<string, string> {
  const named = log.standing(...log.types).flatMap(snapshotNamedBy);
  return new Map(named.map(({ snapshot, path }) => [snapshot, path]));
}

export function snapshotNamedBy(event: JournalEvent): NamedSnapshot[] {
  if (event.type === 'read') return [event];
  // A field that this type does not have is kept, but was never checked.
  const named = 'anchor' in event && event.anchor && anchor.safeParse(event.anchor).data;
  return named ? [named] : [];
}
