import { LRUCache } from 'lru-cache';

export interface MemoOptions<Value> {
  /** The least recently used values are dropped when the sizes add up to more. */
  readonly maxSize: number;
  /** Each value counts as 1 without it. */
  readonly sizeOf?: (value: Value) => number;
  /** Whether a result is final. Without it, every result but `undefined` is. */
  readonly keep?: (value: Value) => boolean;
}

interface Entry<Value> {
  readonly version: unknown;
  readonly value: Promise<Value>;
}

/**
 * A bounded cache of derived values. Keys and versions name all that a value was derived from, so nothing needs to be
 * invalidated. Callers share work that is in progress, and work that fails is tried again by the next caller.
 */
export class Memo<Value> {
  private readonly entries: LRUCache<string, Entry<Value>>;

  constructor(private readonly options: MemoOptions<Value>) {
    this.entries = new LRUCache({ maxSize: options.maxSize });
  }

  get(key: string, compute: () => Promise<Value>): Promise<Value> {
    return this.latest(key, undefined, compute);
  }

  /** Keeps one version for each key, so that an edit of a file replaces what was derived from its last text. */
  latest(key: string, version: unknown, compute: () => Promise<Value>): Promise<Value> {
    const known = this.entries.get(key);
    return known && known.version === version ? known.value : this.add(key, { version, value: compute() });
  }

  set(key: string, value: Value): void {
    void this.add(key, { version: undefined, value: Promise.resolve(value) });
  }

  private add(key: string, entry: Entry<Value>): Promise<Value> {
    const { sizeOf = () => 1, keep = (value) => value !== undefined } = this.options;
    const takeOut = (): boolean => this.entries.peek(key) === entry && this.entries.delete(key);
    // The size is known only once the value is, so the entry is put in twice.
    this.entries.set(key, entry, { size: 1 });
    entry.value.then((value) => {
      if (takeOut() && keep(value)) this.entries.set(key, entry, { size: Math.max(1, sizeOf(value)) });
    }, takeOut);
    return entry.value;
  }
}
