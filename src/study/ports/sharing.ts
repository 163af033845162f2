import type { StoredSnapshot } from './stores';

/** This clone's choices about keeping the journal in git. They stay out of git, and both front ends read them. */
export interface SharingChoice {
  /** The name under which the journal is kept in git, while it is. */
  readonly name?: string;
  /** The names not to ask about again. */
  readonly declined: readonly string[];
}

/** One file of an export, which is never changed: journal lines, and snapshots by their hashes. */
export interface ExportFile {
  readonly lines: readonly string[];
  readonly snapshots: Readonly<Record<string, StoredSnapshot>>;
}

/** The ids of an export file's events, and the hashes of its snapshots. */
export interface ExportContents {
  readonly events: readonly string[];
  readonly snapshots: readonly string[];
}

/** The journals that the repository carries, as export files that are named by their paths. */
export interface SharedStore {
  choice(): Promise<SharingChoice>;
  choose(choice: SharingChoice): Promise<void>;
  folders(): Promise<string[]>;
  exportsIn(folder: string): Promise<string[]>;
  /** Undefined if it is gone. */
  open(path: string): Promise<ExportFile | { readonly unreadable: string } | undefined>;
  /** Writes a new export file, and returns its path. `stem` must never have been used, in any clone. */
  write(folder: string, stem: string, exportFile: ExportFile): Promise<string>;
  remove(path: string): Promise<void>;
  /** Adds lines from that export file to the live journal. */
  copyIn(path: string, lines: readonly string[]): Promise<void>;
  /** A cache of what each export file holds. It may be lost at any time. */
  loadIndex(): Promise<Map<string, ExportContents>>;
  saveIndex(index: ReadonlyMap<string, ExportContents>): Promise<void>;
}
