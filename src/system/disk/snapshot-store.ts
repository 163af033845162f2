import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzipSync, gzip } from 'node:zlib';
import * as z from 'zod';
import { DATA_FOLDER } from '../../core/files/paths';
import { snapshot } from '../../core/journal/fields';
import type { SnapshotStore, StoredSnapshot } from '../../study/ports/stores';
import { makeFolder, replaceFile } from './data-folder';
import { writing } from './failures';
import { fileWithin } from './root';
import { MAX_SOURCE_BYTES } from './working-tree';

export const SNAPSHOT_FOLDER = `${DATA_FOLDER}/snapshots`;

/** Leaves room for what decoding and JSON add to the largest source. */
const MAX_SNAPSHOT_BYTES = 3 * MAX_SOURCE_BYTES;

const count = z.int().min(0);
const schema = z.union([
  z.object({
    base: snapshot,
    delta: z.array(z.object({ after: count, remove: count, insert: z.array(z.string()) })),
    endsInNewline: z.boolean(),
  }),
  z.object({ text: z.string() }),
]);

/** One gzipped JSON file for each, so that search and linters pass over them. */
export class DiskSnapshots implements SnapshotStore {
  constructor(private readonly root: string) {}

  has(hash: string): Promise<boolean> {
    return Promise.resolve(this.plainFile(hash) !== undefined);
  }

  load(hash: string): Promise<StoredSnapshot | undefined> {
    try {
      const file = this.plainFile(hash);
      const json = file && gunzipSync(readFileSync(file), { maxOutputLength: MAX_SNAPSHOT_BYTES });
      return Promise.resolve(json ? schema.parse(JSON.parse(json.toString('utf8'))) : undefined);
    } catch {
      return Promise.resolve(undefined);
    }
  }

  async save(hash: string, stored: StoredSnapshot): Promise<void> {
    const bytes = await promisify(gzip)(JSON.stringify(stored));
    await writing(SNAPSHOT_FOLDER, async () => {
      await replaceFile(join(await makeFolder(this.root, SNAPSHOT_FOLDER), `${hash}.gz`), bytes);
    });
  }

  private plainFile(hash: string): string | undefined {
    const file = join(fileWithin(this.root, SNAPSHOT_FOLDER), `${hash}.gz`);
    try {
      const stats = lstatSync(file);
      return stats.isFile() && stats.size <= MAX_SNAPSHOT_BYTES ? file : undefined;
    } catch {
      return undefined;
    }
  }
}
