import { basename } from 'node:path/posix';
import pLimit from 'p-limit';
import type { EventDraft } from '../../core/journal/events';
import { SNAPSHOT_EVENTS, snapshotReferencesOf } from '../../core/journal/snapshot-references';
import { commitsTitle, spineTitle } from '../../core/plan/route-wording';
import { savedRoutes, type SavedRoute, type SavedStop } from '../../core/plan/saved-routes';
import { Refusal } from '../../core/refusal';
import { parseTour } from '../../core/routes/parse-tour';
import type { Route, RouteStart, Stop } from '../../core/routes/route';
import { oneLine } from '../../core/text/display-text';
import type { Language } from '../../core/text/human-language';
import { trimBlank } from '../../core/text/lines';
import { contains, placeLabel, sameRange } from '../../core/text/line-range';
import type { Passage } from '../../core/text/source';
import type { ProjectFiles } from '../files/project-files';
import type { Waiting } from '../files/project-index';
import type { Journal } from '../journal';
import type { Runtime } from '../ports/runtime';
import type { RouteFinder } from '../routes/route-finder';
import type { PlacedRoute, RouteProgress } from './route-progress';
import type { Segments } from './segments';

/** Takes a change back. */
export type Undo = () => Promise<void>;

/** The reader's saved routes, of which the current one is the plan. */
export class Plan {
  private readonly oneAtATime = pLimit(1);

  constructor(
    private readonly journal: Journal,
    private readonly useCases: { routes: RouteFinder; routeProgress: RouteProgress; segments: Segments },
    private readonly files: ProjectFiles<'sources' | 'snapshots' | 'locator' | 'targets'>,
    private readonly runtime: Runtime,
  ) {}

  /** The current route in today's code, with what is read and explained of it. */
  async current(): Promise<PlacedRoute | undefined> {
    const [route] = this.saved();
    return route && this.useCases.routeProgress.of(route);
  }

  /** The current route, and then the earlier ones, latest first. It locates nothing. */
  saved(): SavedRoute[] {
    return savedRoutes(this.journal.log);
  }

  /** What to call the route from this start. */
  async titleFor(start: RouteStart, language: Language): Promise<string> {
    switch (start.from) {
      case 'nothing':
        return spineTitle(language);
      case 'task':
        return oneLine(start.words);
      case 'commits':
        return commitsTitle(start.range, language);
      case 'tour':
        return (
          parseTour(start.name, start.bytes).title ?? basename(start.name.replaceAll('\\', '/'), '.tour')
        );
      case 'place': {
        const source = await this.files.sources.get(start.path);
        const symbol = await this.useCases.segments.symbolOf({ source, range: start.range });
        return symbol ?? placeLabel(start.path, start.range);
      }
    }
  }

  /** Makes the stops the current route, and tracks their files. A route that is saved just so is taken up instead. */
  begin(title: string, stops: Route): Promise<Undo> {
    return this.oneAtATime(async () => {
      const route = this.runtime.newId();
      const drafts = await this.draftsOf(stops, route);
      if (drafts.length === 0) throw new Refusal('The code of this route is gone. Ask for the route again.');
      const same = this.saved().find((saved) => saved.title === title && hasJust(saved, drafts));
      return same
        ? this.turnTo(same)
        : this.record(pathsOf(drafts), { type: 'route', route, title }, ...drafts);
    });
  }

  /** Makes an earlier route the current one again, as it was left. */
  takeUp(id: string): Promise<Undo> {
    return this.oneAtATime(() => {
      const route = this.saved().find((saved) => saved.id === id);
      if (!route) throw new Refusal('That route is no longer in the journal.');
      return this.turnTo(route);
    });
  }

  /** Adds a stop at the end, and tracks its file. Refuses lines that are all read, or on the route already. */
  add({ source, range: selected }: Passage): Promise<void> {
    return this.oneAtATime(async () => {
      const { segments } = this.useCases;
      const range = trimBlank(source.lines, selected);
      if (!range || (await segments.unread(source, range)).length === 0)
        throw new Refusal('Nothing in these lines is left to read, so there is nothing to plan.');
      const route = await this.current();
      if (
        route?.stops.some(
          (stop) => stop.state !== 'gone' && stop.path === source.path && contains(stop.range, range),
        )
      )
        throw new Refusal('These lines are on your route already.');
      await this.record([source.path], {
        type: 'plan',
        anchor: await this.files.snapshots.anchor(source, range),
        symbol: await segments.symbolOf({ source, range }),
        route: route?.id,
      });
    });
  }

