import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { chmod, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { DATA_FOLDER, isWithin } from '../../core/files/paths';
import type { ProjectFolder } from '../../study/ports/project-folder';
import { PRIVATE_MODE, writeIfAbsent } from './atomic-writes';
import { pathExists } from './regular-files';
import { fileIn } from './project-folder';

/** These rules hide all of `.peruse` from git, except the exports that "Keep Journal in Git" has finished writing. */
const IGNORE_RULES = '*\n!/shared/\n!/shared/**\n*.tmp\n';

/** Makes a folder below the root, and returns it. */
export async function makeFolder(project: ProjectFolder, path: string): Promise<string> {
  const folder = fileIn(project, path);
  const isData = isWithin(DATA_FOLDER, path);
  if (isData) await makeDataFolder(project);
  await mkdir(folder, { recursive: true, mode: isData ? PRIVATE_MODE.folder : undefined });
  return folder;
}

/** Makes `.peruse`. Its id is written last, so that the next write finishes an attempt that was cut short. */
export async function makeDataFolder(project: ProjectFolder, id: string = randomUUID()): Promise<void> {
  const data = fileIn(project, DATA_FOLDER);
  await mkdir(data, { recursive: true });
  await closeToOthers(data);
  if (pathExists(join(data, 'id'))) return;
  await writeIfAbsent(join(data, '.gitignore'), IGNORE_RULES);
  await writeIfAbsent(join(data, 'id'), `${id}\n`);
}

/** Git, a copy or an earlier release may have made the folder. Some disks have no modes to change. */
async function closeToOthers(folder: string): Promise<void> {
  const { mode } = statSync(folder);
  if ((mode & ~PRIVATE_MODE.folder & 0o777) !== 0)
    await chmod(folder, mode & PRIVATE_MODE.folder).catch(() => undefined);
}
