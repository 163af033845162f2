import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Settings } from '../../../scripts/editor/profile';
import { expect, PATIENCE } from './expect';

/** Talks, through files in `folder`, to the small extension that is installed beside Peruse. */
export class Companion {
  static readonly extension = join(__dirname, 'companion');
  static readonly clockScript = join(Companion.extension, 'clock.cjs');

  constructor(readonly folder: string) {
    mkdirSync(folder);
    this.shiftClock(0);
  }

  shiftClock(milliseconds: number): void {
    this.write('clock', String(milliseconds));
  }

  /** Waits until the extension has activated by its own activation events. Rejects if that failed. */
  awaitActivation(id: string): Promise<void> {
    return this.request('awaitActivation', id);
  }

  addFolder(path: string): Promise<void> {
    return this.request('addFolder', path);
  }

  /** Through the API, because code-server does not notice a change to its settings file. */
  updateSettings(changes: Settings): Promise<void> {
    // JSON would turn `undefined` into `null`, which is a value.
    const entries = Object.entries(changes).map(([key, value]) =>
      value === undefined ? [key] : [key, value],
    );
    return this.request('updateSettings', entries);
  }

  private async request(name: string, argument: unknown): Promise<void> {
    const reply = join(this.folder, 'reply');
    rmSync(reply, { force: true });
    this.write('request', JSON.stringify({ name, argument }));
    const waiting = {
      message: `the extension host finishes ${name}`,
      intervals: [50],
      timeout: 3 * PATIENCE,
    };
    await expect.poll(() => existsSync(reply), waiting).toBe(true);
    const failure = readFileSync(reply, 'utf8');
    if (failure) throw new Error(failure);
  }

  private write(name: string, text: string): void {
    const path = join(this.folder, name);
    writeFileSync(`${path}.next`, text);
    renameSync(`${path}.next`, path);
  }
}
