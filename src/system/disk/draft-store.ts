import { createHash } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import type { DraftStore } from '../../study/ports/stores';
import { replaceFileWithFolders } from './atomic-writes';
import { explainWriteErrors } from './file-errors';
import { regularFilesIn, readJson } from './regular-files';

const ENDING = '.json';

/** Keeps each draft in a file of its own, so that no terminal overwrites another's. */
export class DiskDrafts implements DraftStore {
  private readonly folder: string;

  constructor(storage: string, home: string) {
    this.folder = join(storage, createHash('sha256').update(home).digest('hex').slice(0, 32));
  }

  async all(): Promise<[string, unknown][]> {
    return (await regularFilesIn(this.folder)).flatMap((name): [string, unknown][] => {
      const draft = name.endsWith(ENDING) && readJson(join(this.folder, name), z.unknown());
      return draft ? [[name.slice(0, -ENDING.length), draft]] : [];
    });
  }

  keep(id: string, draft: unknown): Promise<void> {
    return explainWriteErrors(this.folder, () =>
      replaceFileWithFolders(join(this.folder, id + ENDING), JSON.stringify(draft)),
    );
  }

  drop(id: string): Promise<void> {
    return explainWriteErrors(this.folder, () => rm(join(this.folder, id + ENDING), { force: true }));
  }
}
