import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { DATA_FOLDER } from '../../core/files/paths';
import type { ProjectFolder } from '../../study/ports/project-folder';
import { isTaken, readPlain } from './plain-files';
import { linkedRootsOf } from './project-folder';

/** In the folder of each backup. */
export const BACKUP_DESCRIPTION = 'backup.json';
const MAX_DESCRIPTION_BYTES = 1024 * 1024;

/** Whether the folder has a journal, or a backup in `storage` names it. It parses nothing, and errs towards yes. */
export function hasBeenStudied(project: ProjectFolder, storage: string): boolean {
  try {
    if (
      [project.home, project.root, ...linkedRootsOf(project)].some((folder) =>
        isTaken(join(folder, DATA_FOLDER)),
      )
    )
      return true;
    return (isTaken(storage) ? readdirSync(storage) : []).some((id) =>
      readPlain(join(storage, id, BACKUP_DESCRIPTION), MAX_DESCRIPTION_BYTES)?.includes(
        JSON.stringify(project.home),
      ),
    );
  } catch {
    return true;
  }
}
