import type { BackupPorts } from '../study/backup/backups';
import type { ProjectFolder } from '../study/ports/project-folder';
import type { Syntax } from '../study/ports/syntax';
import type { Ports } from '../study/study';
import { createAligner } from './aligner';
import { DiskBackups } from './disk/backup/backup-store';
import { DiskJournal } from './disk/journal-store';
import { DiskLocationCache } from './disk/location-cache';
import { DiskNotes } from './disk/note-files';
import { DiskShared } from './disk/shared-store';
import { DiskSnapshots } from './disk/snapshot-store';
import { DiskTree } from './disk/working-tree';
import { copyInWorktreeStudies } from './disk/worktree-studies';
import { Git } from './git/git';
import { GitHistory } from './git/history';
import type { GitInstallation } from './git/installation';
import { nodeRuntime } from './runtime';

/** The disk, git and the clock, for the project's journal. A front end overrides what it knows better. */
export function diskPorts(
  project: ProjectFolder,
  syntax: Syntax,
  mayRunGit?: () => boolean,
  git?: GitInstallation,
): Ports {
  return {
    gatherStudies: (beforeJoining) => copyInWorktreeStudies(project, beforeJoining),
    journalStore: new DiskJournal(project),
    snapshotStore: new DiskSnapshots(project),
    noteFiles: new DiskNotes(project),
    sharedStore: new DiskShared(project),
    locationCache: new DiskLocationCache(project.home),
    tree: new DiskTree(project, new Git(project.root, mayRunGit, git)),
    history: new GitHistory(project.root, mayRunGit, git),
    syntax,
    aligner: createAligner(),
    symbols: () => Promise.resolve([]),
    runtime: nodeRuntime,
  };
}

/** For the copy of the project's journal that is kept in the folder `storage`. */
export function backupPorts(
  project: ProjectFolder,
  storage: string,
  mayRunGit?: () => boolean,
  git?: GitInstallation,
): BackupPorts {
  return {
    store: new DiskBackups(project, storage),
    history: new GitHistory(project.root, mayRunGit, git),
    runtime: nodeRuntime,
  };
}
