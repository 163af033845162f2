import { groupBy } from '../../core/group-by';
import { Memo } from '../../core/memo';
import { functionAt, topFunctions, type Outline } from '../../core/outline/outline';
import type { ChangedLine } from '../../core/reading/changed-lines';
import { unreadIn, type Coverage } from '../../core/reading/coverage';
import { anyHasLine, rangesOfLines, subtract, type LineRange } from '../../core/text/line-range';
import { trimBlank } from '../../core/text/lines';
import type { Source } from '../../core/text/source';
import type { ProjectFiles } from '../files/project-files';
import type { Marks } from './marks';
import type { OwnComments } from './own-comments';

/** Lines of one function, or outside any, that were edited, inserted or deleted after the reader had read it. */
export interface CodeChange {
  readonly path: string;
  readonly symbol: string | undefined;
  /** Nothing here had been read: the lines are a new function, or were added outside any. */
  readonly isNew: boolean;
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

/** A changed line, with the version in which it was read. */
type ChangeSince = ChangedLine & { readonly snapshot: string; readonly isNew: boolean };

/** What changed in code that had been read, and has not been read again. */
export class ChangesSinceRead {
  private readonly byFile = new Memo<CodeChange[]>({ maxSize: 10_000 });

  constructor(
    private readonly marks: Marks,
    private readonly files: ProjectFiles<'sources' | 'outlines' | 'projector'>,
    private readonly ownComments: OwnComments,
  ) {}

  async inFile(path: string): Promise<CodeChange[]> {
    const source = await this.files.sources.find(path);
    const coverage = source && (await this.marks.coverageOf(source));
    if (!coverage || coverage.read.length + coverage.changed.length === 0) return [];
    return this.byFile.latest(path, coverage, async () => {
      const lines = await this.changedLines(source, coverage);
      return lines.length > 0 ? byFunction(path, lines, await this.files.outlines.of(source)) : [];
    });
  }

  /**
   * The change nearest to the line, with the snapshot to compare today's text with. If lines changed only
   * where the reader had not read, that is the latest other version that they read.
   */
  async nearest(source: Source, line: number): Promise<Pick<CodeChange, 'snapshot' | 'line'> | undefined> {
    const changes = await this.inFile(source.path);
    const [nearest] = changes.toSorted((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line));
    const other = (await this.marks.versionsOf(source)).findLast(({ snapshot }) => snapshot !== source.hash);
    return nearest ?? (other && { snapshot: other.snapshot, line });
  }

  private async changedLines(source: Source, coverage: Coverage): Promise<ChangeSince[]> {
    const unread = unreadIn(source.lines, coverage.read, { start: 1, end: source.lines.length });
    const byLine = new Map<number, ChangeSince>();
    for (const { snapshot, ranges } of unread.length > 0 ? await this.marks.versionsOf(source) : []) {
      const changed = (await this.files.projector.changedLines(snapshot, ranges, source)) ?? [];
      const added = changed.length > 0 ? newLines(changed, source, await this.files.outlines.of(source)) : [];
      for (const each of changed) {
        const agreesWithCoverage = (each.how !== 'inserted') === anyHasLine(coverage.changed, each.line);
        if (agreesWithCoverage && anyHasLine(unread, each.line))
          byLine.set(each.line, { ...each, snapshot, isNew: anyHasLine(added, each.line) });
      }
    }
    const lines = [...byLine.values()].sort((a, b) => a.line - b.line);
    // The reader's own comments would bury what a pull changed.
    const comments = lines.filter(({ isComment }) => isComment).map(({ line }) => line);
    const own = new Set(await this.ownComments.among(source, comments));
    return lines.filter(({ line }) => !own.has(line));
  }
}

/** The inserted lines, without those in a function that has earlier lines too. */
function newLines(changed: readonly ChangedLine[], source: Source, outline: Outline): LineRange[] {
  const inserted = rangesOfLines(changed.filter(({ how }) => how === 'inserted').map(({ line }) => line));
  const earlier = topFunctions(outline)
    .map(({ range }) => range)
    .filter((range) => subtract([range], inserted).some((rest) => trimBlank(source.lines, rest)));
  return subtract(inserted, earlier);
}

function byFunction(path: string, lines: readonly ChangeSince[], outline: Outline): CodeChange[] {
  const groups = groupBy(lines, ({ line }) => functionAt(outline, line));
  return Array.from(groups, ([symbol, group]) => {
    const [{ line, snapshot }] = group;
    const rangesOf = (how?: ChangedLine['how']): LineRange[] =>
      rangesOfLines(group.filter((each) => each.how === (how ?? each.how)).map(({ line }) => line));
    return {
      path,
      symbol: symbol?.qualifiedName,
      isNew: group.every(({ isNew }) => isNew),
      edited: rangesOf('edited'),
      inserted: rangesOf('inserted'),
      deleted: group.reduce((sum, { deleted = 0 }) => sum + deleted, 0),
      ranges: rangesOf(),
      line,
      snapshot,
    };
  });
}
