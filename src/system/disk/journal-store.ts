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
const MAX_FILE_BYTES = 64 * 1024 * 1024;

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
    for (const name of names.filter((each) => each.endsWith('.jsonl') && !this.own.has(each)).sort()) {
      await this.runtime.breathe();
      const file = this.readIfChanged(join(folder, name), `${JOURNAL_FOLDER}/${name}`);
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
  private readIfChanged(file: string, name: string): JournalFile | undefined {
    try {
      const stats = lstatSync(file, { throwIfNoEntry: false });
      const stamp = `${stats?.size ?? 0} ${stats?.mtimeMs ?? 0}`;
      if (!stats || this.seen.get(name) === stamp) return undefined;
      this.seen.set(name, stamp);
      if (!stats.isFile()) return { name, unreadable: 'not a plain file' };
      if (stats.size > MAX_FILE_BYTES) return { name, unreadable: 'larger than 64 MB' };
      return { name, text: decodeJournal(readFileSync(file)) };
    } catch (error) {
      this.seen.delete(name);
      return { name, unreadable: messageOf(error) };
    }
  }
}

/** UTF-8, unless an editor or a shell has saved it as UTF-16. One torn character must not spoil the rest. */
function decodeJournal(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  return bytes.toString('utf8');
}
