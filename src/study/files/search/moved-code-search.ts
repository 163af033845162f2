import { isInLibrary } from '../../../core/files/library-paths';
import { extensionOf } from '../../../core/files/paths';
import { prefilterFor } from '../../../core/locate/other-file';
import { prefilterForParts, type Part } from '../../../core/locate/parts';
import { versionOf, type Version } from '../../../core/locate/version';
import type { CardAnchor } from '../../../core/review/card';
import { linesIn } from '../../../core/text/lines';
import { formatRange, type LineRange } from '../../../core/text/line-range';
import type { Source } from '../../../core/text/source';
import type { Finding } from '../../ports/location-cache';
import type { WorkingTree } from '../../ports/working-tree';
import type { SearchBase, CachedHistory } from './cached-history';
import type { PathAliases } from '../path-aliases';
import type { Outlines } from '../outlines';
import type { LineProjector } from '../line-projector';
import type { SearchResult, SearchCache } from './search-cache';
import type { Snapshots } from '../snapshots';
import type { Sources } from '../sources';
import type { Targets } from '../targets';

/** A file is parsed only if it holds one of the lines in or around the anchor that are this long. */
const DISTINCTIVE_LENGTH = 16;
const CONTEXT_LINES = 5;

/** The version of a file that code was last seen in. */
type Origin = Omit<CardAnchor, 'range'>;

/** Lines of that version, and how to tell which files have them. */
interface Sought {
  /** A commit from before the move has all of these. */
  readonly ranges: readonly LineRange[];
  /** Where there is no base, a file of the project must have been written after this moment. */
  readonly writtenAfter?: number;
  matches(before: Source, paths: readonly string[]): Promise<Match[]>;
}

interface Match {
  readonly source: Source;
  readonly ranges: readonly { readonly from: LineRange; readonly to: LineRange }[];
}

/** What the searches for many anchors need of one file. */
interface LineIndex {
  readonly lines: ReadonlySet<string>;
  /** The file without an outline, made only once a line matches. */
  unparsed?: Version;
}

/** Finds the files that code has moved to: those that have it now, and did not when it was anchored or read. */
export class MovedCodeSearch {
  private readonly indexes = new WeakMap<Source, LineIndex>();

  constructor(
    private readonly tree: WorkingTree,
    private readonly files: {
      sources: Sources;
      outlines: Outlines;
      snapshots: Snapshots;
      aliases: PathAliases;
      targets: Targets;
      projector: LineProjector;
    },
    private readonly searches: SearchCache,
    private readonly history: CachedHistory,
  ) {}

  async destinationsOf(anchor: CardAnchor): Promise<readonly string[]> {
    const found = await this.run(anchor, `move ${formatRange(anchor.range)}`, {
      ranges: [anchor.range],
      matches: (before, paths) => this.matches(before, anchor.range, paths),
    });
    return found.map(({ path }) => path);
  }

  /** The files that gained any of a version's parts, each with those that it gained. */
  async destinationsOfParts(
    origin: Origin,
    parts: readonly Part[],
  ): Promise<{ path: string; parts: Part[] }[]> {
    const found = await this.run(origin, `parts ${parts.map(formatRange).join()}`, {
      ranges: parts.filter(({ kind }) => kind !== 'boilerplate'),
      // A twin that was always there has not been read.
      writtenAfter: this.history.lastSeen(origin.snapshot),
      matches: (before, paths) => this.matchesOfParts(before, parts, paths),
    });
    return found.map(({ path, starts }) => {
      const gained = new Set(starts);
      return { path, parts: parts.filter(({ start }) => gained.has(start)) };
    });
  }

  /** False if the file is surely none of the destinations. It looks in no other file. */
  async mayBeDestination(anchor: CardAnchor, path: string): Promise<boolean> {
    if (extensionOf(path) !== extensionOf(anchor.path)) return false;
    const before = await this.files.snapshots.source(anchor.path, anchor.snapshot);
    const candidateFiles = before ? await this.candidateFiles(before, anchor.range, [path]) : [];
    const candidate = candidateFiles.length > 0 && (await this.files.sources.find(path));
    return !!candidate && (await this.files.projector.locateElsewhere(anchor, candidate)).state !== 'missing';
  }

  private run(recorded: Origin, key: string, sought: Sought): Promise<readonly Finding[]> {
    const origin = { ...recorded, path: this.tree.libraryPathOf(recorded.path) ?? recorded.path };
    const { path, snapshot, commit } = origin;
    return this.searches.run({
      key: `${key} ${snapshot} ${commit ?? ''} ${path}`,
      path,
      searchIn: (files, isFirst) => this.search(origin, sought, files, isFirst),
      stateOf: (dependency) => this.history.stateOf(dependency, path, commit),
    });
  }

