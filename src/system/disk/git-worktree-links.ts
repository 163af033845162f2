// Reads the files by which git links worktrees. It never runs git, so it also works in an untrusted workspace.
import { readdirSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isFolder, readRegularFile } from './regular-files';
import { realPath } from './real-path';

const MAX_LINK_BYTES = 1024 * 1024;

export interface Repository {
  /** The git folder that all its worktrees share. */
  readonly gitFolder: string;
  /** Undefined if it is bare. */
  readonly mainWorktree: string | undefined;
}

/**
 * The repository of the worktree whose top is this folder. A download can bring a `.git` file that leads anywhere, so
 * a link counts only if the repository links back.
 */
export function repositoryAt(top: string): Repository | undefined {
  const own = gitFolderAt(top);
  if (own === undefined) return undefined;
  const shared = linkIn(own, 'commondir');
  if (shared === undefined) return { gitFolder: own, mainWorktree: top };
  const isLinkedBack =
    dirname(own) === join(shared, 'worktrees') && linkIn(own, 'gitdir') === join(top, '.git');
  return isLinkedBack ? { gitFolder: shared, mainWorktree: mainWorktreeOf(shared) } : undefined;
}

/** The top folders of the linked worktrees that exist and link back. */
export function linkedWorktreesOf({ gitFolder }: Repository): string[] {
  const folder = join(gitFolder, 'worktrees');
  return (isFolder(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const link = linkIn(join(folder, name), 'gitdir');
    return link && gitFolderAt(dirname(link)) === join(folder, name) ? [dirname(link)] : [];
  });
}

function mainWorktreeOf(gitFolder: string): string | undefined {
  const config = textOf(join(gitFolder, 'config')) + textOf(join(gitFolder, 'config.worktree'));
  if (/^\s*bare\s*(=\s*(true|yes|on|1)\s*)?$/im.test(config)) return undefined;
  // A submodule's git folder lies elsewhere, and names its worktree.
  const named = /^\s*worktree\s*=\s*"?(.*?)"?\s*$/im.exec(config)?.[1];
  const top = named === undefined && basename(gitFolder) === '.git' ? '..' : named;
  const folder = top && realPath(resolve(gitFolder, top));
  return folder && gitFolderAt(folder) === gitFolder ? folder : undefined;
}

function gitFolderAt(top: string): string | undefined {
  return isFolder(join(top, '.git')) ? realPath(join(top, '.git')) : linkIn(top, '.git');
}

/** Resolves the path that the file holds. */
function linkIn(folder: string, name: string): string | undefined {
  const link = textOf(join(folder, name))
    .replace(/^gitdir: /, '')
    .replace(/[\r\n]+$/, '');
  return link === '' ? undefined : realPath(resolve(folder, link));
}

function textOf(file: string): string {
  return readRegularFile(file, MAX_LINK_BYTES)?.toString('utf8') ?? '';
}
