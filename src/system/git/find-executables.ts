import { delimiter, dirname, isAbsolute, join } from 'node:path';
import which from 'which';
import { pathWithin } from '../disk/real-path';

/**
 * The executables that may be run as `name`: the preferred ones, and then those on the PATH. None is relative or
 * in the project, because for a bare name Windows looks first in the folder where the program is to run.
 */
export function findExecutables(name: string, project: string, preferred: readonly string[] = []): string[] {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder.replace(/^"(.*)"$/, '$1'), name));
  const found = [...preferred, ...onPath]
    .filter((file) => isAbsolute(file))
    .flatMap((file) => which.sync(file, { nothrow: true, pathExt: '.EXE' }) ?? [])
    .filter((file) => [file, dirname(file)].every((each) => pathWithin(project, each) === undefined));
  return [...new Set(found)];
}
