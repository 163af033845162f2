import type { Study } from '../study';

/** What planning needs to know of the files. */
export type PlanFiles = Pick<
  Study,
  'sources' | 'snapshots' | 'outlines' | 'projector' | 'aliases' | 'locator' | 'targets'
>;
