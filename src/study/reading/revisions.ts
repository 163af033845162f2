import { groupBy } from '../../core/groups';
import { projectMarks } from '../../core/locate/marks';
import { functionAt, type Outline } from '../../core/outline/outline';
import { unreadIn, type Coverage } from '../../core/reading/coverage';
import { insertedInto } from '../../core/reading/insertions';
import { intersect, merge, rangesOfLines, subtract, type LineRange } from '../../core/text/range';
import type { Source } from '../../core/text/source';
import type { Outlines } from '../files/outlines';
import type { Projector } from '../files/projector';
import type { Sources } from '../files/sources';
import type { Marks } from './marks';

/** Lines of one function, or outside any, that were edited or inserted after the reader had read it. */
export interface Revision {
  readonly path: string;
  readonly symbol: string | undefined;
  readonly edited: readonly LineRange[];
  readonly inserted: readonly LineRange[];
  /** The first such line. */
  readonly line: number;
  /** The latest version in which the reader read this code. */
  readonly snapshot: string;
}

interface RevisedLine {
  readonly line: number;
  readonly isEdited: boolean;
  readonly snapshot: string;
}

/** What changed in code that had been read, and has not been read again. */
export class Revisions {
  private readonly known = new WeakMap<Coverage, Revision[]>();

  constructor(
    private readonly marks: Marks,
    private readonly files: { sources: Sources; outlines: Outlines; projector: Projector },
  ) {}

  async inFile(path: string): Promise<Revision[]> {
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
   * The change nearest to the line, with the snapshot to compare today's text with. If lines were only
   * deleted, or changed where the reader had not read, that is the latest other version that they read.
   */
  async nearest(source: Source, line: number): Promise<Pick<Revision, 'snapshot' | 'line'> | undefined> {
    const revisions = await this.inFile(source.path);
    const [nearest] = revisions.toSorted((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line));
    const other = (await this.marks.versionsOf(source.path)).findLast(
      ({ snapshot }) => snapshot !== source.hash,
    );
    return nearest ?? (other && { snapshot: other.snapshot, line });
  }

  private async revisedLines(source: Source, coverage: Coverage): Promise<RevisedLine[]> {
    const revised: RevisedLine[] = [];
    let open = unreadIn(source.lines, coverage.read, { start: 1, end: source.lines.length });
    for (const { snapshot, ranges } of (await this.marks.versionsOf(source.path)).toReversed()) {
      if (open.length === 0) break;
      const alignment = snapshot !== source.hash && (await this.files.projector.alignment(snapshot, source));
      if (!alignment) continue;
      const edited = intersect(open, projectMarks(alignment, ranges).changed);
      const inserted = subtract(intersect(open, insertedInto(alignment, ranges)), coverage.changed);
      for (const [found, isEdited] of [[edited, true] as const, [inserted, false] as const]) {
        for (const { start, end } of found) {
          for (let line = start; line <= end; line++) revised.push({ line, isEdited, snapshot });
        }
      }
      open = subtract(open, merge([...edited, ...inserted]));
    }
    return revised.sort((a, b) => a.line - b.line).filter(({ line }) => source.lines[line - 1]?.trim());
  }
}

function byFunction(path: string, lines: readonly RevisedLine[], outline: Outline): Revision[] {
  return Array.from(groupBy(lines, ({ line }) => functionAt(outline, line))).flatMap(([symbol, group]) => {
    const [first] = group;
    const rangesOf = (isEdited: boolean): LineRange[] =>
      rangesOfLines(group.filter((each) => each.isEdited === isEdited).map(({ line }) => line));
    if (!first) return [];
    const { line, snapshot } = first;
    return [
      {
        path,
        symbol: symbol?.qualifiedName,
        edited: rangesOf(true),
        inserted: rangesOf(false),
        line,
        snapshot,
      },
    ];
  });
}
