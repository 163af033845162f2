import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { ProjectFolder } from '../../study/ports/project-folder';
import { isFolder, readPlain } from './plain-files';
import { findProject } from './project-folder';

/** In the folder of each backup. */
export const BACKUP_DESCRIPTION = 'backup.json';
const MAX_DESCRIPTION_BYTES = 1024 * 1024;

/** A subfolder whose study has been cleaned away is still a project of its own, so it is restored where it was. */
export function findStudiedProject(folder: string, storage: string): ProjectFolder {
  return findProject(folder, (home) => {
    try {
      return isBackedUp(home, storage);
    } catch {
      return false;
    }
  });
}

/** It parses nothing. */
export function isBackedUp(home: string, storage: string): boolean {
  return (isFolder(storage) ? readdirSync(storage) : []).some((id) =>
    readPlain(join(storage, id, BACKUP_DESCRIPTION), MAX_DESCRIPTION_BYTES)?.includes(JSON.stringify(home)),
  );
}
