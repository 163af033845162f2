import { randomUUID } from 'node:crypto';
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DATA_FOLDER, isWithin } from '../../core/files/paths';
import { codeOf } from './failures';
import { fileWithin } from './root';

/** Makes a folder below the root, and returns it. `.peruse` comes with its ignore file and the journal's id. */
export async function makeFolder(root: string, path: string): Promise<string> {
  const folder = fileWithin(root, path);
  const isNew = (await mkdir(folder, { recursive: true })) !== undefined;
  if (isNew && isWithin(DATA_FOLDER, path)) {
    const data = fileWithin(root, DATA_FOLDER);
    await writeIfAbsent(join(data, '.gitignore'), '*\n');
    await writeIfAbsent(join(data, 'id'), `${randomUUID()}\n`);
  }
  return folder;
}

export async function writeIfAbsent(file: string, text: string): Promise<void> {
  try {
    await writeFile(file, text, { flag: 'wx' });
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

/** The file has all of the new content or all of the old, whenever the process dies. */
export async function replaceFile(file: string, content: string | Uint8Array): Promise<void> {
  const draft = `${file}.${randomUUID()}.tmp`;
  try {
    await writeFile(draft, content, { flag: 'wx', flush: true });
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

/** The text is on disk when this returns. If the write fails, no part of it stays. */
export async function appendWhole(file: string, text: string): Promise<void> {
  const handle = await open(file, 'a');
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
