import type { Syntax } from '../study/ports/syntax';
import type { Ports } from '../study/study';
import { DiskJournal } from './disk/journal-store';
import { DiskLocationCache } from './disk/location-cache';
import { DiskNotes } from './disk/note-files';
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
    locationCache: new DiskLocationCache(root),
    tree: new DiskTree(root),
    history: new GitHistory(root, mayRunGit),
    syntax,
    symbols: () => Promise.resolve([]),
    runtime: nodeRuntime,
  };
}
