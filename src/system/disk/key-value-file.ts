import { createHash } from 'node:crypto';
import { join } from 'node:path';
import pLimit from 'p-limit';
import * as z from 'zod';
import type { StateStore } from '../../study/ports/stores';
import { replaceFileWithFolders } from './atomic-writes';
import { explainWriteErrors } from './file-errors';
import { readJson } from './regular-files';

/** Writes each value to disk at once. The editor writes its own state seconds later, so a reload can lose that. */
export class KeyValueFile implements StateStore {
  private readonly file: string;
  private readonly values: Record<string, unknown>;
  private readonly oneAtATime = pLimit(1);
  private queued: Promise<void> | undefined;

  /** `defaults` serves a key that the file does not have yet. */
  constructor(
    folder: string,
    name: string,
    private readonly defaults?: Pick<StateStore, 'get'>,
  ) {
    this.file = join(folder, `${createHash('sha256').update(name).digest('hex').slice(0, 32)}.json`);
    this.values = readJson(this.file, z.record(z.string(), z.unknown())) ?? {};
  }

  get<T>(key: string, fallback: T): T {
    return key in this.values ? (this.values[key] as T) : (this.defaults?.get(key, fallback) ?? fallback);
  }

  /** One write runs at a time, and the next takes all that changed meanwhile. */
  update(key: string, value: unknown): Promise<void> {
    this.values[key] = value;
    return (this.queued ??= this.oneAtATime(() => {
      this.queued = undefined;
      return explainWriteErrors(this.file, () =>
        replaceFileWithFolders(this.file, JSON.stringify(this.values)),
      );
    }));
  }
}
