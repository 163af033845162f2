import { groupBy } from '../../core/group-by';
import type { Anchor } from '../../core/journal/fields';
import { ownName } from '../../core/outline/outline';
import { isReasonKind } from '../../core/plan/route-wording';
import type { SavedRoute, SavedStop } from '../../core/plan/saved-routes';
import { countStops, stateOfStop, type StopCounts, type StopState } from '../../core/plan/stop-state';
import type { Reason } from '../../core/plan/suggestion-reason';
import { unreadIn } from '../../core/reading/coverage';
import { sumTallies, type Tally } from '../../core/reading/tally';
import { countLines, merge, type LineRange } from '../../core/text/line-range';
import type { Passage } from '../../core/text/source';
import type { Place } from '../files/anchor-locator';
import type { ProjectFiles } from '../files/project-files';
import { hasWeakAnswerIn, tallyOf, type FileProgress, type Progress } from '../reading/progress';
import type { Segments } from './segments';

/** A saved route in today's code. */
export interface PlacedRoute {
  readonly id: string;
  /** `routeTitle` names a route that has none. */
  readonly title?: string;
  /** In reading order: a stop's branch follows it, one level deeper. */
  readonly stops: readonly PlacedStop[];
  readonly counts: StopCounts;
  /** The route's lines. One that lies in two stops counts once. */
  readonly tally: Tally;
}

/** A stop whose code is gone has its last path, and no lines. */
export type PlacedStop = {
  readonly id: string;
  readonly path: string;
  readonly symbol?: string;
  readonly depth: number;
  readonly reason: Reason;
  readonly anchor: Anchor;
  readonly tally: Tally;
  /** What is left to read of it. */
  readonly unread: readonly LineRange[];
} & (
  | { readonly state: Exclude<StopState, 'gone'>; readonly range: LineRange }
  | { readonly state: 'gone'; readonly range?: undefined }
);

/** Finds a route's stops in today's code, and counts what is read and explained of them. */
export class RouteProgress {
  constructor(
    private readonly progress: Progress,
    private readonly segments: Segments,
    private readonly files: ProjectFiles<'sources' | 'snapshots' | 'outlines' | 'locator'>,
  ) {}

  async of({ id, title, stops: saved }: SavedRoute): Promise<PlacedRoute> {
    const stops: PlacedStop[] = [];
    const above: [SavedStop, PlacedStop, Place][] = [];
    for (const stop of saved) {
      const place = await this.files.locator.placeOf(stop.event.anchor);
      const placed = await this.placed(stop, place);
      above[stop.depth] = [stop, placed, place];
      const caller = above[stop.depth - 1];
      stops.push(caller ? { ...placed, reason: await this.reasonToday([stop, placed], caller) } : placed);
    }
    const tallies: Tally[] = [];
    for (const [path, own] of groupBy(stops, (stop) => stop.path)) {
      const ranges = merge(own.flatMap(({ range }) => range ?? []));
      const source = ranges.length > 0 && (await this.files.sources.find(path));
      const progress = source && (await this.progress.of(source));
      if (progress) tallies.push(...ranges.map((range) => tallyOf(progress, range)));
    }
    return { id, title, stops, counts: countStops(stops), tally: sumTallies(tallies) };
  }

  private async placed({ id, depth, event }: SavedStop, place: Place): Promise<PlacedStop> {
    const { anchor, symbol, reason: { kind, about } = { kind: 'chosen' } } = event;
    const reason: Reason = isReasonKind(kind) ? { kind, about } : { kind: 'chosen' };
    const stop = { id, depth, reason, anchor, symbol };
    if (place.state === 'missing')
      return { ...stop, state: 'gone', path: anchor.path, tally: sumTallies([]), unread: [] };

    const { path, source, range } = place;
    const progress = await this.progress.of(source);
    // A change may be a new name, and the type around unchanged lines may have one too.
    const today =
      symbol && source.hash !== anchor.snapshot ? await this.segments.symbolOf({ source, range }) : undefined;
    const renamed = place.state === 'changed' || ownName(today) === ownName(symbol) ? today : undefined;
    return { ...stop, symbol: renamed ?? symbol, path, range, ...progressOfRange(progress, range) };
  }

  /** The stop above may have a new name by now, or have lost its call of this one. */
  private async reasonToday(
    [{ event }, { symbol, reason }]: [SavedStop, PlacedStop],
    [{ event: then }, caller, place]: [SavedStop, PlacedStop, Place],
  ): Promise<Reason> {
    if ((reason.kind !== 'called' && reason.kind !== 'mayCall') || reason.about !== then.symbol)
      return reason;
    const { snapshots, outlines } = this.files;
    const now = place.state === 'missing' ? undefined : place;
    if (now?.source.hash === then.anchor.snapshot) return reason;
    const calls = async (passage: Passage | undefined, callee: string | undefined): Promise<boolean> => {
      const sites = passage ? await outlines.analyze(passage.source, 'calls', [passage.range]) : [];
      return sites.some(({ name }) => name === ownName(callee));
    };
    const isLost =
      !(await calls(now, symbol)) && (await calls(await snapshots.find(then.anchor), event.symbol));
    return { kind: isLost ? 'noLongerCalled' : reason.kind, about: caller.symbol };
  }
}

/** How far the lines are studied, as a stop, a node of the map and a row of the Reading view show it. */
export function progressOfRange(
  progress: FileProgress,
  range: LineRange,
): { state: Exclude<StopState, 'gone'>; tally: Tally; unread: LineRange[] } {
  const tally = tallyOf(progress, range);
  const unread = unreadIn(progress.source.lines, progress.read, range);
  const state = stateOfStop(tally, countLines(unread), { hasWeakAnswer: hasWeakAnswerIn(progress, range) });
  return { state, tally, unread };
}
