import pLimit from 'p-limit';
import { DEFAULT_SETTINGS } from '../../core/journal/settings';
import { Refusal } from '../../core/refusal';
import { timestamp } from '../../core/time/day';
import type { Journal } from '../journal';
import type { Backup, BackupStore, NotesFolders, RestoredNotes } from '../ports/backups';
import type { History } from '../ports/history';
import type { Runtime } from '../ports/runtime';

const MAX_PATHS = 5;

export interface BackupPorts {
  readonly store: BackupStore;
  readonly history: History;
  readonly runtime: Runtime;
}

export interface BackupMatch {
  readonly backup: Backup;
  /** Why the backup fits: it was made of this folder, or of another with the same first commit. */
  readonly by: 'path' | 'commit' | undefined;
}

/** Keeps a copy of one folder's journal outside the folder, and brings such copies back. */
export class Backups {
  private readonly queue = pLimit(1);
  private readonly store: BackupStore;
  private readonly home: string;
  private firstCommit: string | undefined;
  private lastSaved: string | undefined;

  constructor(
    private readonly journal: Journal,
    private readonly ports: BackupPorts,
  ) {
    this.store = ports.store;
    this.home = ports.store.project.home;
  }

  /** A string that changes when the journal appears, vanishes or starts anew, however briefly it was there. */
  async stamp(): Promise<string> {
    return [await this.store.journalId(), this.lastSaved].join();
  }

  /** Copies whatever any writer has added. Without a journal it does nothing. */
  save(): Promise<void> {
    return this.queue(() => this.copy());
  }

  /**
   * The backups that hold what this folder has lost, the likeliest first. Matching by first commit runs git, so a
   * folder with no journal does that only if `mayRunGit`.
   */
  lost(mayRunGit: boolean): Promise<BackupMatch[]> {
    return this.queue(async () => {
      if (!(await this.store.hasRoot())) return [];
      const id = await this.store.journalId();
      const open = (await this.store.list()).filter(
        (each) => each.id !== id && !each.isSuperseded && !each.settled.includes(this.home),
      );
      const lost: BackupMatch[] = [];
      const inUse: BackupMatch[] = [];
      for (const match of await this.ranked(open, mayRunGit || id !== undefined)) {
        if (!match.by || !(await this.store.hasMoreEvents(match.backup.id))) continue;
        ((await this.store.isInUseElsewhere(match.backup)) ? inUse : lost).push(match);
      }
      // A second clone that has begun a journal of its own has lost nothing.
      return lost.length > 0 || id !== undefined ? lost : inUse.slice(0, 1);
    });
  }

  /** The backup that the reader should be offered. */
  async offer(mayRunGit: boolean): Promise<BackupMatch | undefined> {
    return (await this.lost(mayRunGit))[0];
  }

  /** The backup of the journal that is here. */
  async current(): Promise<Backup | undefined> {
    const id = await this.store.journalId();
    return id === undefined ? undefined : this.store.find(id);
  }

  /** Whether a file of the journal that is here has been deleted or cut short since it was backed up. */
  async hasLostFiles(): Promise<boolean> {
    const backup = await this.current();
    if (!backup || (await this.store.isInUseElsewhere(backup))) return false;
    return this.store.hasMoreEvents(backup.id);
  }

  folderOf({ id }: Backup): string {
    return this.store.folderOf(id);
  }

  /** Every backup, the likeliest first. */
  async all(): Promise<BackupMatch[]> {
    return this.ranked(await this.store.list(), true);
  }

