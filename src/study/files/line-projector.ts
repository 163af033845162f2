import { LRUCache } from 'lru-cache';
import type { Anchor } from '../../core/journal/fields';
import type { Alignment } from '../../core/locate/align';
import { CommentOnlyDiff } from '../../core/locate/comment-only-diff';
import { locate } from '../../core/locate/locate';
import type { Location } from '../../core/locate/location';
import { alignWithDelta } from '../../core/locate/align-with-delta';
import { versionOf, type Version } from '../../core/locate/version';
import { projectedMarks, type ProjectedMarks } from '../../core/reading/projected-marks';
import type { LineDelta } from '../../core/text/delta';
import { formatRange, intersect, type LineRange } from '../../core/text/range';
import type { Source } from '../../core/text/source';
import type { Aligner } from '../ports/aligner';
import type { LocationCache } from '../ports/location-cache';
import type { Runtime } from '../ports/runtime';
import type { Outlines } from './outlines';
import { ProjectionCache } from './projection-cache';
import type { Snapshots } from './snapshots';
import type { Sources } from './sources';

const CACHED_LINES = 150_000;
/** Each edit leaves a text behind that is rarely wanted again. */
const CACHED_TEXTS = 16;
const MISSING: Location = { state: 'missing' };

/** One text's annotations, by the base that it is compared with. */
type Annotated = Map<string, Promise<CommentOnlyDiff | undefined>>;

/** Carries lines from a snapshot to another text. It parses and compares once per whole snapshot. */
export class LineProjector {
  private readonly versions = new LRUCache<string, Version>({
    max: CACHED_TEXTS,
    maxSize: CACHED_LINES,
    sizeCalculation: (version) => version.lines.length + 1,
  });
  private readonly alignments = new LRUCache<string, Promise<Alignment>>({
    max: CACHED_TEXTS,
    maxSize: 2 * CACHED_LINES,
  });
  private readonly annotations = new LRUCache<string, Annotated>({ max: CACHED_TEXTS });
  readonly projections: ProjectionCache;

  constructor(
    private readonly snapshots: Snapshots,
    private readonly sources: Sources,
    private readonly outlines: Outlines,
    private readonly runtime: Runtime,
    cache: LocationCache,
    private readonly aligner: Aligner,
  ) {
    this.projections = new ProjectionCache(cache, runtime);
  }

  /** Undefined while the snapshot is missing. */
  async alignment(snapshot: string, onto: Source): Promise<Alignment | undefined> {
    const layers = await this.snapshots.layers(snapshot);
    const base = layers && (await this.baseAlignment(layers.base, onto));
    return base && layers.delta.length > 0 ? alignWithDelta(base, layers.delta) : base;
  }

  /** Where lines of one text are in another. Neither need be a snapshot. */
  async locateBetween(before: Source, range: LineRange, after: Source): Promise<Location> {
    return locate(await this.between(before, after), range);
  }

  /** Compares two texts, neither of which need be a snapshot. */
  async between(before: Source, after: Source): Promise<Alignment> {
    const versions = [await this.version(before), await this.version(after)] as const;
    return this.aligner.align(...versions);
  }

  /** Where the snapshot's marked lines are in the text. Undefined while the snapshot is missing. */
  async coverage(
    snapshot: string,
    marked: readonly LineRange[],
    onto: Source,
  ): Promise<ProjectedMarks | undefined> {
    if (snapshot === onto.hash) {
      return { read: intersect(marked, [{ start: 1, end: onto.lines.length }]), changed: [] };
    }
    const what = `marks ${snapshot} ${marked.map(formatRange).join()}`;
    const known = await this.projections.get(what, onto);
    if (known && 'read' in known) return known;
    const read = await this.counted(snapshot, onto, (annotations, delta) => annotations.marks(delta, marked));
    const alignment = read ? undefined : await this.alignment(snapshot, onto);
    const coverage = read ? { read, changed: [] } : alignment && projectedMarks(alignment, marked);
    if (coverage) this.projections.set(what, onto, coverage);
    return coverage;
  }

