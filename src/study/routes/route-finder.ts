import { ROOT } from '../../core/files/paths';
import { Refusal } from '../../core/refusal';
import {
  USUAL_STOPS,
  type FileLines,
  type FoundStop,
  type Route,
  type RouteStart,
} from '../../core/routes/route';
import { settleCalls, verdictOn, type Verdict } from '../../core/routes/settle-calls';
import { symbolAround } from '../../core/outline/outline';
import { GLOSSARY } from '../../core/routes/chinese-glossary';
import { HAN } from '../../core/routes/search-terms';
import type { Passage } from '../../core/text/source';
import type { Outlines } from '../files/outlines';
import type { ProjectIndex, Waiting } from '../files/project-index';
import { rangeIn, type Sources } from '../files/sources';
import type { LanguageServer } from '../ports/language-server';
import type { CommitChanges } from './commit-changes';
import { shortList } from './short-list';
import type { TourStops } from './tour-stops';

/** Whoever reads commits wants all that they changed, but a route stays something that can be read. */
const USUAL_CHANGES = 40;
const SERVER_WAIT_MS = 2000;

interface Found {
  readonly stops: readonly FoundStop[];
  readonly notes?: readonly Refusal[];
  /** How many stops the limit cut off. */
  readonly leftOut?: number;
}

/** Makes routes. It needs no journal, and records nothing. */
export class RouteFinder {
  constructor(
    private readonly index: ProjectIndex,
    private readonly files: { sources: Sources; outlines: Outlines },
    private readonly starts: { commits: CommitChanges; tours: TourStops },
    private readonly server: LanguageServer | undefined,
  ) {}

  /**
   * Refuses a start that gives no route at all. A note tells of something that was left out. Without a limit, a tour
   * keeps all its steps, and commits get more stops than the other starts.
   */
  async find(
    start: RouteStart,
    { limit, ...waiting }: { limit?: number } & Waiting = {},
  ): Promise<{ stops: Route; notes: readonly Refusal[] }> {
    const { stops, notes = [], leftOut = 0 } = await this.stopsFrom(start, limit, waiting);
    return {
      stops: await this.settled(stops, waiting.signal),
      notes: [
        ...notes,
        ...(leftOut > 0
          ? [new Refusal('The route is cut to {0} stops, which leaves out {1} more.', stops.length, leftOut)]
          : []),
        ...(start.from === 'tour'
          ? []
          : await this.brokenFiles(start.from === 'nothing' || start.from === 'task' ? undefined : stops)),
      ],
    };
  }

  /** Refuses where no range could give a route, so that the reader is not asked for one in vain. */
  requireCommits(): Promise<void> {
    return this.starts.commits.requireCommits();
  }

  /** What the stop leads to directly, best first and without the known stops. Depths count from the stop, so each is 1. */
  async openFurther(
    { source, range }: Passage,
    known: readonly FileLines[],
    waiting: Waiting = {},
  ): Promise<Route> {
    const index = this.index.of(source.path);
    await index.update(waiting);
    const places = known.map(({ path, range }) => ({ path, range }));
    const stops = await index.query('stopsBelow', { path: source.path, range }, places);
    return this.settled(stops.slice(0, USUAL_STOPS), waiting.signal);
  }

  private async stopsFrom(start: RouteStart, limit: number | undefined, waiting: Waiting): Promise<Found> {
    switch (start.from) {
      case 'nothing':
        await this.linkProject(waiting);
        return { stops: await this.index.query('spine', limit ?? USUAL_STOPS) };
      case 'task':
        await this.linkProject(waiting);
        return this.forTask(start.words, limit ?? USUAL_STOPS);
      case 'place':
        return this.fromPlace(start, limit ?? USUAL_STOPS, waiting);
      case 'commits': {
        const { changes, notes } = await this.starts.commits.find(start.range, waiting);
        return { ...(await this.index.query('commitRoute', changes, limit ?? USUAL_CHANGES)), notes };
      }
      case 'tour': {
        const { stops, notes } = await this.starts.tours.find(start.name, start.bytes, waiting.signal);
        return { stops: stops.slice(0, limit), notes, leftOut: stops.length - (limit ?? Infinity) };
      }
    }
  }

