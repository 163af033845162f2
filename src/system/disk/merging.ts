import { createHash } from 'node:crypto';
import { extname } from 'node:path';
import { writeIfAbsent } from './data-folder';
import { MAX_JOURNAL_BYTES } from './journal-store';
import { readPlain } from './plain-files';

/**
 * Makes sure that the bytes are in the file's folder, and replaces nothing. If the name is taken by a file
 * that lacks them, they go beside it.
 */
export async function addFile(file: string, bytes: Buffer): Promise<'added' | 'beside' | 'present'> {
  if (await writeIfAbsent(file, bytes)) return 'added';
  if (readPlain(file, MAX_JOURNAL_BYTES)?.includes(bytes)) return 'present';
  return (await writeIfAbsent(nameBeside(file, bytes), bytes)) ? 'beside' : 'present';
}

/** The same for the same bytes, so that doing it twice adds nothing. */
export function nameBeside(file: string, bytes: Buffer): string {
  const extension = extname(file);
  const mark = createHash('sha256').update(bytes).digest('hex').slice(0, 8);
  return `${file.slice(0, file.length - extension.length)}.${mark}${extension}`;
}
