import { snapshotsInUse, type SnapshotReference } from '../core/journal/snapshot-references';
import { deckFold } from '../core/review/cards-from-events';
import type { Snapshots } from './files/snapshots';
import type { Damage, Journal } from './journal';

export interface Diagnosis {
  readonly events: number;
  readonly snapshots: number;
  readonly damage: readonly Damage[];
  /** The snapshots that are absent, or whose text does not match their hash. */
  readonly missingSnapshots: readonly SnapshotReference[];
  /** The ids of cards that have ratings, but whose own event is lost or has yet to arrive. */
  readonly missingCards: readonly string[];
  readonly hasNewerEvents: boolean;
}

/** Finds what is wrong with a journal. It repairs nothing, so it can lose nothing. */
export class Doctor {
  constructor(
    private readonly journal: Journal,
    private readonly snapshots: Snapshots,
  ) {}

  async examine(onProgress?: (done: number, total: number) => void): Promise<Diagnosis> {
    const { log, damage, hasNewerEvents } = this.journal;
    const paths = snapshotsInUse(log);
    const missingSnapshots: SnapshotReference[] = [];
    for (const [index, [snapshot, path]] of [...paths].entries()) {
      onProgress?.(index, paths.size);
      if (!(await this.snapshots.source(path, snapshot))) missingSnapshots.push({ snapshot, path });
    }
    const rated = new Set(log.active('attempt').map(({ card }) => card));
    const missingCards = [...rated].filter((id) => !log.state(deckFold).get(id));
    return {
      events: log.size,
      snapshots: paths.size,
      damage,
      missingSnapshots,
      missingCards,
      hasNewerEvents,
    };
  }
}
