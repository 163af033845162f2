import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { DATA_FOLDER } from '../../core/files/paths';
import { orUndefined } from '../../core/or-undefined';
import type { LocationCache, CachedProjection } from '../../study/ports/location-cache';
import { PRIVATE_MODE, replaceFile } from './atomic-writes';
import { fileWithin } from './real-path';
import { readRegularFile } from './regular-files';

const CACHE_FOLDER = `${DATA_FOLDER}/cache`;
/** The editor and the command are different builds, so each has a file of its own, named after its bundle. */
export const CACHE_FILE = `${CACHE_FOLDER}/locations-${basename(__filename).split(/\W/, 1).join()}`;
const MAX_CACHE_BYTES = 16 * 1024 * 1024;

/**
 * The file has a checksum on its first line, and JSON on the second. The checksum covers the JSON and the build that
 * wrote it, so damage, an upgrade and a cache that came with a clone all read as no cache.
 */
export class DiskLocationCache implements LocationCache {
  constructor(
    private readonly root: string,
    private readonly engine: () => string = thisBuild,
  ) {}

  load(): ReadonlyMap<string, CachedProjection> {
    const entries = orUndefined(() => {
      const bytes = readRegularFile(fileWithin(this.root, CACHE_FILE), MAX_CACHE_BYTES);
      const [checksum, json = ''] = bytes?.toString('utf8').split('\n') ?? [];
      return checksum === this.checksumOf(json) ? (JSON.parse(json) as [string, CachedProjection][]) : [];
    });
    return new Map(entries);
  }

  async save(locations: ReadonlyMap<string, CachedProjection>): Promise<void> {
    try {
      const folder = fileWithin(this.root, CACHE_FOLDER);
      // This is not recursive, so that it fails where there is no journal.
      if (!existsSync(folder)) mkdirSync(folder, PRIVATE_MODE.folder);
      const json = JSON.stringify([...locations]);
      await replaceFile(fileWithin(this.root, CACHE_FILE), `${this.checksumOf(json)}\n${json}\n`);
    } catch {
      // The next run works the locations out again.
    }
  }

  private checksumOf(json: string): string {
    return createHash('sha256').update(`${this.engine()}\n${json}`).digest('hex');
  }
}

/** Tells builds apart by their bundle and its folder, which holds the worker, so that no one has to raise a version. */
function thisBuild(): string {
  const times = [__filename, __dirname].map((path) => statSync(path).ctimeMs);
  return JSON.stringify([__filename, times]);
}
