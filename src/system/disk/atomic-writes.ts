import { randomUUID } from 'node:crypto';
import { constants } from 'node:fs';
import { copyFile, link, mkdir, open, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import stubborn from 'stubborn-fs';
import { errorCode } from './file-errors';
import { pathExists } from './regular-files';

/** Peruse stores copies of code that others on the machine may not be allowed to read. */
export const PRIVATE_MODE = { folder: 0o700, file: 0o600 };

/** On Windows, a virus scanner or a sync tool holds a file for a moment after it is written. */
const rename = stubborn.retry.rename({ timeout: 5000 });

/** Creates the file whole, and never replaces one. Returns false if the name is taken. */
export async function writeIfAbsent(file: string, content: string | Uint8Array): Promise<boolean> {
  if (pathExists(file)) return false;
  try {
    // Some file systems have no hard links.
    await viaTemporaryFile(file, content, (temporary) =>
      link(temporary, file).catch(() => copyFile(temporary, file, constants.COPYFILE_EXCL)),
    );
    return true;
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false;
    throw error;
  }
}

/** Replaces the file so that it has all of the new content or all of the old, whenever the process dies. */
export function replaceFile(file: string, content: string | Uint8Array): Promise<void> {
  return viaTemporaryFile(file, content, (temporary) => rename(temporary, file));
}

/** As `replaceFile`, but first makes the missing folders, for this user alone. */
export async function replaceFileWithFolders(file: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(file), { recursive: true, mode: PRIVATE_MODE.folder });
  await replaceFile(file, content);
}

/** Appends the text and flushes it to disk. If the write fails, no part of the text stays. */
export async function appendAtomically(file: string, text: string): Promise<void> {
  const handle = await open(file, 'a', PRIVATE_MODE.file);
  try {
    const { size } = await handle.stat();
    try {
      await handle.appendFile(text);
      await handle.datasync();
    } catch (error) {
      await handle.truncate(size).catch(() => undefined);
      throw error;
    }
  } finally {
    await handle.close();
  }
}

/** `atomically` and `write-file-atomic` would publish a short write, as on a full disk, and would follow a link. */
async function viaTemporaryFile(
  file: string,
  content: string | Uint8Array,
  publish: (temporary: string) => Promise<void>,
): Promise<void> {
  // The temporary file is not named after the real one, whose name may be as long as a name can be.
  const temporary = join(dirname(file), `${randomUUID()}.tmp`);
  try {
    await writeFile(temporary, content, { flag: 'wx', flush: true, mode: PRIVATE_MODE.file });
    await publish(temporary);
  } finally {
    await rm(temporary, { force: true, recursive: true, maxRetries: 5 });
  }
}
