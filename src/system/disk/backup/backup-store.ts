import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from '../../../core/schema';
import { DATA_FOLDER } from '../../../core/files/paths';
import type { Backup, BackupStore, RestoredNotes } from '../../../study/ports/backups';
import type { Runtime } from '../../../study/ports/runtime';
import { makeDataFolder, replaceFile } from '../data-folder';
import { writing } from '../failures';
import { isJournalFile, JOURNAL_FOLDER } from '../journal-store';
import { plainFilesIn, plainFoldersIn, readJson, readPlain } from '../plain-files';
import { fileWithin } from '../root';
import { BACKUP_DESCRIPTION } from '../traces';
import type { Places } from './places';
import { restoreChoice, restoreJournal, restoreNotes } from './restoring';
import { saveJournal, saveNotes } from './saving';

const description = z.object({
  paths: z.array(z.string()),
  firstCommit: z.optional(z.string()),
  savedAt: z.iso.datetime({ offset: true }),
  settled: z.array(z.string()),
  isSuperseded: z.boolean(),
});

/** A folder for each journal, named by its id and laid out like `.peruse`. */
export class DiskBackups implements BackupStore {
  constructor(
    readonly root: string,
    private readonly storage: string,
    private readonly runtime: Runtime,
  ) {}

  hasRoot(): Promise<boolean> {
    return Promise.resolve(existsSync(this.root));
  }

  async journalId(): Promise<string | undefined> {
    const names = await plainFilesIn(fileWithin(this.root, JOURNAL_FOLDER));
    return names.some(isJournalFile) ? idIn(this.root) : undefined;
  }

  async list(): Promise<Backup[]> {
    return (await plainFoldersIn(this.storage)).flatMap((id) => this.read(id) ?? []);
  }

  find(id: string): Promise<Backup | undefined> {
    return Promise.resolve(this.read(id));
  }

  describe({ id, ...rest }: Backup): Promise<void> {
    return writing(this.folderOf(id), async () => {
      await mkdir(this.folderOf(id), { recursive: true, mode: 0o700 });
      await replaceFile(join(this.folderOf(id), BACKUP_DESCRIPTION), `${JSON.stringify(rest, null, 2)}\n`);
    });
  }

  isInUseElsewhere({ id, paths }: Backup): Promise<boolean> {
    return Promise.resolve(paths.some((path) => path !== this.root && idIn(path) === id));
  }

  save(id: string, notesFolder: string): Promise<boolean> {
    const places = this.placesOf(id);
    return writing(places.backup, async () => {
      const isChanged = await saveJournal(places);
      // A journal that has started anew meanwhile may have a note of the same name, with less in it.
      return (await saveNotes(places, notesFolder, () => idIn(this.root) === id)) || isChanged;
    });
  }

  restoreJournal(id: string, asSame: boolean): Promise<void> {
    return writing(DATA_FOLDER, async () => {
      await makeDataFolder(this.root, asSame ? id : undefined);
      await restoreJournal(this.placesOf(id));
      // The reader agreed to keep the journal in git in that folder, and in no other.
      if (this.read(id)?.paths.includes(this.root)) await restoreChoice(this.placesOf(id));
    });
  }

  restoreNotes(id: string, notesFolder: string): Promise<RestoredNotes> {
    return writing(notesFolder, () => restoreNotes(this.placesOf(id), notesFolder));
  }

  remove(id: string): Promise<void> {
    return writing(this.folderOf(id), () => rm(this.folderOf(id), { recursive: true, force: true }));
  }

  private read(id: string): Backup | undefined {
    const found = readJson(join(this.folderOf(id), BACKUP_DESCRIPTION), description);
    return found && { id, ...found };
  }

  private placesOf(id: string): Places {
    return { root: this.root, backup: this.folderOf(id), runtime: this.runtime };
  }

  private folderOf(id: string): string {
    return join(this.storage, id);
  }
}

/** The id becomes a folder's name, so one that Peruse did not make is hashed. */
function idIn(root: string): string | undefined {
  const id = readPlain(join(root, DATA_FOLDER, 'id'), 1024)
    ?.toString('utf8')
    .trim();
  if (id === undefined || /^[0-9a-f-]{36}$/.test(id)) return id;
  return createHash('sha256').update(`${root}\n${id}`).digest('hex').slice(0, 36);
}
