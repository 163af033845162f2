import pLimit from 'p-limit';
import type { Source } from '../../core/text/source';
import type { LocationCache, Projection } from '../ports/location-cache';
import type { Runtime } from '../ports/runtime';

/** Those of other branches, or of files and cards that this run did not ask about. */
const SPARE = 2000;
/** A run that is killed loses at most this much finished work. */
const CHECKPOINT_MS = 1000;

type Text = Pick<Source, 'path' | 'hash'>;

/** Where cards and marks were found in the latest text of each file, by this run or an earlier one. */
export class ProjectionCache {
  private readonly byFile = new Map<string, { hash: string; found: Map<string, Projection> }>();
  private stored: Promise<ReadonlyMap<string, Projection>> | undefined;
  private readonly queue = pLimit(1);
  private hasUnsaved = false;
  private nextCheckpoint: number | undefined;

  constructor(
    private readonly cache: LocationCache,
    private readonly runtime: Runtime,
  ) {}

  async get(what: string, onto: Text): Promise<Projection | undefined> {
    const stored = await (this.stored ??= this.cache.load());
    const [found, key] = [this.foundIn(onto), keyOf(what, onto)];
    const projection = found.get(key) ?? stored.get(key);
    if (projection) found.set(key, projection);
    return projection;
  }

  set(what: string, onto: Text, projection: Projection): void {
    this.foundIn(onto).set(keyOf(what, onto), projection);
    this.hasUnsaved = true;
  }

  save(): Promise<void> {
    return this.queue(async () => {
      if (!this.hasUnsaved) return;
      this.hasUnsaved = false;
      const latest = new Map([...this.byFile.values()].flatMap(({ found }) => [...found]));
      const earlier = [...((await this.stored) ?? [])].filter(([key]) => !latest.has(key));
      await this.cache.save(new Map([...latest, ...earlier.slice(0, SPARE)]));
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

  private foundIn({ path, hash }: Text): Map<string, Projection> {
    let file = this.byFile.get(path);
    if (file?.hash !== hash) this.byFile.set(path, (file = { hash, found: new Map() }));
    return file.found;
  }
}

function keyOf(what: string, { hash, path }: Text): string {
  return `${what} ${hash} ${path}`;
}
