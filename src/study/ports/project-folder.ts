/** Where a journal's paths are on disk. */
export interface ProjectFolder {
  /** The real path of the folder that paths are relative to. */
  readonly root: string;
  /** The folder whose `.peruse` holds the study: the root or, for a linked worktree, its like in the main one. */
  readonly home: string;
  /** The root or the home, whichever the path is relative to. */
  baseOf(path: string): string;
  /** The journal's path for a file, or undefined if it is outside the project. */
  pathOf(file: string): string | undefined;
}
