import type { EventDraft } from './events';
import type { EventLog } from './log';

/** The types of event that can name a snapshot. */
export const SNAPSHOT_EVENTS = [
  'read',
  'card',
  'attempt',
  'attach',
  'link',
  'doubt',
  'investigate',
  'trace',
  'plan',
  'relay',
] as const;

export interface SnapshotReference {
  readonly snapshot: string;
  readonly path: string;
}

/** The snapshots that uncancelled events refer to, each with a path that it was taken from. */
export function snapshotsInUse(log: EventLog): Map<string, string> {
  const named = log.active(...SNAPSHOT_EVENTS).flatMap(snapshotReferencesOf);
  return new Map(named.map(({ snapshot, path }) => [snapshot, path]));
}

export function snapshotReferencesOf(event: EventDraft): SnapshotReference[] {
  if (event.type === 'read') return [event];
  if (event.type === 'investigate') return event.tried ? [event.tried.anchor] : [];
  const runs =
    event.type === 'attempt'
      ? [event.experiment, ...(event.otherExperiments ?? []), event.call]
      : event.type === 'relay'
        ? [event.experiment]
        : [];
  const tried = runs.flatMap((run) => run?.anchor ?? []);
  return 'anchor' in event && event.anchor ? [...tried, event.anchor] : tried;
}
