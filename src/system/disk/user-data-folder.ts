import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import envPaths from 'env-paths';

/** The program's folder among the user's data. `XDG_DATA_HOME` moves it on every system, unless that is relative. */
export function userDataFolder(program: 'peruse' | 'peruse-dev'): string {
  return userFolder(program, 'data', '.local/share');
}

/** As `userDataFolder`, with `XDG_CACHE_HOME`. */
export function userCacheFolder(): string {
  return userFolder('peruse', 'cache', '.cache');
}

function userFolder(program: string, kind: 'data' | 'cache', onLinux: string): string {
  const named = process.env[`XDG_${kind.toUpperCase()}_HOME`];
  if (named && isAbsolute(named)) return join(named, program);
  const usual = envPaths(program, { suffix: '' })[kind];
  // On Linux, env-paths obeys even a relative variable, which would put the folder inside the open project.
  return isAbsolute(usual) ? usual : join(homedir(), onLinux, program);
}

/** The folder that holds a backup of each journal, for the editor and the command alike. */
export function backupsFolder(): string {
  return join(userDataFolder('peruse'), 'backups');
}
