import type { Stats } from 'node:fs';
import { mkdir, utimes } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { DATA_FOLDER, isWithin } from '../../../core/files/paths';
import { replaceFile, writeIfAbsent } from '../data-folder';
import { isJournalFile, JOURNAL_FOLDER, MAX_JOURNAL_BYTES } from '../journal-store';
import { nameBeside } from '../merging';
import { plainFilesIn, plainStats, readPlain } from '../plain-files';
import { fileWithin } from '../root';
import { CHOICE_FILE } from '../shared-store';
import { readSnapshot } from '../snapshot-file';
import { SNAPSHOT_FOLDER } from '../snapshot-store';
import type { Places } from './places';

/** A copy is given its source's time, which comes back rounded. */
const SAME_TIME_MS = 1;

/** Snapshots go first, as events rest on them. Returns whether anything was copied. */
export async function saveJournal(places: Places): Promise<boolean> {
  const { root, backup, runtime } = places;
  const folder = fileWithin(root, JOURNAL_FOLDER);
  let isChanged = await saveSnapshots(places);
  for (const name of (await plainFilesIn(folder)).filter(isJournalFile)) {
    await runtime.breathe();
    if (await saveEvents(join(folder, name), join(backup, 'journal', name))) isChanged = true;
  }
  await saveIfNewer(fileWithin(root, CHOICE_FILE), join(backup, 'sharing.json'), () => true);
  return isChanged;
}

/** Outside `.peruse`, the folder may hold much else, so only the dated notes are taken. */
export async function saveNotes(
  { root, backup, runtime }: Places,
  notesFolder: string,
  isSameJournal: () => boolean,
): Promise<boolean> {
  const folder = fileWithin(root, notesFolder);
  const wanted = isWithin(DATA_FOLDER, notesFolder) ? /(?<!\.tmp)$/ : /^\d{4}-\d\d-\d\d-.*\.md$/;
  let isChanged = false;
  for (const name of (await plainFilesIn(folder)).filter((each) => wanted.test(each))) {
    await runtime.breathe();
    if (await saveIfNewer(join(folder, name), join(backup, 'notes', name), isSameJournal)) isChanged = true;
  }
  return isChanged;
}

async function saveSnapshots({ root, backup, runtime }: Places): Promise<boolean> {
  const [from, to] = [fileWithin(root, SNAPSHOT_FOLDER), join(backup, 'snapshots')];
  const saved = new Set(await plainFilesIn(to));
  let isChanged = false;
  for (const name of (await plainFilesIn(from)).filter((each) => each.endsWith('.gz') && !saved.has(each))) {
    await runtime.breathe();
    const bytes = readSnapshot(join(from, name))?.bytes;
    if (bytes) await put(join(to, name), bytes);
    isChanged ||= bytes !== undefined;
  }
  return isChanged;
}

/** A journal file only grows. If it has been cut short or rewritten, the backup keeps both texts. */
async function saveEvents(file: string, copy: string): Promise<boolean> {
  const stats = plainStats(file);
  const bytes = stats && !isCopyOf(stats, plainStats(copy)) && readPlain(file, MAX_JOURNAL_BYTES);
  if (!bytes) return false;
  const old = readPlain(copy, MAX_JOURNAL_BYTES);
  if (old && old.length > bytes.length && old.indexOf(bytes) === 0) return false;
  if (old && bytes.indexOf(old) !== 0) await writeIfAbsent(nameBeside(copy, old), old);
  await put(copy, bytes, stats);
  return true;
}

/** Two folders can hold one journal, and the older must not undo the newer. */
async function saveIfNewer(file: string, copy: string, isWanted: () => boolean): Promise<boolean> {
  const [stats, copied] = [plainStats(file), plainStats(copy)];
  if (!stats || isCopyOf(stats, copied)) return false;
  if (copied && copied.mtimeMs > stats.mtimeMs + SAME_TIME_MS) return false;
  const bytes = readPlain(file, MAX_JOURNAL_BYTES);
  if (!bytes || !isWanted()) return false;
  await put(copy, bytes, stats);
  return true;
}

function isCopyOf(source: Stats, copy: Stats | undefined): boolean {
  return copy?.size === source.size && Math.abs(copy.mtimeMs - source.mtimeMs) <= SAME_TIME_MS;
}

async function put(copy: string, bytes: Buffer, source?: Stats): Promise<void> {
  await mkdir(dirname(copy), { recursive: true });
  await replaceFile(copy, bytes);
  if (source) await utimes(copy, source.atime, source.mtimeMs / 1000);
}
