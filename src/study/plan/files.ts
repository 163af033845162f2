import type { Finder } from '../files/finder';
import type { Homes } from '../files/homes';
import type { Outlines } from '../files/outlines';
import type { Projector } from '../files/projector';
import type { Snapshots } from '../files/snapshots';
import type { Sources } from '../files/sources';
import type { Targets } from '../files/targets';

/** What planning needs to know of the files. */
export interface PlanFiles {
  readonly sources: Sources;
  readonly snapshots: Snapshots;
  readonly outlines: Outlines;
  readonly projector: Projector;
  readonly homes: Homes;
  readonly finder: Finder;
  readonly targets: Targets;
}
