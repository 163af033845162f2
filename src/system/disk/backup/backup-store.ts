import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { DATA_FOLDER } from '../../../core/files/paths';
import type { Backup, BackupStore, NotesFolders, RestoredNotes } from '../../../study/ports/backups';
import type { ProjectFolder } from '../../../study/ports/project-folder';
import { makeDataFolder } from '../data-folder';
import { writing } from '../failures';
import { isJournalFile, JOURNAL_FOLDER } from '../journal-store';
import { plainFilesIn, plainFoldersIn, readPlain } from '../plain-files';
import { fileIn, subfolderOf } from '../project-folder';
import { readDescription, writeDescription } from './description';
import type { Places } from './places';
import { hasMoreEvents, restoreChoice, restoreJournal, restoreNotes } from './restoring';
import { Saving } from './saving';

/** A folder for each journal, named by its id and laid out like `.peruse`. */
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
    const names = await plainFilesIn(fileIn(this.project, JOURNAL_FOLDER));
    return names.some(isJournalFile) ? idIn(this.project.home) : undefined;
  }

  list(): Promise<Backup[]> {
    return writing(this.storage, async () =>
      (await plainFoldersIn(this.storage)).flatMap((id) => readDescription(this.storage, id) ?? []),
    );
  }

  find(id: string): Promise<Backup | undefined> {
    return Promise.resolve(readDescription(this.storage, id));
  }

  folderOf(id: string): string {
    return join(this.storage, id);
  }

  describe(backup: Backup): Promise<void> {
    return writing(this.folderOf(backup.id), () => writeDescription(this.storage, backup));
  }

  isInUseElsewhere({ id, paths }: Backup): Promise<boolean> {
    return Promise.resolve(paths.some((path) => path !== this.project.home && idIn(path) === id));
  }

  hasMoreEvents(id: string): Promise<boolean> {
    return hasMoreEvents(this.placesOf(id));
  }

  save(id: string, notesFolders: NotesFolders): Promise<boolean> {
    const saving = new Saving(this.placesOf(id), () => idIn(this.project.home) === id);
    return writing(this.folderOf(id), () => saving.run(notesFolders));
  }

  restoreJournal(id: string, asSame: boolean): Promise<void> {
    return writing(DATA_FOLDER, async () => {
      await makeDataFolder(this.project, asSame ? id : undefined);
      await restoreJournal(this.placesOf(id));
      // The reader agreed to keep the journal in git in that folder, and in no other.
      if ((await this.find(id))?.paths.includes(this.project.home)) await restoreChoice(this.placesOf(id));
    });
  }

  restoreNotes(id: string, notesFolders: NotesFolders): Promise<RestoredNotes> {
    return writing(notesFolders[0], () => restoreNotes(this.placesOf(id), notesFolders));
  }

  remove(id: string): Promise<void> {
    return writing(this.folderOf(id), () => rm(this.folderOf(id), { recursive: true, force: true }));
  }

  private placesOf(id: string): Places {
    return { project: this.project, backup: this.folderOf(id) };
  }
}

/** The id becomes a folder's name, so one that Peruse did not make is hashed. A journal can also lose its id. */
function idIn(home: string): string | undefined {
  if (!existsSync(join(home, DATA_FOLDER))) return undefined;
  const id =
    readPlain(join(home, DATA_FOLDER, 'id'), 1024)
      ?.toString('utf8')
      .trim() ?? '';
  if (/^[0-9a-f-]{36}$/.test(id)) return id;
  return createHash('sha256').update(`${home}\n${id}`).digest('hex').slice(0, 36);
}
