import type { Location } from '../../core/locate/location';
import type { ChangedLine } from '../../core/reading/changed-lines';
import type { ProjectedMarks } from '../../core/reading/projected-marks';

/** Where a card is in a text, where one version's marks are, what changed in them, or what was searched for in the project's files. */
export type Projection = Location | ProjectedMarks | ChangedLine[] | StoredSearches;

export interface CachedProjection {
  /** The hash of the text that it was projected onto. */
  readonly hash: string;
  readonly projection: Projection;
}

/** Projections that earlier runs worked out, least recently used first. It may forget at any time. */
export interface LocationCache {
  /** Empty if the cache is absent or damaged, or if another build of the engine wrote it. */
  load(): ReadonlyMap<string, CachedProjection>;
  /** Replaces what it holds. It never fails, and never starts a journal. */
  save(locations: ReadonlyMap<string, CachedProjection>): Promise<void>;
}

/** What the disk says of a file without reading it. */
export interface Stamp {
  /** In milliseconds since 1970. */
  readonly writtenAt: number;
  /** It changes whenever the text does. Undefined where that cannot be promised. */
  readonly id: string | undefined;
}

/** For the files of one extension. `step` counts the changes that were seen among them. */
export interface StoredSearches {
  readonly step: number;
  readonly files: readonly (readonly [path: string, FileVersion])[];
  readonly searches: readonly (readonly [what: string, PastSearch])[];
}

/** A text is known by its file's stamp, or else by its hash. With neither, it is not known. */
export interface FileVersion {
  /** The step at which it last changed. */
  readonly step: number;
  readonly stamp?: string;
  readonly hash?: string;
}

export interface PastSearch {
  /** It covers the files as they were at this step. */
  readonly step: number;
  readonly found: readonly string[];
  /** What else it depended on, each with a hash of how it was. */
  readonly premises: readonly (readonly [Premise, string])[];
}

/** The commit that is checked out, whether the recorded one exists, the names in git's index, and the targets. */
export type Premise = 'head' | 'commit' | 'index' | 'targets';
