/** The files below the journal's root, as the reader sees them now. */
export interface WorkingTree {
  kindOf(path: string): Promise<'file' | 'folder' | undefined>;
  /** Normalized text, or undefined if there is no such file. Refuses a binary or an oversized one. */
  read(path: string): Promise<string | undefined>;
  /** The files in the folder and below it, sorted, without ignored, lock and generated ones. */
  list(folder: string, signal?: AbortSignal): Promise<string[]>;
}
