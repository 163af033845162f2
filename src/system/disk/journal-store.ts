import { lstatSync, readFileSync, type Stats } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { DATA_FOLDER } from '../../core/files/paths';
import { messageOf } from '../../core/refusal';
import { unicodeText } from '../../core/text/decode';
import type { Day } from '../../core/time/day';
import type { ProjectFolder } from '../../study/ports/project-folder';
import type { JournalFile, JournalScope, JournalStore } from '../../study/ports/stores';
import { appendAtomically } from './atomic-writes';
import { makeFolder } from './data-folder';
import { ignoreMissing, explainWriteErrors } from './file-errors';
import { fileIn } from './project-folder';

export const JOURNAL_FOLDER = `${DATA_FOLDER}/journal`;

/** This limit is far above one writer's day. */
export const MAX_JOURNAL_BYTES = 64 * 1024 * 1024;

/** A writer adds to a file for one study day. This leaves room for a change of time zone. */
const ACTIVE_MS = 2 * 24 * 3_600_000;

/** A lock that is lost, as in sleep, does no harm: the deck keeps both cards that took one id. */
const LOCKING = {
  retries: { retries: 300, minTimeout: 20, maxTimeout: 100 },
  onCompromised: () => undefined,
};

/** The journal's files, one for each writer and day. No two writers share a file, so appending needs no lock. */
export class DiskJournal implements JournalStore {
  /** The other writers' files, as they were when they were read. Undefined if that failed. */
  private readonly seen = new Map<string, Pick<Stats, 'size' | 'mtimeMs'> | undefined>();
  private readonly own = new Set<string>();
  private lastWriteFailed = false;

  constructor(private readonly project: ProjectFolder) {}

  async *changedFiles(scope: JournalScope): AsyncIterable<JournalFile> {
    const folder = fileIn(this.project, JOURNAL_FOLDER);
    const names = (await readdir(folder).catch(ignoreMissing)) ?? [];
    const others = names.filter((name) => isJournalFile(name) && !this.own.has(name));
    for (const name of new Set([...others.sort(), ...this.seen.keys()])) {
      const writtenAt = this.seen.get(name)?.mtimeMs ?? Infinity;
      if (scope === 'active' && writtenAt < Date.now() - ACTIVE_MS) continue;
      const file = this.readIfChanged(folder, name);
      if (!file) continue;
      yield file;
      // Reading is synchronous, and a year's journal would block the editor for most of a second.
      await setImmediate();
    }
  }

  async append(day: Day, writer: string, lines: readonly string[]): Promise<void> {
    const name = `${day}-${writer}.jsonl`;
    this.own.add(name);
    // A failed write that could not be taken back must not run into this one.
    const text = `${this.lastWriteFailed ? '\n' : ''}${lines.join('\n')}\n`;
    this.lastWriteFailed = true;
    await explainWriteErrors(`${JOURNAL_FOLDER}/${name}`, async () => {
      await appendAtomically(join(await makeFolder(this.project, JOURNAL_FOLDER), name), text);
    });
    this.lastWriteFailed = false;
  }

  async whileLocked(work: () => Promise<void>): Promise<void> {
    // Importing this library hooks the process's exit and signals, so that waits until a lock is needed.
    const { default: lockfile } = await import('proper-lockfile');
    const release = await explainWriteErrors(JOURNAL_FOLDER, async () =>
      lockfile.lock(await makeFolder(this.project, JOURNAL_FOLDER), LOCKING),
    );
    try {
      await work();
    } finally {
      await release().catch(() => undefined);
    }
  }

  /** Reads synchronously, because for thousands of small files the trips to the thread pool cost more than the reading. */
  private readIfChanged(folder: string, entry: string): JournalFile | undefined {
    const [file, name] = [join(folder, entry), `${JOURNAL_FOLDER}/${entry}`];
    try {
      const stats = lstatSync(file, { throwIfNoEntry: false });
      // A file that is gone reads as empty, so that its damage is forgotten.
      if (!stats) return this.seen.delete(entry) ? { name, text: '' } : undefined;
      const { size, mtimeMs } = stats;
      const before = this.seen.get(entry);
      if (before?.size === size && before.mtimeMs === mtimeMs) return undefined;
      this.seen.set(entry, { size, mtimeMs });
      if (!stats.isFile()) return { name, unreadable: 'not a plain file' };
      if (size > MAX_JOURNAL_BYTES) return { name, unreadable: 'larger than 64 MB' };
      // One torn character must not spoil the rest.
      return { name, text: unicodeText(readFileSync(file), 'tolerated') ?? '' };
    } catch (error) {
      this.seen.set(entry, undefined);
      return { name, unreadable: messageOf(error) };
    }
  }
}

/** macOS leaves a `._` file of its own beside each one that it copies to a foreign disk. */
export function isJournalFile(name: string): boolean {
  return name.endsWith('.jsonl') && !name.startsWith('._');
}
