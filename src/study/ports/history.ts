import type { Rename } from '../../core/files/aliases';
import type { CommitSize, LineCommit } from '../../core/history/origin';
import type { LineRange } from '../../core/text/range';

/** The repository's past. Whatever cannot be known, as without git or in a shallow clone, is undefined. */
export interface History {
  head(): Promise<string | undefined>;
  /** It stays the same when the repository is moved or cloned. */
  firstCommit(): Promise<string | undefined>;
  userName(): Promise<string | undefined>;
  /** The rule by which git would ignore such a file, as `.gitignore:3:.peruse`. */
  ruleIgnoring(path: string): Promise<string | undefined>;
  /** How the working tree differs from the commit. */
  changesSince(commit: string): Promise<TreeChanges | undefined>;
  bytesAt(commit: string, path: string): Promise<Uint8Array | undefined>;
  /** The files in the folder that are neither in the index nor ignored. */
  untrackedIn(folder: string): Promise<string[]>;
  /** The latest commits that touched the lines, which are counted in `commit`'s text. Newest first. */
  commitsOn(commit: string, path: string, range: LineRange, signal?: AbortSignal): Promise<LineCommit[]>;
  /** `path` is a `LineCommit`'s. */
  sizeOf(commit: string, path: string, signal?: AbortSignal): Promise<CommitSize | undefined>;
  /** `upstream` and `origin` first. Nothing is fetched. */
  remotes(): Promise<Remote[]>;
  /** The commit if the remote is known to have it, and otherwise its latest ancestor that the remote has. */
  lastPublished(commit: string, remote: string): Promise<string | undefined>;
}

export interface Remote {
  readonly name: string;
  /** As configured, which may be with credentials. */
  readonly url: string;
  /** Where the journal's root lies in the repository: empty, or a folder with a slash after it. */
  readonly prefix: string;
}

export interface TreeChanges {
  readonly renamed: readonly Rename[];
  /** Untracked files too. */
  readonly added: readonly string[];
  readonly modified: readonly string[];
}
