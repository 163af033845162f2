import { statSync, type Stats } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, Refusal } from '../../core/refusal';
import { decodeText } from '../../core/text/decode';
import type { WorkingTree } from '../../study/ports/working-tree';
import { ifAbsent } from './failures';
import { listFiles } from './file-list';
import { fileWithin, pathWithin } from './root';

export const MAX_SOURCE_BYTES = 10 * 1024 * 1024;

/** The saved files. */
export class DiskTree implements WorkingTree {
  constructor(
    private readonly root: string,
    private readonly readBytes: (file: string) => Promise<Uint8Array> = readFile,
  ) {}

  kindOf(path: string): Promise<'file' | 'folder' | undefined> {
    const stats = this.isOwnName(path) ? statsOf(join(this.root, path)) : undefined;
    if (stats?.isDirectory()) return Promise.resolve('folder');
    return Promise.resolve(stats?.isFile() ? 'file' : undefined);
  }

  async read(path: string): Promise<string | undefined> {
    const file = fileWithin(this.root, path);
    const stats = statsOf(file);
    if (!stats?.isFile() || !this.isOwnName(path)) return undefined;
    if (stats.size > MAX_SOURCE_BYTES)
      throw new Refusal('{0} is larger than 10 MB, which is the most that Peruse reads.', path);
    const bytes = await this.readBytes(file)
      .catch(ifAbsent)
      .catch((error: unknown) => {
        throw new Refusal('Could not read {0}: {1}', path, messageOf(error));
      });
    const text = bytes && decodeText(bytes);
    if (bytes && text === undefined)
      throw new Refusal('{0} is a binary file, and Peruse reads only text.', path);
    return text;
  }

  list(folder: string, signal?: AbortSignal): Promise<string[]> {
    return this.isOwnName(folder) ? listFiles(this.root, folder, signal) : Promise.resolve([]);
  }

  /** A file has one record, under its real name. A link to it, or its name in another case, is no file. */
  private isOwnName(path: string): boolean {
    return pathWithin(this.root, join(this.root, path)) === path;
  }
}

/** Synchronous, like resolving the name just before it: a round trip costs more than the call. */
function statsOf(file: string): Stats | undefined {
  try {
    return statSync(file);
  } catch {
    return undefined;
  }
}
