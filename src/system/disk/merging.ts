// Copies that only add. Each is read back, so whoever calls may let go of the original.
import { createHash } from 'node:crypto';
import { mkdir, readFile } from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import { Refusal } from '../../core/refusal';
import { PRIVATE, putFile, writeIfAbsent } from './data-folder';
import { isJournalFile, MAX_JOURNAL_BYTES } from './journal-store';
import { plainFilesBelow, plainFilesIn, readPlain } from './plain-files';
import { readSnapshot } from './snapshot-file';

/** The two folders of a study's events, wherever it is kept. */
export interface EventFolders {
  readonly journal: string;
  readonly snapshots: string;
}

export function eventFoldersIn(folder: string): EventFolders {
  return { journal: join(folder, 'journal'), snapshots: join(folder, 'snapshots') };
}

/** Snapshots go first, as events rest on them. Only a damaged snapshot is ever replaced. */
export async function addEvents(from: EventFolders, to: EventFolders): Promise<void> {
  for (const name of await plainFilesIn(from.snapshots)) {
    if (name.endsWith('.gz') && !readSnapshot(join(to.snapshots, name)))
      await putChecked(join(to.snapshots, name), await readFile(join(from.snapshots, name)));
  }
  for (const name of (await plainFilesIn(from.journal)).filter(isJournalFile)) {
    await addFile(join(to.journal, name), await readFile(join(from.journal, name)));
  }
}

export async function addFiles(from: string, to: string): Promise<void> {
  for (const name of await plainFilesBelow(from))
    await addFile(join(to, name), await readFile(join(from, name)));
}

/** Makes sure that the bytes are in the file's folder. If the name is taken by a file that lacks them, they go beside it. */
export async function addFile(file: string, bytes: Buffer): Promise<'added' | 'beside' | 'present'> {
  if (holds(file, bytes)) return 'present';
  await mkdir(dirname(file), { recursive: true, mode: PRIVATE.folder });
  const isAdded = await writeIfAbsent(file, bytes);
  if (!isAdded) await writeIfAbsent(nameBeside(file, bytes), bytes);
  checkCopy(file, bytes);
  return isAdded ? 'added' : 'beside';
}

/** Whether the bytes are in the file, or in the one that `addFile` would put beside it. */
export function holds(file: string, bytes: Buffer): boolean {
  const has = (each: string): boolean => readPlain(each, MAX_JOURNAL_BYTES)?.includes(bytes) ?? false;
  return has(file) || has(nameBeside(file, bytes));
}

/** The same for the same bytes, so that doing it twice adds nothing. */
export function nameBeside(file: string, bytes: Buffer): string {
  const extension = extname(file);
  const mark = createHash('sha256').update(bytes).digest('hex').slice(0, 8);
  return `${file.slice(0, file.length - extension.length)}.${mark}${extension}`;
}

async function putChecked(file: string, bytes: Buffer): Promise<void> {
  await putFile(file, bytes);
  checkCopy(file, bytes);
}

function checkCopy(file: string, bytes: Buffer): void {
  if (!holds(file, bytes)) throw new Refusal('The copy at {0} is not the same as its original.', file);
}
