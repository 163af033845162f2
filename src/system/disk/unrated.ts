import { createHash } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import type { UnratedStore } from '../../study/ports/stores';
import { replaceFileWithFolders } from './atomic-writes';
import { explainWriteErrors } from './file-errors';
import { regularFilesIn, readJson } from './regular-files';

const ENDING = '.json';

/** A file for each answer, so that no terminal overwrites another's. */
export class DiskUnrated implements UnratedStore {
  private readonly folder: string;

  constructor(storage: string, home: string) {
    this.folder = join(storage, createHash('sha256').update(home).digest('hex').slice(0, 32));
  }

  async all(): Promise<[string, unknown][]> {
    return (await regularFilesIn(this.folder)).flatMap((name): [string, unknown][] => {
      const answer = name.endsWith(ENDING) && readJson(join(this.folder, name), z.unknown());
      return answer ? [[name.slice(0, -ENDING.length), answer]] : [];
    });
  }

  keep(id: string, answer: unknown): Promise<void> {
    return explainWriteErrors(this.folder, () =>
      replaceFileWithFolders(join(this.folder, id + ENDING), JSON.stringify(answer)),
    );
  }

  drop(id: string): Promise<void> {
    return explainWriteErrors(this.folder, () => rm(join(this.folder, id + ENDING), { force: true }));
  }
}
