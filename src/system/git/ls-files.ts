import { join } from 'node:path';
import { isRepository, type Git } from './git-client';

/** The names in a folder, each with the names in it. */
export type NameTree = Map<string, NameTree>;

export interface Listing {
  /** The tracked and untracked files. Some may be absent from the disk, and a nested repository seems empty. */
  readonly names: NameTree;
  /** Whether git ignores the folder itself, in which case only tracked files are named. */
  readonly isIgnored: boolean;
}

/** What git counts as being in the folder. Undefined where git cannot or may not say. */
export async function lsFiles(git: Git, folder: string, signal?: AbortSignal): Promise<Listing | undefined> {
  const check = ['check-ignore', '--no-index', '--', join(git.root, folder)];
  const [files, ignored] = await Promise.all([
    git.text(folder, ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], signal),
    isRepository(git.root, folder) ? undefined : git.text(folder, check, signal),
  ]);
  if (files === undefined) return undefined;
  const names: NameTree = new Map();
  for (const path of files.split('\0')) {
    let level = names;
    for (const name of path.split('/').filter(Boolean)) {
      const inner: NameTree = level.get(name) ?? new Map<string, NameTree>();
      level.set(name, inner);
      level = inner;
    }
  }
  return { names, isIgnored: ignored !== undefined };
}
