/** What is known of one journal's copy in the front end's own storage. */
export interface Backup {
  /** The journal's. */
  readonly id: string;
  /** The folders that held the journal, the latest first. */
  readonly paths: readonly string[];
  readonly firstCommit?: string;
  /** When it last took something in: local time with its UTC offset. */
  readonly savedAt: string;
  /** The folders in which the reader has answered its offer. */
  readonly settled: readonly string[];
  /** It was restored into another journal, whose backup now holds all of it. */
  readonly isSuperseded: boolean;
}

export interface RestoredNotes {
  readonly added: number;
  /** Those whose name was taken by another text. They are beside it. */
  readonly beside: number;
}

/** All backups, seen from one folder. */
export interface BackupStore {
  readonly root: string;
  /** False for a folder that a workspace lists, but that has moved or is not mounted. */
  hasRoot(): Promise<boolean>;
  /** Undefined while the folder has no journal file. */
  journalId(): Promise<string | undefined>;
  list(): Promise<Backup[]>;
  find(id: string): Promise<Backup | undefined>;
  describe(backup: Backup): Promise<void>;
  /** Whether another folder still holds that journal. */
  isInUseElsewhere(backup: Backup): Promise<boolean>;
  /** Copies what is new in the folder, and deletes nothing. Returns whether there was anything. */
  save(id: string, notesFolder: string): Promise<boolean>;
  /** Adds events and snapshots, and replaces none. A folder with no id takes this one if `asSame`. */
  restoreJournal(id: string, asSame: boolean): Promise<void>;
  restoreNotes(id: string, notesFolder: string): Promise<RestoredNotes>;
  remove(id: string): Promise<void>;
}
