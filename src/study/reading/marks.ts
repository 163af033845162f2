import { NO_COVERAGE, type Coverage } from '../../core/reading/coverage';
import {
  markedVersions,
  readingsFold,
  unmarkedFold,
  type Mark,
  type MarkedVersion,
} from '../../core/reading/marks';
import { joinProjected, type ProjectedMarks } from '../../core/reading/projected-marks';
import type { Source } from '../../core/text/source';
import type { PathAliases } from '../files/path-aliases';
import type { LineProjector } from '../files/line-projector';
import type { Sources } from '../files/sources';
import type { Journal } from '../journal';
import { Listeners } from '../listeners';
import type { OwnComments } from './own-comments';

interface Grouped {
  readonly readings: readonly Mark[] | undefined;
  readonly stamp: string;
  readonly versions: readonly MarkedVersion[];
}

interface Projected {
  readonly hash: string;
  /** Undefined if a snapshot was missing, so that the next call looks for it again. */
  readonly versions: readonly MarkedVersion[] | undefined;
  readonly coverage: Coverage;
}

/** The marks of every version of a file, projected onto one text. */
export class Marks {
  private readonly heldChanged = new Listeners();
  readonly onHold = this.heldChanged.add;

  private unsaved: readonly Mark[] = [];
  private readonly grouped = new Map<string, Grouped>();
  private readonly projected = new Map<string, Projected>();

  constructor(
    private readonly journal: Journal,
    private readonly sources: Sources,
    private readonly aliases: PathAliases,
    private readonly projector: LineProjector,
    private readonly ownComments: OwnComments,
  ) {}

  /** Sets the marks that count although they have yet to be written. */
  setUnsaved(marks: readonly Mark[]): void {
    for (const { path } of [...this.unsaved, ...marks]) this.grouped.delete(path);
    this.unsaved = marks;
    this.heldChanged.tell();
  }

  /** Today's files that have marks. */
  async startedFiles(): Promise<string[]> {
    const started = new Set<string>();
    for (const path of [
      ...this.journal.log.state(readingsFold).keys(),
      ...this.unsaved.map((mark) => mark.path),
    ]) {
      const latest = this.recordedUnder(path).at(-1);
      const home = latest && (await this.aliases.currentPath(path, latest.snapshot));
      if (home) started.add(home);
    }
    return [...started].sort();
  }

  /** The marked versions that belong to today's file, whatever it was called then. */
  async versionsOf(path: string): Promise<readonly MarkedVersion[]> {
    const names = this.aliases.namesOf(path);
    if (names.length === 1) return this.recordedUnder(path);
    const versions: MarkedVersion[] = [];
    for (const version of names.toReversed().flatMap((name) => this.recordedUnder(name))) {
      if ((await this.aliases.currentPath(version.path, version.snapshot)) === path) versions.push(version);
    }
    return versions;
  }

  /** Reads the file only if it, or its marks, changed since the last call. */
  async coverage(path: string): Promise<Coverage> {
    const versions = await this.versionsOf(path);
    if (versions.length === 0) return NO_COVERAGE;
    const known = this.known(path, (await this.sources.summary(path))?.hash, versions);
    if (known) return known;
    const source = await this.sources.find(path);
    return source ? this.coverageOf(source) : NO_COVERAGE;
  }

  async coverageOf(source: Source): Promise<Coverage> {
    const versions = await this.versionsOf(source.path);
    const known = this.known(source.path, source.hash, versions);
    if (known) return known;

    const { isWhole, ...coverage } = await this.project(source, versions);
    this.projected.set(source.path, {
      hash: source.hash,
      versions: isWhole ? versions : undefined,
      coverage,
    });
    return coverage;
  }

  /** What just these marks say of the text. It is not whole while one of their snapshots is missing. */
  async project(
    source: Source,
    versions: readonly Pick<MarkedVersion, 'snapshot' | 'ranges'>[],
  ): Promise<Coverage & { isWhole: boolean }> {
    const parts: ProjectedMarks[] = [];
    for (const { snapshot, ranges } of versions) {
      const part = await this.projector.coverage(snapshot, ranges, source);
      if (part) parts.push(part);
    }
    const own = await this.ownComments.among(
      source,
      parts.flatMap(({ commented = [] }) => commented),
    );
    return { ...joinProjected(source.lines, parts, own), isWhole: parts.length === versions.length };
  }

  private known(
    path: string,
    hash: string | undefined,
    versions: readonly MarkedVersion[],
  ): Coverage | undefined {
    const last = this.projected.get(path);
    if (!last || last.hash !== hash || last.versions?.length !== versions.length) return undefined;
    return last.versions.every((version, index) => version === versions[index]) ? last.coverage : undefined;
  }

  private recordedUnder(path: string): readonly MarkedVersion[] {
    const { log } = this.journal;
    const readings = log.state(readingsFold).get(path);
    const unsaved = this.unsaved.filter((mark) => mark.path === path);
    if (!readings && unsaved.length === 0) return [];
    const stamp = `${readings?.length ?? 0} ${log.revision(unmarkedFold)}`;
    const last = this.grouped.get(path);
    if (last && last.readings === readings && last.stamp === stamp) return last.versions;
    const versions = markedVersions(path, [...(readings ?? []), ...unsaved], log.state(unmarkedFold));
    this.grouped.set(path, { readings, stamp, versions });
    return versions;
  }
}
