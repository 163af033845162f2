import { readdirSync } from 'node:fs';
import { orUndefined } from '../../../core/or-undefined';
import type { ProjectFolder } from '../../../study/ports/project-folder';
import { readMetadata } from './backup-metadata';
import { findProject } from '../project-folder';

/** As `findProject`, but a subfolder whose study is only left in a backup is still a project, and is restored there. */
export function findStudiedProject(folder: string, storage: string): ProjectFolder {
  return findProject(folder, (home) => isBackedUp(home, storage));
}

/** Whether a backup in `storage` is of the study in `home`. */
export function isBackedUp(home: string, storage: string): boolean {
  const ids = orUndefined(() => readdirSync(storage)) ?? [];
  return ids.some((id) => readMetadata(storage, id)?.paths.includes(home));
}
