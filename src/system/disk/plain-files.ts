import { lstatSync, readFileSync, type Stats } from 'node:fs';
import { readdir } from 'node:fs/promises';
import type * as z from '../../core/schema';
import { ifAbsent } from './failures';

const MAX_JSON_BYTES = 64 * 1024 * 1024;

/** Whether anything has this name, even a broken link. */
export function isTaken(file: string): boolean {
  return lstatSync(file, { throwIfNoEntry: false }) !== undefined;
}

// A repository can bring links, pipes and huge files. To the functions below they are simply not there.

/** The names of the plain files in the folder, sorted. An absent folder has none. */
export async function plainFilesIn(folder: string): Promise<string[]> {
  const entries = (await readdir(folder, { withFileTypes: true }).catch(ifAbsent)) ?? [];
  return entries.flatMap((entry) => (entry.isFile() ? entry.name : [])).sort();
}

export async function plainFoldersIn(folder: string): Promise<string[]> {
  const entries = (await readdir(folder, { withFileTypes: true }).catch(ifAbsent)) ?? [];
  return entries.flatMap((entry) => (entry.isDirectory() ? entry.name : [])).sort();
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
export function readJson<T>(file: string, schema: z.ZodMiniType<T>): T | undefined {
  const text = readPlain(file, MAX_JSON_BYTES)?.toString('utf8').trim();
  try {
    return text ? schema.parse(JSON.parse(text)) : undefined;
  } catch {
    return undefined;
  }
}
