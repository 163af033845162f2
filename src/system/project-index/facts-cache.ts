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

const MAX_CACHE_BYTES = 500 * 1024 * 1024;
const KEPT_DAYS = 30;

/**
 * The index facts of one project's texts, by `keyOf`, in the user's cache folder. It holds names and offsets, and no
 * code. A file that is damaged, or that another build wrote, reads as empty.
 */
export class FactsCache {
  private readonly folder = join(userCacheFolder(), 'index');

  constructor(
    private readonly root: string,
    private readonly assetsDir: string | undefined,
  ) {}

  load(): Map<string, IndexFacts> {
    const bytes = readRegularFile(this.file, MAX_CACHE_BYTES) ?? Buffer.alloc(0);
    const end = bytes.indexOf('\n');
    const json = bytes.subarray(end + 1);
    const isWhole = bytes.toString('utf8', 0, end) === sha256(json);
    return new Map(isWhole ? (JSON.parse(json.toString()) as [string, IndexFacts][]) : []);
  }

  private get file(): string {
    const build = [__filename, ...GRAMMARS.map(({ query }) => assetPath(query, this.assetsDir))];
    return join(this.folder, sha256(this.root, ...build.map((file) => readFileSync(file))));
  }

  /** Also deletes the caches that have not been written for a month. */
  async save(entries: Iterable<readonly [string, IndexFacts]>): Promise<void> {
    try {
      const json = JSON.stringify([...entries]);
      await replaceFileWithFolders(this.file, `${sha256(json)}\n${json}`);
      for (const file of (await regularFilesIn(this.folder)).map((name) => join(this.folder, name))) {
        if ((regularFileStats(file)?.mtimeMs ?? 0) < Date.now() - KEPT_DAYS * 86_400_000) await rm(file);
      }
    } catch {
      // The next process parses the files again.
    }
  }
}

/** Facts depend on the grammar and the text alone, so a file that moves keeps them. */
export function keyOf(grammar: string, text: string): string {
  return sha256(grammar, text);
}

function sha256(...parts: (string | Uint8Array)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex');
}
