import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { DATA_FOLDER } from '../../core/files/paths';
import { orUndefined } from '../../core/or-undefined';
import type { ProjectFolder } from '../../study/ports/project-folder';
import type { SnapshotStore, StoredSnapshot } from '../../study/ports/stores';
import { replaceFile } from './atomic-writes';
import { makeFolder } from './data-folder';
import { explainWriteErrors } from './file-errors';
import { regularFileStats } from './regular-files';
import { fileIn } from './project-folder';
import { MAX_SNAPSHOT_BYTES, readSnapshot } from './snapshot-format';

export const SNAPSHOT_FOLDER = `${DATA_FOLDER}/snapshots`;

/** Keeps each snapshot in a gzipped JSON file, so that search and linters pass over them. */
export class DiskSnapshots implements SnapshotStore {
  constructor(private readonly project: ProjectFolder) {}

  has(hash: string): Promise<boolean> {
    return Promise.resolve((regularFileStats(this.fileOf(hash))?.size ?? Infinity) <= MAX_SNAPSHOT_BYTES);
  }

  load(hash: string): Promise<StoredSnapshot | undefined> {
    return Promise.resolve(orUndefined(() => readSnapshot(this.fileOf(hash))?.stored));
  }

  async save(hash: string, stored: StoredSnapshot): Promise<void> {
    const bytes = await promisify(gzip)(JSON.stringify(stored));
    await explainWriteErrors(SNAPSHOT_FOLDER, async () => {
      await replaceFile(join(await makeFolder(this.project, SNAPSHOT_FOLDER), `${hash}.gz`), bytes);
    });
  }

  private fileOf(hash: string): string {
    return join(fileIn(this.project, SNAPSHOT_FOLDER), `${hash}.gz`);
  }
}
