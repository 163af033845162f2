import { isAbsolute, join } from 'node:path';
import envPaths from 'env-paths';

/** One of Peruse's folders in the user's data folder. `XDG_DATA_HOME` names that on any system. */
export function userDataFolder(name: 'backups' | 'unrated'): string {
  const named = process.env.XDG_DATA_HOME;
  return join(
    named && isAbsolute(named) ? join(named, 'peruse') : envPaths('peruse', { suffix: '' }).data,
    name,
  );
}
