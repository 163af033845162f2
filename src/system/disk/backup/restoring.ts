import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { RestoredNotes } from '../../../study/ports/backups';
import { makeFolder, replaceFile, writeIfAbsent } from '../data-folder';
import { isJournalFile, JOURNAL_FOLDER, MAX_JOURNAL_BYTES } from '../journal-store';
import { addFile } from '../merging';
import { makeNotesFolder } from '../note-files';
import { plainFilesIn, readPlain } from '../plain-files';
import { fileWithin } from '../root';
import { CHOICE_FILE } from '../shared-store';
import { readSnapshot } from '../snapshot-file';
import { SNAPSHOT_FOLDER } from '../snapshot-store';
import type { Places } from './places';

/** Snapshots go first, as events rest on them. Only a damaged snapshot is ever replaced. */
export async function restoreJournal(places: Places): Promise<void> {
  const { root } = places;
  const snapshots = await makeFolder(root, SNAPSHOT_FOLDER);
  for await (const { name, bytes } of filesIn(places, 'snapshots')) {
    if (!readSnapshot(join(snapshots, name))) await replaceFile(join(snapshots, name), bytes);
  }
  const journal = await makeFolder(root, JOURNAL_FOLDER);
  for await (const { name, bytes } of filesIn(places, 'journal')) {
    if (isJournalFile(name)) await addFile(join(journal, name), bytes);
  }
}

export async function restoreChoice({ root, backup }: Places): Promise<void> {
  const choice = readPlain(join(backup, 'sharing.json'), MAX_JOURNAL_BYTES);
  if (choice) await writeIfAbsent(fileWithin(root, CHOICE_FILE), choice);
}

export async function restoreNotes(places: Places, notesFolder: string): Promise<RestoredNotes> {
  const counts = { added: 0, beside: 0, present: 0 };
  let folder: string | undefined;
  for await (const { name, bytes } of filesIn(places, 'notes')) {
    folder ??= await makeNotesFolder(places.root, notesFolder);
    counts[await addFile(join(folder, name), bytes)]++;
  }
  return { added: counts.added, beside: counts.beside };
}

async function* filesIn(
  { backup, runtime }: Places,
  part: string,
): AsyncGenerator<{ name: string; bytes: Buffer }> {
  for (const name of await plainFilesIn(join(backup, part))) {
    await runtime.breathe();
    // Unlike `readPlain`, this fails aloud: a restore must not pass over a file and call itself done.
    if (!name.endsWith('.tmp')) yield { name, bytes: await readFile(join(backup, part, name)) };
  }
}
