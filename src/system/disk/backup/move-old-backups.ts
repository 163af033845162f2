import { rm, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import { writeIfAbsent } from '../atomic-writes';
import { explainWriteErrors } from '../file-errors';
import { MAX_JOURNAL_BYTES } from '../journal-store';
import { copyEvents, copyFiles, eventFoldersIn } from '../copy-without-overwriting';
import { subfoldersIn, readRegularFile } from '../regular-files';
import { readMetadata, writeMetadata } from './backup-metadata';
import { deletedNotesFolder } from './backup-locations';

/** Moves the backups that were kept in the extension's own storage. Each goes only once its copy has been read back. */
export async function moveBackups(from: string, storage: string): Promise<void> {
  for (const id of await subfoldersIn(from)) {
    const [old, backup] = [join(from, id), join(storage, id)];
    await explainWriteErrors(backup, async () => {
      const [known, earlier] = [readMetadata(storage, id), readMetadata(from, id)];
      const paths = [...new Set([...(known?.paths ?? []), ...(earlier?.paths ?? [])])];
      await writeMetadata(storage, { ...DEFAULT_METADATA, ...earlier, ...known, id, paths });
      await copyEvents(eventFoldersIn(old), eventFoldersIn(backup));
      // Nothing says which folder these notes came from. Each is dropped once a saved note holds its text.
      await copyFiles(join(old, 'notes'), deletedNotesFolder(backup));
      const choice = readRegularFile(join(old, 'sharing.json'), MAX_JOURNAL_BYTES);
      if (choice) await writeIfAbsent(join(backup, 'sharing.json'), choice);
      await rm(old, { recursive: true, force: true });
    });
  }
  await rmdir(from).catch(() => undefined);
}

/** These stand in for damaged metadata, so that the backup can still be picked by hand. */
const DEFAULT_METADATA = { savedAt: '1970-01-01T00:00:00Z', settled: [], isSuperseded: false };
