import type { Refusal } from '../../core/refusal';
import { USUAL_STOPS, type Route, type RouteStart, type Stop } from '../../core/routes/route';
import { sameRange } from '../../core/text/line-range';
import type { Passage } from '../../core/text/source';
import type { ProjectIndex, Waiting } from '../files/project-index';

/** Makes routes. It needs no journal, and records nothing. */
export class RouteFinder {
  constructor(private readonly index: ProjectIndex) {}

  /** Refuses a start that gives no route at all. A note tells of something that was left out. */
  async find(
    start: RouteStart,
    { limit = USUAL_STOPS, ...waiting }: { limit?: number } & Waiting = {},
  ): Promise<{ stops: Route; notes: readonly Refusal[] }> {
    await this.index.update(waiting);
    if (start.from === 'task')
      return { stops: await this.index.query('taskRoute', start.words, limit), notes: [] };
    if (start.from === 'place')
      return { stops: await this.index.query('placeRoute', start.path, start.range, limit), notes: [] };
    return { stops: await this.index.query('spine', limit), notes: [] };
  }

  /** What the stop reaches, best first and without the known stops. Depths count from the stop, so each is 1. */
  async openFurther(
    { source, range }: Passage,
    known: readonly Pick<Stop, 'path' | 'range'>[],
    waiting?: Waiting,
  ): Promise<Route> {
    await this.index.update(waiting);
    return (await this.index.query('placeRoute', source.path, range, USUAL_STOPS))
      .slice(1)
      .filter((stop) => !known.some((each) => each.path === stop.path && sameRange(each.range, stop.range)));
  }
}
