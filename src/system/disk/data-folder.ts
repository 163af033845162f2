import { randomUUID } from 'node:crypto';
import { constants } from 'node:fs';
import { copyFile, link, mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DATA_FOLDER, isWithin } from '../../core/files/paths';
import { codeOf } from './failures';
import { isTaken } from './plain-files';
import { fileWithin } from './root';

/** Git sees nothing, not even this file, but what "Keep Journal in Git" has finished writing. */
export const IGNORE_RULES = '*\n!/shared/\n!/shared/**\n*.tmp\n';

/** Makes a folder below the root, and returns it. */
export async function makeFolder(root: string, path: string): Promise<string> {
  const folder = fileWithin(root, path);
  if (isWithin(DATA_FOLDER, path)) await makeDataFolder(root);
  await mkdir(folder, { recursive: true });
  return folder;
}

/** The id comes last, so that a start that was cut short is finished by the next write. */
export async function makeDataFolder(root: string, id: string = randomUUID()): Promise<void> {
  const data = fileWithin(root, DATA_FOLDER);
  if (isTaken(join(data, 'id'))) return;
  await mkdir(data, { recursive: true });
  await writeIfAbsent(join(data, '.gitignore'), IGNORE_RULES);
  await writeIfAbsent(join(data, 'id'), `${id}\n`);
}

/** The file appears whole, and never in another's place. Returns false if the name is taken. */
export async function writeIfAbsent(file: string, content: string | Uint8Array): Promise<boolean> {
  if (isTaken(file)) return false;
  try {
    // Some file systems have no hard links.
    await viaDraft(file, content, (draft) =>
      link(draft, file).catch(() => copyFile(draft, file, constants.COPYFILE_EXCL)),
    );
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
}

/** The file has all of the new content or all of the old, whenever the process dies. */
export function replaceFile(file: string, content: string | Uint8Array): Promise<void> {
  return viaDraft(file, content, (draft) => rename(draft, file));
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

async function viaDraft(
  file: string,
  content: string | Uint8Array,
  publish: (draft: string) => Promise<void>,
): Promise<void> {
  // Not named after the file, whose name may be as long as a name can be.
  const draft = join(file, '..', `${randomUUID()}.tmp`);
  try {
    await writeFile(draft, content, { flag: 'wx', flush: true });
    await publish(draft);
  } finally {
    await rm(draft, { force: true });
  }
}
