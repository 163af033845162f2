import { isWithin } from '../../../core/files/paths';
import type { FileVersion, PastSearch, StoredSearches } from '../../ports/location-cache';

const UNREADABLE = 'unreadable';

/** Which searches were made among the files of one extension, and which files have changed since each. */
export class SearchRecord {
  readonly searches: Map<string, PastSearch>;
  private readonly files: Map<string, FileVersion>;
  private latest: number;

  constructor(stored?: StoredSearches) {
    this.searches = new Map(stored?.searches);
    this.files = new Map(stored?.files);
    this.latest = stored?.step ?? 0;
  }

  get step(): number {
    return this.latest;
  }

  get stored(): StoredSearches {
    return { step: this.latest, files: [...this.files], searches: [...this.searches] };
  }

  /**
   * Notes the file's current version, and reads it only if its stamp cannot tell. Returns whether the record changed.
   */
  async update(
    path: string,
    stamp: string | undefined,
    hashOf: () => Promise<string | undefined>,
  ): Promise<boolean> {
    const known = this.files.get(path);
    if (stamp !== undefined && stamp === known?.stamp) return false;
    const hash = stamp === undefined || known?.hash ? ((await hashOf()) ?? UNREADABLE) : undefined;
    // The file was edited while it was being read.
    if (this.files.get(path) !== known) return true;
    const step = known?.hash && known.hash === hash ? known.step : ++this.latest;
    const version = stamp === undefined || hash === UNREADABLE ? { step, hash } : { step, stamp };
    this.files.set(path, version);
    return step !== known?.step || version.stamp !== undefined;
  }

  /** Drops the file's stamp, because it may become readable without a change to that. */
  setUnreadable(path: string): void {
    const known = this.files.get(path);
    if (known?.stamp) this.files.set(path, { step: known.step, hash: UNREADABLE });
  }

  /** Marks a file, or all files of a folder, as changed. */
  markChanged(path: string): void {
    const paths = this.files.has(path)
      ? [path]
      : [...this.files.keys()].filter((file) => isWithin(path, file));
    for (const file of paths) this.files.set(file, { step: ++this.latest });
  }

  /** Returns whether any file was dropped. */
  keepOnly(paths: ReadonlySet<string>): boolean {
    const before = this.files.size;
    for (const path of this.files.keys()) if (!paths.has(path)) this.files.delete(path);
    return this.files.size < before;
  }

  hasChanged(path: string, since: PastSearch): boolean {
    return (this.files.get(path)?.step ?? Infinity) > since.step;
  }
}
