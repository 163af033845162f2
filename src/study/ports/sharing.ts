import type { StoredSnapshot } from './stores';

/** This clone's answers. They stay out of git, and both front ends read them. */
export interface SharingChoice {
  /** The name under which the journal is kept in git, while it is. */
  readonly name?: string;
  /** The names not to ask about again. */
  readonly declined: readonly string[];
}

/** One sealed file: journal lines, and snapshots by their hashes. */
export interface ExportFile {
  readonly lines: readonly string[];
  readonly snapshots: Readonly<Record<string, StoredSnapshot>>;
}

/** The ids of a parcel's events, and the hashes of its snapshots. */
export interface ExportContents {
  readonly events: readonly string[];
  readonly snapshots: readonly string[];
}

/** The journals that the repository carries. Parcels go by their paths. */
export interface SharedStore {
  choice(): Promise<SharingChoice>;
  choose(choice: SharingChoice): Promise<void>;
  folders(): Promise<string[]>;
  exportsIn(folder: string): Promise<string[]>;
  /** Undefined if it is gone. */
  open(path: string): Promise<ExportFile | { readonly unreadable: string } | undefined>;
  /** Returns its path. `stem` must never have been used, in any clone. */
  write(folder: string, stem: string, exportFile: ExportFile): Promise<string>;
  remove(path: string): Promise<void>;
  /** Adds lines that came in that parcel to the live journal. */
  copyIn(path: string, lines: readonly string[]): Promise<void>;
  /** What parcels were found to hold. It may forget at any time. */
  loadIndex(): Promise<Map<string, ExportContents>>;
  saveIndex(index: ReadonlyMap<string, ExportContents>): Promise<void>;
}
