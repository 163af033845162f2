// These copies never replace a file. Each is read back, so that the caller may delete the original.
import { createHash } from 'node:crypto';
import { mkdir, readFile } from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import { Refusal } from '../../core/refusal';
import { PRIVATE_MODE, replaceFileWithFolders, writeIfAbsent } from './atomic-writes';
import { isJournalFile, MAX_JOURNAL_BYTES } from './journal-store';
import { regularFilesBelow, regularFilesIn, readRegularFile } from './regular-files';
import { readSnapshot } from './snapshot-format';

/** The two folders of a study's events, wherever it is kept. */
export interface EventFolders {
  readonly journal: string;
  readonly snapshots: string;
}

export function eventFoldersIn(folder: string): EventFolders {
  return { journal: join(folder, 'journal'), snapshots: join(folder, 'snapshots') };
}

/** Copies snapshots first, because events refer to them. Only a damaged snapshot is ever replaced. */
export async function copyEvents(from: EventFolders, to: EventFolders): Promise<void> {
  for (const name of await regularFilesIn(from.snapshots)) {
    const copy = join(to.snapshots, name);
    if (!name.endsWith('.gz') || readSnapshot(copy)) continue;
    const bytes = await readFile(join(from.snapshots, name));
    await replaceFileWithFolders(copy, bytes);
    checkCopy(copy, bytes);
  }
  for (const name of (await regularFilesIn(from.journal)).filter(isJournalFile)) {
    await saveWithoutOverwriting(join(to.journal, name), await readFile(join(from.journal, name)));
  }
}

export async function copyFiles(from: string, to: string): Promise<void> {
  for (const name of await regularFilesBelow(from))
    await saveWithoutOverwriting(join(to, name), await readFile(join(from, name)));
}

/** Makes sure that the bytes are in the file's folder. If the name is taken by a file that lacks them, they go beside it. */
export async function saveWithoutOverwriting(
  file: string,
  bytes: Buffer,
): Promise<'added' | 'beside' | 'present'> {
  if (containsBytes(file, bytes)) return 'present';
  await mkdir(dirname(file), { recursive: true, mode: PRIVATE_MODE.folder });
  const isAdded = await writeIfAbsent(file, bytes);
  if (!isAdded) await writeIfAbsent(conflictName(file, bytes), bytes);
  checkCopy(file, bytes);
  return isAdded ? 'added' : 'beside';
}

/** Whether the bytes are in the file, or in the one that `saveWithoutOverwriting` would put beside it. */
export function containsBytes(file: string, bytes: Buffer): boolean {
  const has = (each: string): boolean => readRegularFile(each, MAX_JOURNAL_BYTES)?.includes(bytes) ?? false;
  return has(file) || has(conflictName(file, bytes));
}

/** The name for a copy whose own name is taken. It depends only on the bytes, so that copying twice adds nothing. */
export function conflictName(file: string, bytes: Buffer): string {
  const extension = extname(file);
  const mark = createHash('sha256').update(bytes).digest('hex').slice(0, 8);
  return `${file.slice(0, file.length - extension.length)}.${mark}${extension}`;
}

function checkCopy(file: string, bytes: Buffer): void {
  if (!containsBytes(file, bytes))
    throw new Refusal('The copy at {0} is not the same as its original.', file);
}
