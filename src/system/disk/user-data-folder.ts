import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import envPaths from 'env-paths';

/** The program's folder among the user's data. `XDG_DATA_HOME` moves it on every system, unless that is relative. */
export function userDataFolder(program: 'peruse' | 'peruse-dev'): string {
  const named = process.env.XDG_DATA_HOME;
  if (named && isAbsolute(named)) return join(named, program);
  const { data } = envPaths(program, { suffix: '' });
  // On Linux, env-paths obeys even a relative variable, which would put the data inside the open project.
  return isAbsolute(data) ? data : join(homedir(), '.local/share', program);
}

/** The folder that holds a backup of each journal, for the editor and the command alike. */
export function backupsFolder(): string {
  return join(userDataFolder('peruse'), 'backups');
}
