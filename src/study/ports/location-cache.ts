import type { Location } from '../../core/locate/location';
import type { Coverage } from '../../core/reading/coverage';

/** Where a card is in a text, or where one version's marks are. */
export type Projection = Location | Coverage;

/** Projections that earlier runs worked out, by the content that they came from. It may forget at any time. */
export interface LocationCache {
  /** Empty if the cache is absent or damaged, or if another build of the engine wrote it. */
  load(): Promise<ReadonlyMap<string, Projection>>;
  /** Replaces what it holds. It never fails, and never starts a journal. */
  save(locations: ReadonlyMap<string, Projection>): Promise<void>;
}
