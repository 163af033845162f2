import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { DATA_FOLDER } from '../../../core/files/paths';
import type { Backup, BackupStore, NotesFolders, RestoredNotes } from '../../../study/ports/backups';
import type { ProjectFolder } from '../../../study/ports/project-folder';
import { makeDataFolder } from '../data-folder';
import { explainWriteErrors } from '../file-errors';
import { isJournalFile, JOURNAL_FOLDER } from '../journal-store';
import { regularFilesIn, subfoldersIn, readRegularFile } from '../regular-files';
import { fileIn, subfolderOf } from '../project-folder';
import { readMetadata, writeMetadata } from './backup-metadata';
import type { BackupLocations } from './backup-locations';
import { hasMoreEvents, restoreChoice, restoreJournal, restoreNotes } from './restore-backup';
import { BackupWriter } from './backup-writer';

/** Keeps each journal's backup in a folder that is named by its id and laid out like `.peruse`. */
export class DiskBackups implements BackupStore {
  constructor(
    readonly project: ProjectFolder,
    private readonly storage: string,
  ) {}

  get subfolder(): string | undefined {
    return subfolderOf(this.project) || undefined;
  }

  hasRoot(): Promise<boolean> {
    return Promise.resolve(existsSync(this.project.root));
  }

  async journalId(): Promise<string | undefined> {
    const names = await regularFilesIn(fileIn(this.project, JOURNAL_FOLDER));
    return names.some(isJournalFile) ? journalIdIn(this.project.home) : undefined;
  }

  list(): Promise<Backup[]> {
    return explainWriteErrors(this.storage, async () =>
      (await subfoldersIn(this.storage)).flatMap((id) => readMetadata(this.storage, id) ?? []),
    );
  }

  find(id: string): Promise<Backup | undefined> {
    return Promise.resolve(readMetadata(this.storage, id));
  }

  folderOf(id: string): string {
    return join(this.storage, id);
  }

  describe(backup: Backup): Promise<void> {
    return explainWriteErrors(this.folderOf(backup.id), () => writeMetadata(this.storage, backup));
  }

  isInUseElsewhere({ id, paths }: Backup): Promise<boolean> {
    return Promise.resolve(paths.some((path) => path !== this.project.home && journalIdIn(path) === id));
  }

  hasMoreEvents(id: string): Promise<boolean> {
    return hasMoreEvents(this.locationsOf(id));
  }

  save(id: string, notesFolders: NotesFolders): Promise<boolean> {
    const writer = new BackupWriter(this.locationsOf(id), () => journalIdIn(this.project.home) === id);
    return explainWriteErrors(this.folderOf(id), () => writer.run(notesFolders));
  }

  restoreJournal(id: string, asSame: boolean): Promise<void> {
    return explainWriteErrors(DATA_FOLDER, async () => {
      await makeDataFolder(this.project, asSame ? id : undefined);
      await restoreJournal(this.locationsOf(id));
      // The reader agreed to keep the journal in git in that folder, and in no other.
      if ((await this.find(id))?.paths.includes(this.project.home)) await restoreChoice(this.locationsOf(id));
    });
  }

  restoreNotes(id: string, notesFolders: NotesFolders): Promise<RestoredNotes> {
    return explainWriteErrors(notesFolders[0], () => restoreNotes(this.locationsOf(id), notesFolders));
  }

  remove(id: string): Promise<void> {
    return explainWriteErrors(this.folderOf(id), () =>
      rm(this.folderOf(id), { recursive: true, force: true }),
    );
  }

  private locationsOf(id: string): BackupLocations {
    return { project: this.project, backup: this.folderOf(id) };
  }
}

/** The id becomes a folder's name, so one that Peruse did not make is hashed. A journal can also lose its id. */
function journalIdIn(home: string): string | undefined {
  if (!existsSync(join(home, DATA_FOLDER))) return undefined;
  const bytes = readRegularFile(join(home, DATA_FOLDER, 'id'), 1024);
  const id = bytes?.toString('utf8').trim() ?? '';
  if (/^[0-9a-f-]{36}$/.test(id)) return id;
  return createHash('sha256').update(`${home}\n${id}`).digest('hex').slice(0, 36);
}
