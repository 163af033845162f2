import type { Runtime } from '../../../study/ports/runtime';

/** The two ends of a copy. */
export interface Places {
  /** The folder that holds `.peruse`. */
  readonly root: string;
  /** The folder of one journal's backup. */
  readonly backup: string;
  readonly runtime: Runtime;
}
