import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import type { CachedProjection, LocationCache, Projection } from '../ports/location-cache';
import type { Runtime } from '../ports/runtime';

/** About this many fit into the largest file that the store reads. */
const MAX_PROJECTIONS = 40_000;
/** A run that is killed loses at most this much finished work. */
const CHECKPOINT_MS = 1000;

/** Where cards and marks were found in the latest text of each file. It is saved, so that the next run need not parse. */
export class ProjectionCache {
  private loaded: LRUCache<string, CachedProjection> | undefined;
  private readonly queue = pLimit(1);
  private hasUnsaved = false;
  private nextCheckpoint: number | undefined;

  constructor(
    private readonly store: LocationCache,
    private readonly runtime: Runtime,
  ) {}

  /** Undefined unless it was worked out for the text with this hash. */
  get(key: string, hash: string): Projection | undefined {
    const known = this.entries().get(key);
    return known?.hash === hash ? known.projection : undefined;
  }

  set(key: string, hash: string, projection: Projection): void {
    this.entries().set(key, { hash, projection });
    this.hasUnsaved = true;
  }

  save(): Promise<void> {
    return this.queue(async () => {
      if (!this.hasUnsaved) return;
      this.hasUnsaved = false;
      await this.store.save(new Map([...this.entries()].reverse()));
    });
  }

  /** Long work calls this between its steps, and is saved now and then. */
  async checkpoint(): Promise<void> {
    const now = this.runtime.now().epochMs;
    this.nextCheckpoint ??= now + CHECKPOINT_MS;
    if (now < this.nextCheckpoint) return;
    this.nextCheckpoint = now + CHECKPOINT_MS;
    await this.save();
  }

  private entries(): LRUCache<string, CachedProjection> {
    if (!this.loaded) {
      const stored = this.store.load();
      this.loaded = new LRUCache({ maxSize: MAX_PROJECTIONS, sizeCalculation: () => 1 });
      for (const [key, entry] of stored) this.loaded.set(key, entry);
    }
    return this.loaded;
  }
}
