import type { BackupPorts } from '../study/backup/backups';
import type { Syntax } from '../study/ports/syntax';
import type { Ports } from '../study/study';
import { inlineAligner } from './aligner';
import { DiskBackups } from './disk/backup/backup-store';
import { DiskJournal } from './disk/journal-store';
import { DiskLocationCache } from './disk/location-cache';
import { DiskNotes } from './disk/note-files';
import { DiskShared } from './disk/shared-store';
import { DiskSnapshots } from './disk/snapshot-store';
import { DiskTree } from './disk/working-tree';
import { GitHistory } from './git/history';
import { nodeRuntime } from './runtime';

/** The disk, git and the clock, for the journal at `root`. A front end overrides what it knows better. */
export function diskPorts(root: string, syntax: Syntax, mayRunGit?: () => boolean): Ports {
  return {
    journalStore: new DiskJournal(root, nodeRuntime),
    snapshotStore: new DiskSnapshots(root),
    noteFiles: new DiskNotes(root),
    sharedStore: new DiskShared(root),
    locationCache: new DiskLocationCache(root),
    tree: new DiskTree(root),
    history: new GitHistory(root, mayRunGit),
    syntax,
    aligner: inlineAligner,
    symbols: () => Promise.resolve([]),
    runtime: nodeRuntime,
  };
}

/** For the copy of the journal at `root` that is kept in the folder `storage`. */
export function backupPorts(root: string, storage: string, mayRunGit?: () => boolean): BackupPorts {
  return {
    store: new DiskBackups(root, storage, nodeRuntime),
    history: new GitHistory(root, mayRunGit),
    runtime: nodeRuntime,
  };
}
