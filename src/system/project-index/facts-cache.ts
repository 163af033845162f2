import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { IndexFacts } from '../../core/project/index-facts';
import { replaceFileWithFolders } from '../disk/atomic-writes';
import { readRegularFile, regularFilesIn, regularFileStats } from '../disk/regular-files';
import { userCacheFolder } from '../disk/user-data-folder';
import { assetPath } from '../syntax/asset-paths';
import { GRAMMARS } from '../syntax/grammars';

const MAX_CACHE_BYTES = 1024 * 1024 * 1024;
const KEPT_MS = 30 * 86_400_000;
const HASH_LENGTH = 64;

/**
 * The index facts of one project's texts, in the user's cache folder. They hold names and offsets, and no code. The
 * file's first line is the hash of the rest, and each other line a key with its facts as JSON. A damaged file reads as
 * empty, and each build of Peruse has its own.
 */
export class FactsCache {
  private readonly folder = join(userCacheFolder(), 'index');
  private lines: Map<string, Buffer> | undefined;

  constructor(
    private readonly root: string,
    private readonly assetsDir: string | undefined,
  ) {}

  get(key: string): IndexFacts | undefined {
    const json = (this.lines ??= this.load()).get(key);
    return json && (JSON.parse(json.toString()) as IndexFacts);
  }

  /** Frees the memory of what was loaded. From then on, `get` finds nothing. */
  unload(): void {
    this.lines?.clear();
  }

  /** Replaces the cache, and deletes those of any project that have not been written for a month. */
  async save(entries: readonly { key: string; facts: IndexFacts }[]): Promise<void> {
    try {
      const lines = entries.map(({ key, facts }) => Buffer.from(`${key}${JSON.stringify(facts)}\n`));
      await replaceFileWithFolders(this.file(), Buffer.concat([Buffer.from(`${sha256(lines)}\n`), ...lines]));
      for (const name of await regularFilesIn(this.folder)) {
        const file = join(this.folder, name);
        if ((regularFileStats(file)?.mtimeMs ?? 0) < Date.now() - KEPT_MS) await rm(file);
      }
    } catch {
      // The next process parses the files again.
    }
  }

  private load(): Map<string, Buffer> {
    const lines = new Map<string, Buffer>();
    const bytes = readRegularFile(this.file(), MAX_CACHE_BYTES) ?? Buffer.alloc(0);
    const body = bytes.subarray(HASH_LENGTH + 1);
    if (bytes.toString('latin1', 0, HASH_LENGTH) !== sha256([body])) return lines;
    for (let from = 0, to = body.indexOf('\n'); to >= 0; from = to + 1, to = body.indexOf('\n', from))
      lines.set(body.toString('latin1', from, from + HASH_LENGTH), body.subarray(from + HASH_LENGTH, to));
    return lines;
  }

  private file(): string {
    const queries = new Set(GRAMMARS.map(({ query }) => query));
    const build = [__filename, ...Array.from(queries, (query) => assetPath(query, this.assetsDir))];
    return join(this.folder, sha256([this.root, ...build.map((file) => readFileSync(file))]));
  }
}

/** Facts depend on the grammar and the text alone, so a file that moves keeps them. */
export function keyOf(grammar: string, text: string): string {
  return sha256([grammar, text]);
}

function sha256(parts: readonly (string | Uint8Array)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex');
}
