import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { DATA_FOLDER } from '../../core/files/paths';
import { DEFAULT_SETTINGS } from '../../core/journal/settings';
import * as z from 'zod';
import type { ProjectFolder } from '../../study/ports/project-folder';
import { makeFolder, replaceFile } from './data-folder';
import { writing } from './failures';
import { JOURNAL_FOLDER } from './journal-store';
import { addEvents, addFiles } from './merging';
import { plainFilesBelow, plainStats, readJson } from './plain-files';
import { fileIn, linkedRootsOf, projectAt } from './project-folder';
import { fileWithin } from './real-path';
import { DiskShared } from './shared-store';
import { SNAPSHOT_FOLDER } from './snapshot-store';

/** A stamp of each worktree's study as it was when it was copied in. */
const COPIED_FILE = `${DATA_FOLDER}/copied-in.json`;
const { notesFolder: NOTES_FOLDER } = DEFAULT_SETTINGS;

/** Copies into the repository's study whatever its linked worktrees hold of their own. The originals stay. */
export async function copyInWorktreeStudies(
  project: ProjectFolder,
  beforeJoining: () => Promise<void>,
): Promise<void> {
  for (const root of linkedRootsOf(project)) {
    const stamp = await stampOf(root);
    const copied = readJson(fileIn(project, COPIED_FILE), z.array(z.string())) ?? [];
    if (stamp === undefined || copied.includes(stamp)) continue;
    const isJoining = (await stampOf(project.home)) !== undefined;
    if (isJoining) await beforeJoining();
    await writing(DATA_FOLDER, async () => {
      // A study that was private does not go into git because the one that it joins did.
      const [own, other] = [new DiskShared(project), new DiskShared(projectAt(root))];
      const [ours, theirs] = [await own.choice(), await other.choice()];
      if (!isJoining) await own.choose(theirs);
      else if (ours.name !== theirs.name) await own.choose({ declined: ours.declined });
      await addEvents(
        { journal: fileWithin(root, JOURNAL_FOLDER), snapshots: fileWithin(root, SNAPSHOT_FOLDER) },
        { journal: await makeFolder(project, JOURNAL_FOLDER), snapshots: fileIn(project, SNAPSHOT_FOLDER) },
      );
      await addFiles(fileWithin(root, NOTES_FOLDER), fileIn(project, NOTES_FOLDER));
      await replaceFile(fileIn(project, COPIED_FILE), JSON.stringify([...copied, stamp]));
    });
  }
}

/** Undefined if the folder has no journal and no notes. */
async function stampOf(root: string): Promise<string | undefined> {
  const stamps: unknown[] = [];
  for (const folder of [JOURNAL_FOLDER, NOTES_FOLDER].map((path) => fileWithin(root, path))) {
    for (const name of await plainFilesBelow(folder)) {
      const stats = plainStats(join(folder, name));
      stamps.push([name, stats?.size, stats?.mtimeMs]);
    }
  }
  return stamps.length > 0 ? createHash('sha256').update(JSON.stringify(stamps)).digest('hex') : undefined;
}
