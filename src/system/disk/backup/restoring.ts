import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DATA_FOLDER, isWithin } from '../../../core/files/paths';
import { DEFAULT_SETTINGS } from '../../../core/journal/settings';
import { isNoteName } from '../../../core/notes/note-names';
import type { NotesFolders, RestoredNotes } from '../../../study/ports/backups';
import { makeFolder, writeIfAbsent } from '../data-folder';
import { isJournalFile, JOURNAL_FOLDER, MAX_JOURNAL_BYTES } from '../journal-store';
import { addEvents, addFile, eventFoldersIn, holds } from '../merging';
import { makeNotesFolder } from '../note-files';
import { plainFilesBelow, plainFilesIn, plainFoldersIn, plainStats, readPlain } from '../plain-files';
import { fileIn } from '../project-folder';
import { CHOICE_FILE } from '../shared-store';
import { SNAPSHOT_FOLDER } from '../snapshot-store';
import { copiesOf, type Places } from './places';

/** Whether the backup has a journal file that the project lacks, or a longer one. */
export async function hasMoreEvents({ project, backup }: Places): Promise<boolean> {
  const [copies, journal] = [join(backup, 'journal'), fileIn(project, JOURNAL_FOLDER)];
  return (await plainFilesIn(copies)).filter(isJournalFile).some((name) => {
    if ((plainStats(join(journal, name))?.size ?? 0) >= (plainStats(join(copies, name))?.size ?? 0))
      return false;
    const bytes = readPlain(join(copies, name), MAX_JOURNAL_BYTES);
    return !bytes || !holds(join(journal, name), bytes);
  });
}

export async function restoreJournal({ project, backup }: Places): Promise<void> {
  const journal = await makeFolder(project, JOURNAL_FOLDER);
  await addEvents(eventFoldersIn(backup), { journal, snapshots: fileIn(project, SNAPSHOT_FOLDER) });
}

export async function restoreChoice({ project, backup }: Places): Promise<void> {
  const choice = readPlain(join(backup, 'sharing.json'), MAX_JOURNAL_BYTES);
  if (choice) await writeIfAbsent(fileIn(project, CHOICE_FILE), choice);
}

/** Into the first of the folders, unless one of them has the text. That folder's own copies take the names. */
export async function restoreNotes(
  { project, backup }: Places,
  notesFolders: NotesFolders,
): Promise<RestoredNotes> {
  const [current] = notesFolders;
  const counts = { added: 0, beside: 0, present: 0 };
  const all = (await plainFoldersIn(join(backup, 'notes'))).map((name) => join(backup, 'notes', name));
  for (const copies of new Set([copiesOf(backup, fileIn(project, current)), ...all])) {
    for (const name of await plainFilesBelow(copies)) {
      // Unlike `readPlain`, this fails aloud: a restore must not pass over a file and call itself done.
      const bytes = await readFile(join(copies, name));
      if (notesFolders.some((folder) => holds(fileIn(project, `${folder}/${name}`), bytes))) continue;
      // The reader's other files were private, and must not land where git sees them.
      const folder =
        isNoteName(name) || isWithin(DATA_FOLDER, current) ? current : DEFAULT_SETTINGS.notesFolder;
      await makeNotesFolder(project, folder);
      counts[await addFile(fileIn(project, `${folder}/${name}`), bytes)]++;
    }
  }
  return { added: counts.added, beside: counts.beside };
}
