import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

export const root = resolve(__dirname, '..');

/** Holds downloaded editors. It is outside the checkout so that every clone shares it. */
export const cacheFolder = resolve(process.env.PERUSE_CACHE ?? envPaths('peruse-dev', { suffix: '' }).cache);

const browsersFolder =
  process.env.PLAYWRIGHT_BROWSERS_PATH ?? envPaths('ms-playwright', { suffix: '' }).cache;

/** A new empty folder, by its real path: the temporary folder is a link on macOS and a short name on Windows. */
export function scratchFolder(purpose: string): string {
  return realpathSync.native(mkdtempSync(join(tmpdir(), `peruse-${purpose}-`)));
}

/** The variables that send Peruse's backups and caches into the folder, and leave fetched programs where they are. */
export function userFoldersIn(folder: string): Record<string, string> {
  return {
    XDG_DATA_HOME: folder,
    XDG_CACHE_HOME: join(folder, 'cache'),
    PERUSE_CACHE: cacheFolder,
    // On Linux, Playwright's browsers would move with XDG_CACHE_HOME.
    ...(process.platform === 'linux' && { PLAYWRIGHT_BROWSERS_PATH: browsersFolder }),
  };
}

/** An editor that has just been stopped may still be writing, and Node's own retries leave the files that came meanwhile. */
export function removeFolder(folder: string): void {
  for (let triesLeft = 10; ; triesLeft--) {
    try {
      return rmSync(folder, { recursive: true, force: true, maxRetries: 2, retryDelay: 200 });
    } catch (error) {
      if (triesLeft === 0) throw error;
    }
  }
}

/** Resolves a path given on the command line. npm runs scripts in the root, wherever it was called from. */
export function typedPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? '.', path);
}
