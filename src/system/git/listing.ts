import { join } from 'node:path';
import { isRepository, type Git } from './git';
import { parsePaths } from './output';

export interface Listing {
  /** Tracked or not. Some may be absent from the disk, and a nested repository is one entry. */
  readonly paths: readonly string[];
  /** Then only tracked files are among the paths. */
  readonly isIgnored: boolean;
}

/** What git counts as being in the folder. Undefined where git cannot or may not say. */
export async function listingOf(
  git: Git,
  folder: string,
  signal?: AbortSignal,
): Promise<Listing | undefined> {
  const check = ['check-ignore', '--no-index', '--', join(git.root, folder)];
  const [files, ignored] = await Promise.all([
    git.text(folder, ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], signal),
    isRepository(git.root, folder) ? undefined : git.text(folder, check, signal),
  ]);
  return files === undefined
    ? undefined
    : { paths: parsePaths(files, folder), isIgnored: ignored !== undefined };
}
