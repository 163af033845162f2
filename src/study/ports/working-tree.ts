import type { Stamp } from './location-cache';

/** The files below the journal's root, as the reader sees them now. */
export interface WorkingTree {
  kindOf(path: string): Promise<'file' | 'folder' | undefined>;
  /** Undefined unless the text is that of a file on disk. */
  stampOf(path: string): Stamp | undefined;
  isUnsaved(path: string): boolean;
  /** A saved file's bytes, or an unsaved one's text. Undefined if there is no such file. Refuses an oversized one. */
  read(path: string): Promise<Uint8Array | string | undefined>;
  /** `path` as a link in the file `from` must spell it. The two differ only in a linked worktree, whose study is elsewhere. */
  seenFrom(from: string, path: string): string;
  /** The files in the folder and below it, sorted, without ignored, lock and generated ones. */
  list(folder: string, signal?: AbortSignal): Promise<string[]>;
}
