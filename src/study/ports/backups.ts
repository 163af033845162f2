import type { ProjectFolder } from './project-folder';

/** What is known of one journal's copy in the user's data folder. */
export interface Backup {
  /** The id of the journal. */
  readonly id: string;
  /** The folders that held the journal, the latest first. */
  readonly paths: readonly string[];
  readonly firstCommit?: string;
  /** Where in its repository the journal was. Its paths start from there. */
  readonly subfolder?: string;
  /** When the backup last changed, as local time with its UTC offset. */
  readonly savedAt: string;
  /** The folders in which the reader has answered the offer to restore it. */
  readonly settled: readonly string[];
  /** Whether it was restored into another journal, whose backup now holds all of it. */
  readonly isSuperseded: boolean;
}

/** The folder that notes go to now, and then each that they ever went to. */
export type NotesFolders = readonly [string, ...string[]];

export interface RestoredNotes {
  readonly added: number;
  /** How many notes were put beside another text that had their name. */
  readonly beside: number;
}

/** All backups, seen from one folder. */
export interface BackupStore {
  readonly project: ProjectFolder;
  /** Where the project lies in its repository. It is undefined at the top, and without a repository. */
  readonly subfolder: string | undefined;
  /** False for a folder that a workspace lists, but that has moved or is not mounted. */
  hasRoot(): Promise<boolean>;
  /** Undefined while the folder has no journal file. */
  journalId(): Promise<string | undefined>;
  list(): Promise<Backup[]>;
  find(id: string): Promise<Backup | undefined>;
  folderOf(id: string): string;
  describe(backup: Backup): Promise<void>;
  /** Whether another folder still holds that journal. */
  isInUseElsewhere(backup: Backup): Promise<boolean>;
  /** Whether it has events that the folder's files lack. */
  hasMoreEvents(id: string): Promise<boolean>;
  /** Copies what is new in the folder, and deletes nothing from the backup. Returns whether there was anything new. */
  save(id: string, notesFolders: NotesFolders): Promise<boolean>;
  /** Adds events and snapshots, and replaces none. A folder with no id takes this one if `asSame`. */
  restoreJournal(id: string, asSame: boolean): Promise<void>;
  restoreNotes(id: string, notesFolders: NotesFolders): Promise<RestoredNotes>;
  remove(id: string): Promise<void>;
}
