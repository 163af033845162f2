import { lstatSync, readFileSync, statSync, type Stats } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type * as z from 'zod';
import { ifAbsent } from './failures';

const MAX_JSON_BYTES = 64 * 1024 * 1024;

/** Whether anything has this name, even a broken link. */
export function isTaken(file: string): boolean {
  return lstatSync(file, { throwIfNoEntry: false }) !== undefined;
}

/** Through links too. */
export function isFolder(file: string): boolean {
  try {
    return statSync(file).isDirectory();
  } catch {
    return false;
  }
}

// A repository can bring links, pipes and huge files. To the functions below they are simply not there.

/** The names of the plain files in the folder, sorted. An absent folder has none. */
export function plainFilesIn(folder: string): Promise<string[]> {
  return namesIn(folder, 'isFile');
}

export function plainFoldersIn(folder: string): Promise<string[]> {
  return namesIn(folder, 'isDirectory');
}

/** The paths, from the folder, of the plain files in it and below it, without Peruse's own drafts. */
export async function plainFilesBelow(folder: string): Promise<string[]> {
  const paths = (await plainFilesIn(folder)).filter((name) => !name.endsWith('.tmp'));
  for (const inner of await plainFoldersIn(folder))
    paths.push(...(await plainFilesBelow(join(folder, inner))).map((path) => `${inner}/${path}`));
  return paths;
}

async function namesIn(folder: string, kind: 'isFile' | 'isDirectory'): Promise<string[]> {
  const entries = (await readdir(folder, { withFileTypes: true }).catch(ifAbsent)) ?? [];
  // Under OneDrive every entry says that it is a link, and only `lstat` knows better.
  return entries
    .filter((entry) =>
      (entry.isSymbolicLink() ? lstatSync(join(folder, entry.name), { throwIfNoEntry: false }) : entry)?.[
        kind
      ](),
    )
    .map(({ name }) => name)
    .sort();
}

export function plainStats(file: string): Stats | undefined {
  try {
    const stats = lstatSync(file);
    return stats.isFile() ? stats : undefined;
  } catch {
    return undefined;
  }
}

/** Synchronous, because for small files a round trip costs more than the reading. */
export function readPlain(file: string, maxBytes: number): Buffer | undefined {
  try {
    return (plainStats(file)?.size ?? Infinity) <= maxBytes ? readFileSync(file) : undefined;
  } catch {
    return undefined;
  }
}

/** Undefined if the file is absent or damaged. */
export function readJson<T>(file: string, schema: z.ZodType<T>): T | undefined {
  const text = readPlain(file, MAX_JSON_BYTES)?.toString('utf8').trim();
  try {
    return text ? schema.parse(JSON.parse(text)) : undefined;
  } catch {
    return undefined;
  }
}
