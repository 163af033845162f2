import { lstatSync, readFileSync, statSync, type Dirent, type Stats } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type * as z from 'zod';
import { orUndefined } from '../../core/or-undefined';
import { ignoreMissing } from './file-errors';

const MAX_JSON_BYTES = 64 * 1024 * 1024;

/** Whether anything has this name, even a broken link. */
export function pathExists(file: string): boolean {
  return lstatSync(file, { throwIfNoEntry: false }) !== undefined;
}

/** Whether this is a folder, or a link to one. */
export function isFolder(file: string): boolean {
  return orUndefined(() => statSync(file).isDirectory()) ?? false;
}

// A repository can bring links, pipes and huge files. The functions below treat those as absent.

/** The names of the regular files in the folder, sorted. An absent folder has none. */
export function regularFilesIn(folder: string): Promise<string[]> {
  return namesIn(folder, 'isFile');
}

export function subfoldersIn(folder: string): Promise<string[]> {
  return namesIn(folder, 'isDirectory');
}

/** The paths, from the folder, of the regular files in it and below it, without Peruse's temporary files. */
export async function regularFilesBelow(folder: string): Promise<string[]> {
  const paths = (await regularFilesIn(folder)).filter((name) => !name.endsWith('.tmp'));
  for (const inner of await subfoldersIn(folder))
    paths.push(...(await regularFilesBelow(join(folder, inner))).map((path) => `${inner}/${path}`));
  return paths;
}

async function namesIn(folder: string, kind: 'isFile' | 'isDirectory'): Promise<string[]> {
  const entries = (await readdir(folder, { withFileTypes: true }).catch(ignoreMissing)) ?? [];
  // Under OneDrive every entry says that it is a link, and only `lstat` knows better.
  const statsOf = (entry: Dirent): Dirent | Stats | undefined =>
    entry.isSymbolicLink() ? lstatSync(join(folder, entry.name), { throwIfNoEntry: false }) : entry;
  return entries.flatMap((entry) => (statsOf(entry)?.[kind]() ? entry.name : [])).sort();
}

export function regularFileStats(file: string): Stats | undefined {
  const stats = orUndefined(() => lstatSync(file));
  return stats?.isFile() ? stats : undefined;
}

/** Reads synchronously, because for a small file the trip to the thread pool costs more than the reading. */
export function readRegularFile(file: string, maxBytes: number): Buffer | undefined {
  const size = regularFileStats(file)?.size ?? Infinity;
  return size <= maxBytes ? orUndefined(() => readFileSync(file)) : undefined;
}

/** Returns undefined if the file is absent or does not fit the schema. */
export function readJson<T>(file: string, schema: z.ZodType<T>): T | undefined {
  const text = readRegularFile(file, MAX_JSON_BYTES)?.toString('utf8').trim();
  return text ? orUndefined(() => schema.parse(JSON.parse(text))) : undefined;
}
