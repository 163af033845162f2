import { randomUUID } from 'node:crypto';
import { constants, statSync } from 'node:fs';
import { chmod, copyFile, link, mkdir, open, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import stubborn from 'stubborn-fs';
import { DATA_FOLDER, isWithin } from '../../core/files/paths';
import type { ProjectFolder } from '../../study/ports/project-folder';
import { codeOf } from './failures';
import { isTaken } from './plain-files';
import { fileIn } from './project-folder';

/** Peruse stores copies of code that others on the machine may not be allowed to read. */
export const PRIVATE = { folder: 0o700, file: 0o600 };

/** On Windows, a virus scanner or a sync tool holds a file for a moment after it is written. */
const rename = stubborn.retry.rename({ timeout: 5000 });

/** Git sees nothing, not even this file, but what "Keep Journal in Git" has finished writing. */
const IGNORE_RULES = '*\n!/shared/\n!/shared/**\n*.tmp\n';

/** Makes a folder below the root, and returns it. */
export async function makeFolder(project: ProjectFolder, path: string): Promise<string> {
  const folder = fileIn(project, path);
  const isData = isWithin(DATA_FOLDER, path);
  if (isData) await makeDataFolder(project);
  await mkdir(folder, { recursive: true, mode: isData ? PRIVATE.folder : undefined });
  return folder;
}

/** The id comes last, so that a start that was cut short is finished by the next write. */
export async function makeDataFolder(project: ProjectFolder, id: string = randomUUID()): Promise<void> {
  const data = fileIn(project, DATA_FOLDER);
  await mkdir(data, { recursive: true });
  await closeToOthers(data);
  if (isTaken(join(data, 'id'))) return;
  await writeIfAbsent(join(data, '.gitignore'), IGNORE_RULES);
  await writeIfAbsent(join(data, 'id'), `${id}\n`);
}

/** Git, a copy or an earlier release may have made the folder. Some disks have no modes to change. */
async function closeToOthers(folder: string): Promise<void> {
  const { mode } = statSync(folder);
  if ((mode & ~PRIVATE.folder & 0o777) !== 0)
    await chmod(folder, mode & PRIVATE.folder).catch(() => undefined);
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

/** As `replaceFile`, making any folder that it lacks for this user alone. */
export async function putFile(file: string, content: string | Uint8Array): Promise<void> {
  await mkdir(join(file, '..'), { recursive: true, mode: PRIVATE.folder });
  await replaceFile(file, content);
}

/** The text is on disk when this returns. If the write fails, no part of it stays. */
export async function appendWhole(file: string, text: string): Promise<void> {
  const handle = await open(file, 'a', PRIVATE.file);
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
    await writeFile(draft, content, { flag: 'wx', flush: true, mode: PRIVATE.file });
    await publish(draft);
  } finally {
    await rm(draft, { force: true, recursive: true, maxRetries: 5 });
  }
}