  /** Joins the backup to whatever the folder holds now. */
  restore(backup: Backup): Promise<RestoredNotes> {
    return this.queue(async () => {
      if (backup.subfolder && !this.store.subfolder && !this.isOfThisFolder(backup)) {
        throw new Refusal(
          'That backup is of the subfolder {0}. Make an empty folder .peruse there, and restore it from that subfolder.',
          backup.subfolder,
        );
      }
      const isInUse = await this.store.isInUseElsewhere(backup);
      // The backup is updated first, or a note that was edited a moment ago would get its older text beside it.
      if ((await this.store.journalId()) === backup.id) await this.copy().catch(() => undefined);
      await this.store.restoreJournal(backup.id, !isInUse);
      await this.journal.refresh();
      const notes = await this.store.restoreNotes(backup.id, this.notesFolders());
      await this.copy();
      if ((await this.store.journalId()) !== backup.id) await this.markAnswered(backup.id, !isInUse);
      return notes;
    });
  }

  /** Stops offering the backup in this folder. It can still be restored. */
  decline({ id }: Backup): Promise<void> {
    return this.queue(() => this.markAnswered(id, false));
  }

  remove({ id }: Backup): Promise<void> {
    return this.queue(() => this.store.remove(id));
  }

  private async copy(): Promise<void> {
    const id = await this.store.journalId();
    if (id === undefined) return;
    // The description comes first, or a copy that is cut short could never be found.
    const isKnownHere = (await this.store.find(id))?.paths.includes(this.home);
    if (!isKnownHere) await this.describe(id);
    this.lastSaved = id;
    const isChanged = await this.store.save(id, this.notesFolders());
    if (isKnownHere && !isChanged) return;
    await this.findFirstCommit();
    await this.describe(id);
  }

  private async describe(id: string): Promise<void> {
    const root = this.home;
    const known = await this.store.find(id);
    await this.store.describe({
      id,
      paths: [...new Set([root, ...(known?.paths ?? [])])].slice(0, MAX_PATHS),
      firstCommit: this.firstCommit ?? known?.firstCommit,
      subfolder: this.store.subfolder,
      savedAt: timestamp(this.ports.runtime.now()),
      settled: known?.settled.filter((path) => path !== root) ?? [],
      isSuperseded: false,
    });
  }

  private async markAnswered(id: string, isSuperseded: boolean): Promise<void> {
    const known = await this.store.find(id);
    if (!known) return;
    await this.store.describe({
      ...known,
      settled: [...new Set([...known.settled, this.home])],
      isSuperseded: known.isSuperseded || isSuperseded,
    });
  }

  private async ranked(backups: readonly Backup[], mayRunGit: boolean): Promise<BackupMatch[]> {
    const id = await this.store.journalId();
    // Until it has a journal, a folder is offered its backups even if its history has been rewritten.
    const isCompared = (each: Backup): boolean =>
      each.firstCommit !== undefined && (!this.isOfThisFolder(each) || (id !== undefined && each.id !== id));
    const commit = mayRunGit && backups.some(isCompared) ? await this.findFirstCommit() : undefined;
    const matches = backups.map((backup): BackupMatch => {
      const isSame = commit && isCompared(backup) ? backup.firstCommit === commit : undefined;
      if (this.isOfThisFolder(backup)) return { backup, by: isSame === false ? undefined : 'path' };
      return { backup, by: isSame && backup.subfolder === this.store.subfolder ? 'commit' : undefined };
    });
    const rank = ({ by }: BackupMatch): number => ['commit', 'path'].indexOf(by ?? '');
    const time = ({ backup }: BackupMatch): number => Date.parse(backup.savedAt);
    return matches.sort((a, b) => rank(b) - rank(a) || time(b) - time(a));
  }

  private isOfThisFolder({ paths }: Backup): boolean {
    return paths.includes(this.home) || paths.includes(this.store.project.root);
  }

  private async findFirstCommit(): Promise<string | undefined> {
    return (this.firstCommit ??=
      (await this.current())?.firstCommit ?? (await this.ports.history.firstCommit()));
  }

  private notesFolders(): NotesFolders {
    const current = this.journal.settings.notesFolder;
    const named = this.journal.log.active('settings').flatMap(({ notesFolder }) => notesFolder ?? []);
    const earlier = new Set([...named, DEFAULT_SETTINGS.notesFolder].filter((folder) => folder !== current));
    return [current, ...earlier];
  }
}
