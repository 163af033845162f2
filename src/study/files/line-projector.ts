import type { Anchor } from '../../core/journal/fields';
import type { Location } from '../../core/locate/location';
import { distinctiveKeys } from '../../core/locate/other-file';
import type { FoundPart, Part } from '../../core/locate/parts';
import { Memo } from '../../core/memo';
import type { ChangedLine } from '../../core/reading/changed-lines';
import type { ProjectedMarks } from '../../core/reading/projected-marks';
import { formatRange, intersect, type LineRange } from '../../core/text/line-range';
import type { Source } from '../../core/text/source';
import type { Aligner, AlignmentQueries, OutlinedText, TextPair } from '../ports/aligner';
import type { Projection } from '../ports/location-cache';
import type { Outlines } from './outlines';
import type { ProjectionCache } from './projection-cache';
import type { Snapshots } from './snapshots';

const CACHED_CHARACTERS = 12_000_000;
const MISSING: Location = { state: 'missing' };

/** Finds where lines of a snapshot are in another text. A result is undefined while the snapshot is missing. */
export class LineProjector {
  /** The whole snapshots that others are stored as deltas on. */
  private readonly bases = new Memo<Source | undefined>({
    maxSize: CACHED_CHARACTERS,
    sizeOf: (base) => base?.text.length ?? 1,
  });

  constructor(
    private readonly files: { snapshots: Snapshots; outlines: Outlines },
    private readonly projections: ProjectionCache,
    private readonly aligner: Aligner,
  ) {}

  /** Where the snapshot's marked lines are in the text. */
  async coverage(
    snapshot: string,
    marked: readonly LineRange[],
    onto: Source,
  ): Promise<ProjectedMarks | undefined> {
    if (snapshot === onto.hash)
      return { read: intersect(marked, [{ start: 1, end: onto.lines.length }]), changed: [] };
    return this.cached('marks', snapshot, marked, onto, () =>
      this.query(snapshot, onto, 'projectedMarks', marked),
    );
  }

  /** What was edited, inserted or deleted in the snapshot's marked lines. */
  async changedLines(
    snapshot: string,
    marked: readonly LineRange[],
    onto: Source,
  ): Promise<ChangedLine[] | undefined> {
    if (snapshot === onto.hash) return [];
    return this.cached('changes', snapshot, marked, onto, () =>
      this.query(snapshot, onto, 'changedLines', marked),
    );
  }

  /** The snapshot's marked lines that are now in the range of the text. */
  async sourcesOf(
    snapshot: string,
    marked: readonly LineRange[],
    onto: Source,
    range: LineRange,
  ): Promise<LineRange[] | undefined> {
    if (snapshot === onto.hash) return intersect(marked, [range]);
    return this.query(snapshot, onto, 'sourcesOf', marked, range);
  }

  /** Which parts of the snapshot are in this text of another file. */
  findParts(snapshot: string, parts: readonly Part[], onto: Source): Promise<FoundPart[] | undefined> {
    return this.cached('parts', snapshot, parts, onto, () => this.query(snapshot, onto, 'findParts', parts));
  }

  /** The keys of the lines that any of a path's snapshots has, and the text lacks. Nothing is parsed or aligned. */
  async lackingKeys(path: string, snapshots: readonly string[], onto: Source): Promise<number[]> {
    const [key, hashes] = [`lacking ${path}\n${onto.path}`, [onto.hash, ...snapshots].join()];
    const known = this.projections.get(key, hashes) as number[] | undefined;
    if (known) return known;
    const texts = new Set<readonly string[] | undefined>();
    for (const snapshot of snapshots) {
      const stored = await this.files.snapshots.baseAndDelta(snapshot);
      texts.add(stored && (await this.base(stored.base, onto.path))?.lines);
      for (const { insert } of stored?.delta ?? []) texts.add(insert);
    }
    const present = distinctiveKeys(onto.lines);
    const lacking = new Set<number>();
    for (const lines of texts)
      for (const each of distinctiveKeys(lines ?? [])) if (!present.has(each)) lacking.add(each);
    if (!texts.has(undefined)) this.projections.set(key, hashes, [...lacking]);
    return [...lacking];
  }

  /** Where the anchor is in its own file, which has this text today. */
  locate(anchor: Anchor, source: Source): Promise<Location> {
    return this.locateInFile('here', anchor, source, ({ snapshot, range }, onto) =>
      this.query(snapshot, onto, 'locate', range),
    );
  }

  /** Where the anchor is in another file, to which its code may have moved. */
  locateElsewhere(anchor: Anchor, source: Source): Promise<Location> {
    return this.locateInFile('elsewhere', anchor, source, async ({ snapshot, range }, candidate) => {
      const before = await this.files.snapshots.source(anchor.path, snapshot);
      return before && this.locateInCandidate(before, range, candidate);
    });
  }

  /** As `locateElsewhere`, for any two texts and without the cache. */
  async locateInCandidate(before: Source, range: LineRange, candidate: Source): Promise<Location> {
    return this.aligner.locateElsewhere(await this.outlined(before), range, await this.outlined(candidate));
  }

  /** As `locate`, for any two texts and without the cache. */
  async locateBetween(before: Source, range: LineRange, after: Source): Promise<Location> {
    return this.aligner.query(await this.pair(before, after), 'locate', range);
  }

  /** Whether a former text of the file already had most of the range. */
  async wasThere(source: Source, range: LineRange, former: Source): Promise<boolean> {
    return this.aligner.query(await this.pair(source, former), 'wasThere', range);
  }

  private async locateInFile(
    method: string,
    stored: Anchor,
    source: Source,
    work: (anchor: Anchor, source: Source) => Promise<Location | undefined>,
  ): Promise<Location> {
    const anchor = await this.files.snapshots.inCells(stored);
    if (!anchor) return MISSING;
    const { snapshot, range } = anchor;
    if (source.hash === snapshot)
      return range.end <= source.lines.length ? { state: 'same', range } : MISSING;
    return (await this.cached(method, snapshot, [range], source, () => work(anchor, source))) ?? MISSING;
  }

  private async cached<T extends Projection>(
    method: string,
    snapshot: string,
    ranges: readonly LineRange[],
    { path, hash }: Source,
    work: () => Promise<T | undefined>,
  ): Promise<T | undefined> {
    const key = `${method} ${snapshot} ${ranges.map(formatRange).join()} ${path}`;
    const known = this.projections.get(key, hash) as T | undefined;
    const projection = known ?? (await work());
    if (projection && !known) this.projections.set(key, hash, projection);
    return projection;
  }

  private async query<K extends keyof AlignmentQueries>(
    snapshot: string,
    onto: Source,
    name: K,
    ...args: Parameters<AlignmentQueries[K]>
  ): Promise<ReturnType<AlignmentQueries[K]> | undefined> {
    const stored = await this.files.snapshots.baseAndDelta(snapshot);
    const base = stored && (await this.base(stored.base, onto.path));
    return (
      base && this.aligner.query({ ...(await this.pair(base, onto)), delta: stored.delta }, name, ...args)
    );
  }

  private base(snapshot: string, path: string): Promise<Source | undefined> {
    return this.bases.get(`${snapshot} ${path}`, () => this.files.snapshots.source(path, snapshot));
  }

  private async pair(base: Source, after: Source): Promise<TextPair> {
    return { base: await this.outlined(base), delta: [], after: await this.outlined(after) };
  }

  private async outlined(source: Source): Promise<OutlinedText> {
    const { readAs: path, text, hash } = source;
    return { path, text, hash, outline: await this.files.outlines.parsed(source) };
  }
}