  private async search(
    origin: Origin,
    sought: Sought,
    files: readonly string[],
    isFirst: boolean,
  ): Promise<SearchResult> {
    const { snapshots, projector } = this.files;
    const before = await snapshots.source(origin.path, origin.snapshot);
    if (!before) return { found: [], dependsOn: undefined };
    // Reading the few files that changed costs less than asking git about them.
    if (!isFirst && (await sought.matches(before, files)).length === 0) return { found: [], dependsOn: [] };
    if (await this.history.isLeftOut(origin.path)) return { found: [], dependsOn: ['index'] };

    const base = await this.history.searchBaseOf(origin, async (version) => {
      for (const range of sought.ranges)
        if ((await projector.locateBetween(before, range, version)).state === 'missing') return false;
      return true;
    });
    const candidates = await this.changedSince(base, origin.path, files, sought.writtenAfter);
    if (!candidates) return { found: [], dependsOn: undefined };
    const isRecorded = base.kind === 'commit' && base.commit === origin.commit;
    let dependsOn: SearchResult['dependsOn'] = isRecorded ? [] : ['head', 'commit'];
    if (base.kind === 'none') dependsOn = [...dependsOn, 'targets'];
    const found: Finding[] = [];
    for (const { source, ranges } of await sought.matches(before, candidates)) {
      const former = base.kind === 'commit' ? await this.formerText(base.commit, source.path, origin) : 'new';
      if (former === 'unknown') {
        dependsOn = undefined;
        continue;
      }
      const starts: number[] = [];
      for (const { from, to } of ranges)
        if (former === 'new' || !(await projector.wasThere(source, to, former))) starts.push(from.start);
      if (starts.length > 0) found.push({ path: source.path, starts });
    }
    return { found, dependsOn };
  }

  private async matches(before: Source, range: LineRange, paths: readonly string[]): Promise<Match[]> {
    const matches: Match[] = [];
    for (const source of await this.candidateFiles(before, range, paths)) {
      const location = await this.files.projector.locateInCandidate(before, range, source);
      if (location.state !== 'missing')
        matches.push({ source, ranges: [{ from: range, to: location.range }] });
    }
    return matches;
  }

  private async matchesOfParts(
    before: Source,
    parts: readonly Part[],
    paths: readonly string[],
  ): Promise<Match[]> {
    const passesPrefilter = prefilterForParts(before.lines, parts);
    const matches: Match[] = [];
    for (const path of paths) {
      const source = await this.searches.read(path);
      if (!source || !passesPrefilter(this.indexOf(source).lines)) continue;
      const found = (await this.files.projector.findParts(before.hash, parts, source)) ?? [];
      if (found.length > 0)
        matches.push({ source, ranges: found.map(({ part, range }) => ({ from: part, to: range })) });
    }
    return matches;
  }

  /** The files that are worth parsing. */
  private async candidateFiles(
    before: Source,
    range: LineRange,
    paths: readonly string[],
  ): Promise<Source[]> {
    const distinctive = distinctiveLines(before, range);
    let passesPrefilter: ((candidate: Version) => boolean) | undefined;
    const candidateFiles: Source[] = [];
    for (const path of paths) {
      const source = await this.searches.read(path);
      if (!source) continue;
      const index = this.indexOf(source);
      if (!distinctive.some((line) => index.lines.has(line))) continue;
      passesPrefilter ??= prefilterFor(
        versionOf(before.readAs, before.lines, await this.files.outlines.parsed(before)),
        range,
      );
      index.unparsed ??= versionOf(source.readAs, source.lines, []);
      if (passesPrefilter(index.unparsed)) candidateFiles.push(source);
    }
    return candidateFiles;
  }

  private indexOf(source: Source): LineIndex {
    const index = this.indexes.get(source) ?? {
      lines: new Set(source.lines.map((line) => line.trim())),
    };
    this.indexes.set(source, index);
    return index;
  }

  /** The files that may have gained the code since the base. Without a base, only the reader's targets and packages are searched. */
  private async changedSince(
    base: SearchBase,
    path: string,
    files: readonly string[],
    writtenAfter = 0,
  ): Promise<string[] | undefined> {
    const writtenAt = (file: string): number => this.tree.stampOf(file)?.writtenAt ?? Infinity;
    if (base.kind === 'none')
      return files.filter(
        (file) => isInLibrary(file) || (this.files.targets.covers(file) && writtenAt(file) > writtenAfter),
      );
    if (base.kind === 'moment') return files.filter((file) => writtenAt(file) > base.epochMs);
    const changes = await this.history.changesSince(base.commit, path);
    return changes && files.filter((file) => changes.added.has(file) || changes.modified.has(file));
  }

  /**
   * The file's text in the commit, under the name that it had then. It counts as new if it was the code's own file.
   */
  private async formerText(
    commit: string,
    path: string,
    origin: Origin,
  ): Promise<Source | 'new' | 'unknown'> {
    const isAdded = (await this.history.changesSince(commit, path))?.added.has(path);
    const renames = isAdded ? await this.history.renamesSince(commit, path) : [{ from: path, to: path }];
    if (!renames) return 'unknown';
    const name = renames.find(({ to }) => to === path)?.from;
    if (name === undefined || this.files.aliases.namesOf(origin.path).includes(name)) return 'new';
    return (await this.files.sources.atCommit(name, commit)) ?? 'unknown';
  }
}

function distinctiveLines({ lines }: Source, { start, end }: LineRange): string[] {
  return linesIn(lines, { start: Math.max(1, start - CONTEXT_LINES), end: end + CONTEXT_LINES })
    .map((line) => line.trim())
    .filter((line) => line.length >= DISTINCTIVE_LENGTH);
}
