import { LRUCache } from 'lru-cache';
import type { LineDelta, Splice } from '../../core/text/delta';
import type { StoredSnapshot } from '../ports/stores';

const CACHED_CHARACTERS = 12_000_000;
/** What an object and a reference to one take, counted as characters. */
const [OBJECT, REFERENCE] = [64, 4];

/**
 * The snapshots that were last used. One version's delta is nearly that of the version before, so they share their
 * splices. Without that, a few weeks' versions of one file would not fit, and each edit would load them all again.
 */
export class SnapshotCache {
  private readonly snapshots = new LRUCache<string, StoredSnapshot>({ maxSize: CACHED_CHARACTERS });
  private readonly latestOn = new LRUCache<string, LineDelta>({ max: 16 });

  get(hash: string): StoredSnapshot | undefined {
    return this.snapshots.get(hash);
  }

  /** Gives the snapshot as it is kept. */
  set(hash: string, stored: StoredSnapshot): StoredSnapshot {
    if ('text' in stored) {
      this.snapshots.set(hash, stored, { size: OBJECT + stored.text.length });
      return stored;
    }
    const latest = this.latestOn.get(stored.base) ?? [];
    let [at, size] = [0, OBJECT];
    const delta = stored.delta.map((splice) => {
      while ((latest[at]?.after ?? Infinity) < splice.after) at++;
      const twin = latest[at];
      size += REFERENCE;
      if (twin && isSame(twin, splice)) return twin;
      // A copy, because a line that was cut from a text keeps all of that text in memory.
      const json = JSON.stringify(splice);
      size += OBJECT + json.length;
      return JSON.parse(json) as Splice;
    });
    const kept = { ...stored, delta };
    this.latestOn.set(stored.base, delta);
    this.snapshots.set(hash, kept, { size });
    return kept;
  }
}

function isSame(a: Splice, b: Splice): boolean {
  return (
    a.after === b.after &&
    a.remove === b.remove &&
    a.insert.length === b.insert.length &&
    a.insert.every((line, at) => line === b.insert[at])
  );
}
