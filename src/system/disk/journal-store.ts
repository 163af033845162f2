import { lstatSync, readFileSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { DATA_FOLDER } from '../../core/files/paths';
import { messageOf } from '../../core/refusal';
import type { Day } from '../../core/time/day';
import type { Runtime } from '../../study/ports/runtime';
import type { JournalFile, JournalStore } from '../../study/ports/stores';
import { appendWhole, makeFolder } from './data-folder';
import { ifAbsent, writing } from './failures';
import { fileWithin } from './root';

export const JOURNAL_FOLDER = `${DATA_FOLDER}/journal`;

/** Far more than one writer's day, and little enough to refuse at once. */
export const MAX_JOURNAL_BYTES = 64 * 1024 * 1024;

/** No two writers share a file, so there are no locks. */
export class DiskJournal implements JournalStore {
  private readonly seen = new Map<string, string>();
  private readonly own = new Set<string>();
  private lastWriteFailed = false;

  constructor(
    private readonly root: string,
    private readonly runtime: Runtime,
  ) {}

  async *changedFiles(): AsyncIterable<JournalFile> {
    const folder = fileWithin(this.root, JOURNAL_FOLDER);
    const names = (await readdir(folder).catch(ifAbsent)) ?? [];
    const others = names.filter((name) => isJournalFile(name) && !this.own.has(name));
    for (const name of new Set([...others.sort(), ...this.seen.keys()])) {
      await this.runtime.breathe();
      const file = this.readIfChanged(folder, name);
      if (file) yield file;
    }
  }

  async append(day: Day, writer: string, lines: readonly string[]): Promise<void> {
    const name = `${day}-${writer}.jsonl`;
    this.own.add(name);
    // A failed write that could not be taken back must not run into this one.
    const text = `${this.lastWriteFailed ? '\n' : ''}${lines.join('\n')}\n`;
    this.lastWriteFailed = true;
    await writing(`${JOURNAL_FOLDER}/${name}`, async () => {
      await appendWhole(join(await makeFolder(this.root, JOURNAL_FOLDER), name), text);
    });
    this.lastWriteFailed = false;
  }

  /** Synchronous, because for thousands of small files a round trip each costs more than the reading. */
  private readIfChanged(folder: string, entry: string): JournalFile | undefined {
    const [file, name] = [join(folder, entry), `${JOURNAL_FOLDER}/${entry}`];
    try {
      const stats = lstatSync(file, { throwIfNoEntry: false });
      // A file that is gone reads as empty, so that its damage is forgotten.
      if (!stats) return this.seen.delete(entry) ? { name, text: '' } : undefined;
      const stamp = `${stats.size} ${stats.mtimeMs}`;
      if (this.seen.get(entry) === stamp) return undefined;
      this.seen.set(entry, stamp);
      if (!stats.isFile()) return { name, unreadable: 'not a plain file' };
      if (stats.size > MAX_JOURNAL_BYTES) return { name, unreadable: 'larger than 64 MB' };
      return { name, text: decodeJournal(readFileSync(file)) };
    } catch (error) {
      this.seen.set(entry, 'to be tried again');
      return { name, unreadable: messageOf(error) };
    }
  }
}

/** macOS leaves a `._` file of its own beside each one that it copies to a foreign disk. */
export function isJournalFile(name: string): boolean {
  return name.endsWith('.jsonl') && !name.startsWith('._');
}

/** UTF-8, unless an editor or a shell has saved it as UTF-16. One torn character must not spoil the rest. */
function decodeJournal(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  return bytes.toString('utf8');
}
