import { createHash } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import type { UnratedStore } from '../../study/ports/stores';
import { putFile } from './data-folder';
import { writing } from './failures';
import { plainFilesIn, readJson } from './plain-files';

const ENDING = '.json';

/** A file for each answer, so that no terminal overwrites another's. */
export class DiskUnrated implements UnratedStore {
  private readonly folder: string;

  constructor(storage: string, home: string) {
    this.folder = join(storage, createHash('sha256').update(home).digest('hex').slice(0, 32));
  }

  async all(): Promise<[string, unknown][]> {
    return (await plainFilesIn(this.folder)).flatMap((name): [string, unknown][] => {
      const answer = name.endsWith(ENDING) && readJson(join(this.folder, name), z.unknown());
      return answer ? [[name.slice(0, -ENDING.length), answer]] : [];
    });
  }

  keep(id: string, answer: unknown): Promise<void> {
    return writing(this.folder, () => putFile(join(this.folder, id + ENDING), JSON.stringify(answer)));
  }

  drop(id: string): Promise<void> {
    return writing(this.folder, () => rm(join(this.folder, id + ENDING), { force: true }));
  }
}
