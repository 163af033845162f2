import { isNaming } from '../../core/doubts/doubt';
import { isWithin } from '../../core/files/paths';
import { isSourceCode } from '../../core/files/source-code';
import type { JournalEvent } from '../../core/journal/events';
import { compareEvents } from '../../core/journal/order';
import { topFunctions, type OutlineSymbol } from '../../core/outline/outline';
import type { Unit } from '../../core/plan/reading-units';
import type { Reason } from '../../core/plan/suggestion-reason';
import { readingsFold } from '../../core/reading/marks';
import { ifRefused } from '../../core/refusal';
import { countLines, intersect, merge, type LineRange } from '../../core/text/line-range';
import type { Source } from '../../core/text/source';
import type { Doubts } from '../doubts/doubts';
import type { ProjectFiles } from '../files/project-files';
import type { ProjectIndex, Waiting } from '../files/project-index';
import type { Journal } from '../journal';
import type { Marks } from '../reading/marks';
import type { ChangesSinceRead } from '../reading/changes-since-read';
import type { RouteFinder } from '../routes/route-finder';

/** Only so many of the latest files and doubts are followed up, since each may need a parse. */
const LATEST = { files: 20, doubts: 10 };
/** A line or two of a neighbour are earned by chance, at the edge of the screen. */
const BEGUN_LINES = 3;

/** Lines that would be worth reading if they are unread, and why. */
export interface Candidate {
  readonly source: Source;
  readonly range: LineRange;
  readonly reason: Reason;
  /** The stop that these lines are, if they are one. */
  readonly stop?: Unit;
}

interface RecentFile {
  readonly source: Source;
  /** The file's `read` events, newest first. */
  readonly readings: readonly JournalEvent<'read'>[];
}

/**
 * Finds lines to suggest, with one generator for each reason. Each yields its best first, and works only as far as
 * asked.
 */
export class ReadingCandidates {
  constructor(
    private readonly journal: Journal,
    private readonly useCases: {
      marks: Marks;
      changesSinceRead: ChangesSinceRead;
      doubts: Doubts;
      index: ProjectIndex;
      routes: RouteFinder;
    },
    private readonly files: ProjectFiles<'sources' | 'outlines' | 'projector' | 'aliases' | 'targets'>,
  ) {}

  async *stops(
    stops: readonly (Partial<Unit> & { path: string; reason: Reason })[],
  ): AsyncGenerator<Candidate> {
    for (const { path, range, symbol, reason } of stops) {
      const source = range && (await this.files.sources.find(path));
      if (source) yield { source, range, reason, stop: { range, symbol } };
    }
  }

  /** A project that has no spine, or is too large to index, gives nothing. */
  async *spine(waiting: Waiting): AsyncGenerator<Candidate> {
    const found = await this.useCases.routes.find({ from: 'nothing' }, waiting).catch(ifRefused);
    yield* this.stops(found?.stops ?? []);
  }

  async *halfRead(): AsyncGenerator<Candidate> {
    for await (const recent of this.recentFiles()) {
      const { source } = recent;
      const { read } = await this.useCases.marks.coverageOf(source);
      const revised = new Set(
        (await this.useCases.changesSinceRead.inFile(source.path)).map(({ symbol }) => symbol),
      );
      for (const { range, qualifiedName } of await this.functionsOf(recent)) {
        if (!revised.has(qualifiedName) && countLines(intersect(read, [range])) >= BEGUN_LINES)
          yield { source, range, reason: { kind: 'halfRead' } };
      }
    }
  }

  async *changed(): AsyncGenerator<Candidate> {
    for (const path of await this.useCases.marks.startedFiles()) {
      const revisions = (await this.useCases.marks.isFollowed(path))
        ? await this.useCases.changesSinceRead.inFile(path)
        : [];
      const source = revisions.length > 0 && (await this.files.sources.find(path));
      if (!source) continue;
      for (const kind of ['changedSinceRead', 'newSinceRead'] as const) {
        const ofKind = revisions.filter(({ isNew }) => isNew === (kind === 'newSinceRead'));
        for (const range of merge(ofKind.flatMap(({ ranges }) => ranges)))
          yield { source, range, reason: { kind } };
      }
    }
  }

