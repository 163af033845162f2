import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { ProjectFolder } from '../../../study/ports/project-folder';

/** The two ends of a copy. */
export interface Places {
  readonly project: ProjectFolder;
  /** The folder of one journal's backup. */
  readonly backup: string;
}

/** Where a backup keeps the copies of one folder's notes. Two worktrees or clones never overwrite each other's. */
export function copiesOf(backup: string, notesFolder: string): string {
  return join(backup, 'notes', createHash('sha256').update(notesFolder).digest('hex').slice(0, 8));
}

/** Where it keeps the notes that have vanished, so that a new note of the same name does not overwrite one. */
export function vanishedNotesIn(backup: string): string {
  return join(backup, 'notes', 'vanished');
}
