import { Memo } from '../../core/memo';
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
import type { ChangeStream } from '../change-stream';
import type { ProjectFiles } from '../files/project-files';
import type { Journal } from '../journal';
import type { OwnComments } from './own-comments';

const CACHED_FILES = 10_000;

type VersionMarks = Pick<MarkedVersion, 'snapshot' | 'ranges'>;

interface Projected {
  readonly coverage: Coverage;
  /** False while a snapshot is missing. */
  readonly isComplete: boolean;
}

/** The marks of every version of a file, projected onto one text. */
export class Marks {
  private unsaved: readonly Mark[] = [];
  private readonly versions = new Memo<readonly MarkedVersion[]>({ maxSize: CACHED_FILES });
  private readonly projected = new Memo<Projected>({
    maxSize: CACHED_FILES,
    keep: ({ isComplete }) => isComplete,
  });

  constructor(
    private readonly journal: Journal,
    private readonly files: ProjectFiles<'sources' | 'aliases' | 'projector'>,
    private readonly ownComments: OwnComments,
    private readonly changes: ChangeStream,
  ) {}

  /** Sets the marks that count although they have yet to be written. */
  setUnsaved(marks: readonly Mark[]): void {
    this.unsaved = marks;
    this.changes.publish({ kind: 'unsavedMarks' });
  }

  /** Today's files that have marks. */
  async startedFiles(): Promise<string[]> {
    const started = new Set<string>();
    for (const path of [
      ...this.journal.log.state(readingsFold).keys(),
      ...this.unsaved.map((mark) => mark.path),
    ]) {
      const latest = (await this.recordedUnder(path)).at(-1);
      const current = latest && (await this.files.aliases.currentPath(path, latest.snapshot));
      if (current) started.add(current);
    }
    return [...started].sort();
  }

  /** The marked versions that belong to today's file, whatever it was called then. */
  async versionsOf(path: string): Promise<readonly MarkedVersion[]> {
    const names = this.files.aliases.namesOf(path);
    if (names.length === 1) return this.recordedUnder(path);
    const versions: MarkedVersion[] = [];
    for (const name of names.toReversed()) {
      for (const version of await this.recordedUnder(name))
        if ((await this.files.aliases.currentPath(name, version.snapshot)) === path) versions.push(version);
    }
    return versions;
  }

  /** The coverage of today's text. A file with no marks is not read. */
  async coverage(path: string): Promise<Coverage> {
    const source = (await this.versionsOf(path)).length > 0 && (await this.files.sources.find(path));
    return source ? this.coverageOf(source) : NO_COVERAGE;
  }

  /** Returns the same object until anything that it is derived from changes, so other caches use it as a version. */
  async coverageOf(source: Source): Promise<Coverage> {
    const { path, hash } = source;
    // Taken first, so that a mark which arrives meanwhile is not missed by the next call.
    const revisions = this.files.aliases.namesOf(path).map((name) => this.revisionOf(name));
    const versions = await this.versionsOf(path);
    const snapshots = versions.map(({ snapshot }) => snapshot);
    const version = [hash, this.ownComments.revision, revisions, snapshots].join();
    return (await this.projected.latest(path, version, () => this.projectAll(source, versions))).coverage;
  }

  /** The coverage that just these marks give. */
  async project(source: Source, versions: readonly VersionMarks[]): Promise<Coverage> {
    return (await this.projectAll(source, versions)).coverage;
  }

  private async projectAll(source: Source, versions: readonly VersionMarks[]): Promise<Projected> {
    const parts: ProjectedMarks[] = [];
    for (const { snapshot, ranges } of versions) {
      const part = await this.files.projector.coverage(snapshot, ranges, source);
      if (part) parts.push(part);
    }
    const commented = parts.flatMap((part) => part.commented ?? []);
    const own = await this.ownComments.among(source, commented);
    return {
      coverage: joinProjected(source.lines, parts, own),
      isComplete: parts.length === versions.length,
    };
  }

  private recordedUnder(path: string): Promise<readonly MarkedVersion[]> {
    const marks = [this.readingsOf(path), this.unsavedIn(path)];
    if (marks.every(({ length }) => length === 0)) return Promise.resolve([]);
    return this.versions.latest(path, this.revisionOf(path), () =>
      Promise.resolve(markedVersions(path, marks.flat(), this.journal.log.state(unmarkedFold))),
    );
  }

  /** Changes whenever the path's marks do. Between cancellations, readings are only added, so their number tells. */
  private revisionOf(path: string): string {
    const { log } = this.journal;
    const counts = [this.readingsOf(path).length, log.cancellations, log.revision(unmarkedFold)];
    return JSON.stringify([counts, this.unsavedIn(path)]);
  }

  private readingsOf(path: string): readonly Mark[] {
    return this.journal.log.state(readingsFold).get(path) ?? [];
  }

  private unsavedIn(path: string): readonly Mark[] {
    return this.unsaved.filter((mark) => mark.path === path);
  }
}