  async *doubted(waiting: Waiting): AsyncGenerator<Candidate> {
    const { doubts, index } = this.useCases;
    const open = doubts.all().filter(({ closed, names }) => !closed && names.length > 0);
    for (const doubt of open.slice(-LATEST.doubts).reverse()) {
      const { anchor, names, text } = doubt;
      const source = await this.tracked(anchor);
      if (!source) continue;
      await index.of(source.path).update(waiting).catch(ifRefused);
      const named = (await index.of(source.path).query('named', source.path, names)).filter(({ symbol }) =>
        isNaming(doubt, symbol),
      );
      yield* this.stops(named.map((each) => ({ ...each, reason: { kind: 'doubt', about: text } })));
    }
  }

  /**
   * Yields the lines after the reader's last reading in each file, then those that they skipped there, then the code
   * that they have not started.
   */
  async *inReadingOrder(paths: readonly string[]): AsyncGenerator<Candidate> {
    const wanted = new Set(paths);
    for await (const recent of this.recentFiles())
      if (wanted.has(recent.source.path)) yield* this.rest(recent);
    const started = new Set(await this.useCases.marks.startedFiles());
    const inOrder = [...paths.filter((path) => started.has(path)), ...paths.filter((p) => !started.has(p))];
    for (const path of inOrder) {
      const source = await this.files.sources.find(path);
      if (!source || !(started.has(path) || this.files.targets.has(path) || isSourceCode(source))) continue;
      const reason = { kind: started.has(path) ? 'skipped' : 'unstarted' } as const;
      yield { source, range: { start: 1, end: source.lines.length }, reason };
    }
  }

  /** The rest of the file that was read last. */
  async *lastStop(): AsyncGenerator<Candidate> {
    const latest = await this.recentFiles().next();
    if (!latest.done) yield* this.rest(latest.value);
  }

  private async *rest({ source, readings: [last] }: RecentFile): AsyncGenerator<Candidate> {
    const range = last?.ranges.at(-1);
    const location = last && range && (await this.files.projector.locate({ ...last, range }, source));
    const start = location && location.state !== 'missing' ? location.range.start : 1;
    yield { source, range: { start, end: source.lines.length }, reason: { kind: 'next' } };
    yield { source, range: { start: 1, end: start }, reason: { kind: 'skipped' } };
  }

  /** The tracked files that were read last, latest first. */
  private async *recentFiles(): AsyncGenerator<RecentFile> {
    const byFile = this.journal.log.state(readingsFold);
    const latest = [...byFile.values()].flatMap((readings) => readings.at(-1) ?? []).sort(compareEvents);
    for (const last of latest.slice(-LATEST.files).reverse()) {
      const source = await this.tracked(last);
      if (source) yield { source, readings: byFile.get(last.path)?.toReversed() ?? [] };
    }
  }

  /** The functions that the reader has been in, latest first. */
  private async functionsOf({ source, readings }: RecentFile): Promise<OutlineSymbol[]> {
    const functions = topFunctions(await this.files.outlines.of(source));
    const names = new Set(readings.flatMap((reading) => reading.functions.toReversed()));
    return [...names].flatMap((name) => functions.filter(({ qualifiedName }) => qualifiedName === name));
  }

  private async tracked({ path, snapshot }: { path: string; snapshot: string }): Promise<Source | undefined> {
    const current = await this.files.aliases.currentPath(path, snapshot);
    const isCode = current !== undefined && !isWithin(this.journal.settings.notesFolder, current);
    return isCode && this.files.targets.covers(current) ? this.files.sources.find(current) : undefined;
  }
}
