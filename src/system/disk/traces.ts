import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { DATA_FOLDER } from '../../core/files/paths';
import { isTaken, readPlain } from './plain-files';

/** In the folder of each backup. */
export const BACKUP_DESCRIPTION = 'backup.json';
const MAX_DESCRIPTION_BYTES = 1024 * 1024;

/** Whether the folder has a journal, or a backup in `storage` names it. It parses nothing, and errs towards yes. */
export function hasBeenStudied(root: string, storage: string): boolean {
  try {
    if (isTaken(join(root, DATA_FOLDER))) return true;
    return (isTaken(storage) ? readdirSync(storage) : []).some((id) =>
      readPlain(join(storage, id, BACKUP_DESCRIPTION), MAX_DESCRIPTION_BYTES)?.includes(JSON.stringify(root)),
    );
  } catch {
    return true;
  }
}