  /** Adds what the stop reaches below it, and returns how many stops that is. What was pruned stays away. */
  openFurther(id: string, waiting?: Waiting): Promise<number> {
    return this.oneAtATime(async () => {
      const { route, stop } = this.stopWithId(id);
      const place = await this.files.locator.placeOf(stop.event.anchor);
      if (place.state === 'missing') throw new Refusal('The code of this stop is gone, so it leads nowhere.');
      const known: Pick<Stop, 'path' | 'range'>[] = [];
      for (const { anchor } of route.events) {
        const each = await this.files.locator.placeOf(anchor);
        if (each.state !== 'missing') known.push({ path: each.path, range: each.range });
      }
      const further = await this.useCases.routes.openFurther(place, known, waiting);
      waiting?.signal?.throwIfAborted();
      const drafts = await this.draftsOf(further, route.id, id);
      await this.record(pathsOf(drafts), ...drafts);
      return drafts.length;
    });
  }

  /** Takes the stop and its branch off the route. */
  prune(id: string): Promise<Undo> {
    return this.oneAtATime(() => this.record([], { type: 'prune', stop: this.stopWithId(id).stop.id }));
  }

  /** Brings back the branch that was last pruned from the current route, and returns the id of its stop. */
  restorePruned(): Promise<string> {
    return this.oneAtATime(async () => {
      const pruning = this.saved()[0]?.prunings.at(-1);
      if (!pruning) throw new Refusal('Nothing has been pruned from this route.');
      await this.journal.record({ type: 'cancel', ids: [pruning.id] });
      return pruning.stop;
    });
  }

  private stopWithId(id: string): { route: SavedRoute; stop: SavedStop } {
    const [route] = this.saved();
    const stop = route?.stops.find((each) => each.id === id);
    if (!route || !stop) throw new Refusal('That stop is no longer on your route.');
    return { route, stop };
  }

  private async turnTo(route: SavedRoute): Promise<Undo> {
    const { stops } = await this.useCases.routeProgress.of(route);
    const paths = stops.flatMap(({ state, path }) => (state === 'gone' ? [] : path));
    const isCurrent = this.saved()[0]?.id === route.id;
    return this.record(paths, ...(isCurrent ? [] : [{ type: 'route', route: route.id } as const]));
  }

  /** Leaves out a stop whose lines have gone since it was found. Its branch moves up. */
  private async draftsOf(stops: Route, route: string, parent?: string): Promise<EventDraft<'plan'>[]> {
    const drafts: EventDraft<'plan'>[] = [];
    const above: { stop: string; depth: number }[] = [];
    for (const { path, symbol, range: found, depth, reason } of stops) {
      while ((above.at(-1)?.depth ?? -1) >= depth) above.pop();
      const source = await this.files.sources.find(path);
      const range =
        source && trimBlank(source.lines, { ...found, end: Math.min(found.end, source.lines.length) });
      if (!range) continue;
      const stop = this.runtime.newId();
      const anchor = await this.files.snapshots.anchor(source, range);
      drafts.push({
        type: 'plan',
        anchor,
        symbol,
        route,
        stop,
        parent: above.at(-1)?.stop ?? parent,
        reason,
      });
      above.push({ stop, depth });
    }
    return drafts;
  }

  /** Records the events, and tracks the files. Undoing that leaves a file tracked if it has been used since. */
  private async record(paths: readonly string[], ...drafts: EventDraft[]): Promise<Undo> {
    const { targets } = this.files;
    const tracking: EventDraft<'track'>[] = [];
    for (const path of new Set(paths)) tracking.push(...(await targets.tracking(path)));
    const ids = await this.journal.record(...tracking, ...drafts);
    const { log } = this.journal;
    return async () => {
      const used = log
        .active(...SNAPSHOT_EVENTS)
        .filter(({ id }) => !ids.includes(id))
        .flatMap(snapshotReferencesOf);
      const undone = ids.filter((_, index) => !used.some(({ path }) => path === tracking[index]?.path));
      if (undone.length > 0) await this.journal.record({ type: 'cancel', ids: undone });
    };
  }
}

function pathsOf(drafts: readonly EventDraft<'plan'>[]): string[] {
  return drafts.map(({ anchor }) => anchor.path);
}

function hasJust({ stops }: SavedRoute, drafts: readonly EventDraft<'plan'>[]): boolean {
  return (
    stops.length === drafts.length &&
    drafts.every(({ anchor: { path, snapshot, range } }, index) => {
      const saved = stops[index]?.event.anchor;
      return saved?.path === path && saved.snapshot === snapshot && sameRange(saved.range, range);
    })
  );
}