  /** Where the anchor is in the file, which is its own under this name or another. */
  locate(anchor: Anchor, path: string): Promise<Location> {
    return this.remembered('here', anchor, path, async (source) => {
      const range = await this.counted(anchor.snapshot, source, (annotations, delta) =>
        annotations.range(delta, anchor.range),
      );
      if (range) return { state: 'same', range };
      const alignment = await this.alignment(anchor.snapshot, source);
      return alignment && locate(alignment, anchor.range);
    });
  }

  /** Where the anchor is in some other file, to which its code may have moved. */
  locateElsewhere(anchor: Anchor, path: string): Promise<Location> {
    return this.remembered('elsewhere', anchor, path, async (source) => {
      const before = await this.snapshots.source(anchor.path, anchor.snapshot);
      return before && this.locateIn(before, anchor.range, source);
    });
  }

  /** The same for any two texts. It is not remembered. */
  async locateIn(before: Source, range: LineRange, candidate: Source): Promise<Location> {
    return this.aligner.locateElsewhere(await this.version(before), range, await this.version(candidate));
  }

  /** Keeps what was worked out for the next run, which then need not parse or compare anything. */
  saveLocations(): Promise<void> {
    return this.projections.save();
  }

  private async remembered(
    method: string,
    anchor: Anchor,
    path: string,
    work: (source: Source) => Promise<Location | undefined>,
  ): Promise<Location> {
    const what = `${method} ${anchor.snapshot} ${formatRange(anchor.range)}`;
    const summary = await this.sources.summary(path);
    if (!summary) return MISSING;
    if (summary.hash === anchor.snapshot) {
      return anchor.range.end <= summary.lines ? { state: 'same', range: anchor.range } : MISSING;
    }
    const known = await this.projections.get(what, { path, hash: summary.hash });
    if (known && 'state' in known && (known.state === 'missing' || known.range.end <= summary.lines)) {
      return known;
    }
    const source = await this.sources.find(path);
    const location = source && (await work(source));
    if (location) this.projections.set(what, source, location);
    return location ?? MISSING;
  }

  /** Undefined unless the text is the snapshot's base with comments added. Nothing is parsed for this. */
  private async counted<T>(
    snapshot: string,
    onto: Source,
    follow: (annotations: CommentOnlyDiff, delta: LineDelta) => T | undefined,
  ): Promise<T | undefined> {
    const layers = await this.snapshots.layers(snapshot);
    if (!layers) return undefined;
    const known = this.annotated(onto);
    const making = known.get(layers.base) ?? this.annotationsOn(layers.base, onto);
    known.set(layers.base, making);
    const annotations = await making;
    return annotations && follow(annotations, layers.delta);
  }

  /** A new text of a file lets go of its earlier ones, except the last, on which some view may still be at work. */
  private annotated({ hash, path }: Source): Annotated {
    const key = `${hash} ${path}`;
    const known = this.annotations.get(key);
    if (known) return known;
    const earlier = [...this.annotations.keys()].filter((other) => other.slice(hash.length + 1) === path);
    for (const stale of earlier.slice(1)) this.annotations.delete(stale);
    const annotated: Annotated = new Map();
    this.annotations.set(key, annotated);
    return annotated;
  }

  /** Each step reads a whole text, so others get a turn between them. */
  private async annotationsOn(base: string, onto: Source): Promise<CommentOnlyDiff | undefined> {
    const before = await this.snapshots.source(onto.path, base);
    if (!before) return undefined;
    const after = versionOf(onto.path, onto.lines, []);
    return CommentOnlyDiff.between(before.lines, after);
  }

  private async baseAlignment(base: string, onto: Source): Promise<Alignment | undefined> {
    const key = `${base} ${onto.hash} ${onto.path}`;
    const before = this.alignments.has(key) ? undefined : await this.snapshots.source(onto.path, base);
    // Several views ask at the same moment, and share one comparison.
    if (before && !this.alignments.has(key)) {
      const aligning = this.between(before, onto);
      this.alignments.set(key, aligning, { size: before.lines.length + onto.lines.length + 1 });
      aligning.catch(() => this.alignments.delete(key));
      return aligning;
    }
    return this.alignments.get(key);
  }

  private async version(source: Source): Promise<Version> {
    const key = `${source.hash} ${source.path}`;
    const outline = this.versions.get(key)?.outline ?? (await this.outlines.parsed(source));
    const version = this.versions.get(key) ?? versionOf(source.path, source.lines, outline);
    this.versions.set(key, version);
    return version;
  }
}
