import { LRUCache } from 'lru-cache';
import { groupBy } from '../../core/groups';
import { onlyAddsComment } from '../../core/locate/comment-edits';
import { projectMarks } from '../../core/locate/project-marks';
import { functionAt, type Outline } from '../../core/outline/outline';
import { unreadIn, type Coverage } from '../../core/reading/coverage';
import { deletionsIn } from '../../core/reading/deletions';
import { insertedInto } from '../../core/reading/insertions';
import type { MarkedVersion } from '../../core/reading/marks';
import { isBlank } from '../../core/text/lines';
import { anyHasLine, eachLine, formatRange, rangesOfLines, type LineRange } from '../../core/text/range';
import type { Source } from '../../core/text/source';
import type { Outlines } from '../files/outlines';
import type { LineProjector } from '../files/line-projector';
import type { Sources } from '../files/sources';
import type { Marks } from './marks';
import type { OwnComments } from './own-comments';

/** Lines of one function, or outside any, that were edited, inserted or deleted after the reader had read it. */
export interface CodeChange {
  readonly path: string;
  readonly symbol: string | undefined;
  readonly edited: readonly LineRange[];
  readonly inserted: readonly LineRange[];
  /** How many lines are gone. */
  readonly deleted: number;
  /** All that is to be read again: those lines, and the one beside each gap. */
  readonly ranges: readonly LineRange[];
  /** The first such line. */
  readonly line: number;
  /** The latest version in which the reader read this code. */
  readonly snapshot: string;
}

interface ChangedLine {
  readonly line: number;
  readonly how: 'edited' | 'inserted' | 'besideGap';
  readonly isComment?: boolean;
  readonly deleted?: number;
  readonly snapshot: string;
}

/** What changed in code that had been read, and has not been read again. */
export class ChangesSinceRead {
  private readonly known = new WeakMap<Coverage, CodeChange[]>();
  /** By path, so that one more mark costs one more comparison. */
  private readonly compared = new LRUCache<string, { hash: string; versions: Map<string, ChangedLine[]> }>({
    max: 16,
  });

  constructor(
    private readonly marks: Marks,
    private readonly files: { sources: Sources; outlines: Outlines; projector: LineProjector },
    private readonly ownComments: OwnComments,
  ) {}

  async inFile(path: string): Promise<CodeChange[]> {
    const coverage = await this.marks.coverage(path);
    if (coverage.read.length + coverage.changed.length === 0) return [];
    const known = this.known.get(coverage);
    if (known) return known;
    const source = await this.files.sources.find(path);
    if (!source) return [];
    const lines = await this.revisedLines(source, coverage);
    const revisions = lines.length > 0 ? byFunction(path, lines, await this.files.outlines.of(source)) : [];
    this.known.set(coverage, revisions);
    return revisions;
  }

  /**
   * The change nearest to the line, with the snapshot to compare today's text with. If lines changed only
   * where the reader had not read, that is the latest other version that they read.
   */
  async nearest(source: Source, line: number): Promise<Pick<CodeChange, 'snapshot' | 'line'> | undefined> {
    const revisions = await this.inFile(source.path);
    const [nearest] = revisions.toSorted((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line));
    const other = (await this.marks.versionsOf(source.path)).findLast(
      ({ snapshot }) => snapshot !== source.hash,
    );
    return nearest ?? (other && { snapshot: other.snapshot, line });
  }

  private async revisedLines(source: Source, coverage: Coverage): Promise<ChangedLine[]> {
    const last = this.compared.get(source.path);
    const compared = { hash: source.hash, versions: new Map<string, ChangedLine[]>() };
    const unread = unreadIn(source.lines, coverage.read, { start: 1, end: source.lines.length });
    const revised = new Map<number, ChangedLine>();
    for (const version of unread.length > 0 ? await this.marks.versionsOf(source.path) : []) {
      const key = `${version.snapshot} ${version.ranges.map(formatRange).join()}`;
      const lines =
        (last?.hash === source.hash ? last.versions.get(key) : undefined) ??
        (await this.compare(version, source));
      if (lines) compared.versions.set(key, lines);
      for (const each of lines ?? []) {
        if (
          anyHasLine(unread, each.line) &&
          (each.how !== 'inserted') === anyHasLine(coverage.changed, each.line)
        )
          revised.set(each.line, each);
      }
    }
    this.compared.set(source.path, compared);
    return this.withoutOwnComments(
      source,
      [...revised.values()].sort((a, b) => a.line - b.line),
    );
  }

  /** Undefined while the snapshot is missing. */
  private async compare(
    { snapshot, ranges }: MarkedVersion,
    source: Source,
  ): Promise<ChangedLine[] | undefined> {
    if (snapshot === source.hash) return [];
    const alignment = await this.files.projector.alignment(snapshot, source);
    if (!alignment) return undefined;
    const linesOf = (found: readonly LineRange[], how: ChangedLine['how']): ChangedLine[] =>
      found
        .flatMap(eachLine)
        .filter((line) => !isBlank(source.lines[line - 1]))
        .map((line) => ({ line, how, isComment: onlyAddsComment(alignment, line), snapshot }));
    return [
      ...linesOf(projectMarks(alignment, ranges).changed, 'edited'),
      ...linesOf(insertedInto(alignment, ranges), 'inserted'),
      ...deletionsIn(alignment, ranges)
        .filter(({ wasMarked }) => wasMarked)
        .flatMap(({ sides, lines }) =>
          sides.map((line) => ({ line, how: 'besideGap' as const, deleted: lines, snapshot })),
        ),
    ];
  }

  /** They would bury what a pull changed. */
  private async withoutOwnComments(source: Source, lines: ChangedLine[]): Promise<ChangedLine[]> {
    const comments = lines.filter(({ isComment }) => isComment).map(({ line }) => line);
    const own = new Set(await this.ownComments.among(source, comments));
    return lines.filter(({ line }) => !own.has(line));
  }
}

function byFunction(path: string, lines: readonly ChangedLine[], outline: Outline): CodeChange[] {
  return Array.from(groupBy(lines, ({ line }) => functionAt(outline, line))).flatMap(([symbol, group]) => {
    const [first] = group;
    const rangesOf = (how?: ChangedLine['how']): LineRange[] =>
      rangesOfLines(group.filter((each) => each.how === (how ?? each.how)).map(({ line }) => line));
    const { line, snapshot } = first;
    return [
      {
        path,
        symbol: symbol?.qualifiedName,
        edited: rangesOf('edited'),
        inserted: rangesOf('inserted'),
        deleted: group.reduce((sum, { deleted = 0 }) => sum + deleted, 0),
        ranges: rangesOf(),
        line,
        snapshot,
      },
    ];
  });
}
