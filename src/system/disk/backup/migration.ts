import { rm, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import { writeIfAbsent } from '../data-folder';
import { writing } from '../failures';
import { MAX_JOURNAL_BYTES } from '../journal-store';
import { addEvents, addFiles, eventFoldersIn } from '../merging';
import { plainFoldersIn, readPlain } from '../plain-files';
import { readDescription, writeDescription } from './description';
import { vanishedNotesIn } from './places';

/** Moves the backups that were kept in the extension's own storage. Each goes only once its copy has been read back. */
export async function moveBackups(from: string, storage: string): Promise<void> {
  for (const id of await plainFoldersIn(from)) {
    const [old, backup] = [join(from, id), join(storage, id)];
    await writing(backup, async () => {
      const [known, earlier] = [readDescription(storage, id), readDescription(from, id)];
      const paths = [...new Set([...(known?.paths ?? []), ...(earlier?.paths ?? [])])];
      await writeDescription(storage, { ...UNDESCRIBED, ...earlier, ...known, id, paths });
      await addEvents(eventFoldersIn(old), eventFoldersIn(backup));
      // Nothing says which folder these notes came from. Each is dropped once a saved note holds its text.
      await addFiles(join(old, 'notes'), vanishedNotesIn(backup));
      const choice = readPlain(join(old, 'sharing.json'), MAX_JOURNAL_BYTES);
      if (choice) await writeIfAbsent(join(backup, 'sharing.json'), choice);
      await rm(old, { recursive: true, force: true });
    });
  }
  await rmdir(from).catch(() => undefined);
}

/** For a backup whose description is damaged. It can still be picked by hand. */
const UNDESCRIBED = { savedAt: '1970-01-01T00:00:00Z', settled: [], isSuperseded: false };
