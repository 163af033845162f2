import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { ProjectFolder } from '../../../study/ports/project-folder';

/** A project, and where its backup is. */
export interface BackupLocations {
  readonly project: ProjectFolder;
  /** The folder of one journal's backup. */
  readonly backup: string;
}

/** Where a backup keeps the copies of one folder's notes. Two worktrees or clones never overwrite each other's. */
export function noteCopiesFolder(backup: string, notesFolder: string): string {
  return join(backup, 'notes', createHash('sha256').update(notesFolder).digest('hex').slice(0, 8));
}

/** Where a backup keeps the notes that were deleted, so that a new note of the same name does not overwrite one. */
export function deletedNotesFolder(backup: string): string {
  return join(backup, 'notes', 'vanished');
}