  /** Resolves every call, a little at a time, so that it can be cancelled and the worker can answer others. */
  private async linkProject(waiting: Waiting): Promise<void> {
    await this.index.update(waiting);
    for (;;) {
      waiting.signal?.throwIfAborted();
      const { done, total, hasFunctions } = await this.index.query('linkMoreFiles');
      if (!hasFunctions) {
        throw new Refusal(
          'This project has no function in Python, TypeScript, JavaScript, Go, Java, Rust, C or C++. Start the route from a file, a commit or a tour.',
        );
      }
      if (done === total) return;
      waiting.onProgress?.(done, total);
    }
  }

  private async forTask(words: string, limit: number): Promise<Found> {
    const { stops, unmatched } = await this.index.query('taskRoute', words, limit);
    const untranslated = unmatched.filter((word) => HAN.test(word) && !GLOSSARY.has(word));
    const absent = unmatched.filter((word) => !untranslated.includes(word));
    const notes = [
      absent.length > 0 &&
        new Refusal('No function matches these words of the task: {0}.', shortList(absent)),
      untranslated.length > 0 &&
        new Refusal(
          'Peruse knows no English for these words, and left them out: {0}. If they matter, write them as the code would.',
          shortList(untranslated),
        ),
    ].filter((note) => note !== false);
    if (stops.length > 0) return { stops, notes };
    if (HAN.test(words))
      throw new Refusal(
        'No function matches “{0}”. Only common programming words are translated, so try English ones, or names from the code.',
        words,
      );
    throw new Refusal(
      'No function matches “{0}”. Try words that the code would use, such as a name or part of a message.',
      words,
    );
  }

  private async fromPlace({ path, range }: FileLines, limit: number, waiting: Waiting): Promise<Found> {
    const source = await this.files.sources.get(path);
    rangeIn(source, range);
    const index = this.index.of(path);
    await index.update(waiting);
    const found = await index.query('placeRoute', { path, range }, limit);
    if (found) return found;
    const symbol = symbolAround(await this.files.outlines.of(source), range)?.qualifiedName;
    return {
      stops: [{ path, ...(symbol && { symbol }), range, depth: 0, reason: { kind: 'chosen' } }],
      notes: [new Refusal('{0} is not in the index, so the route cannot follow its calls.', path)],
    };
  }

  /** With stops, only their files matter. */
  private async brokenFiles(stops: Route | undefined): Promise<Refusal[]> {
    const places = (await this.index.of(stops?.[0]?.path ?? ROOT).query('brokenFiles'))
      .filter((file) => stops?.some(({ path }) => path === file.path) ?? true)
      .map(({ path, line }) => `${path}:${line}`);
    return places.length > 0
      ? [
          new Refusal(
            'The route may miss code, because these files could not be parsed from the line given: {0}.',
            shortList(places),
          ),
        ]
      : [];
  }

  /** Asks the language server about all possible calls at once. Those that it does not answer in time stay possible. */
  private async settled(stops: readonly FoundStop[], cancelled: AbortSignal | undefined): Promise<Route> {
    const { server } = this;
    if (!server || !stops.some(({ possibleCall }) => possibleCall)) return settleCalls(stops, []);
    const timeout = AbortSignal.timeout(SERVER_WAIT_MS);
    const signal = AbortSignal.any([timeout, ...(cancelled ? [cancelled] : [])]);
    const verdicts: Verdict[] = [];
    const answers = stops.map(async ({ possibleCall: call }, index) => {
      const source = call && (await this.files.sources.find(call.path));
      if (source) verdicts[index] = verdictOn(call, await server.definitionsOf(source, call, signal));
    });
    const aborted = [timeout, signal].map(
      (each) => new Promise((resolve) => each.addEventListener('abort', resolve)),
    );
    await Promise.race([Promise.all(answers), ...aborted]);
    cancelled?.throwIfAborted();
    return settleCalls(stops, verdicts);
  }
}
