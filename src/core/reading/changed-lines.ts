import type { Alignment } from '../locate/align';
import { onlyAddsComment } from '../locate/comment-edits';
import { projectMarks } from '../locate/project-marks';
import { isBlank } from '../text/lines';
import { eachLine, type LineRange } from '../text/line-range';
import { deletionsIn } from './deletions';
import { insertedInto } from './insertions';

/** A line of the later text that shows a change to code that had been read. */
export interface ChangedLine {
  readonly line: number;
  readonly how: 'edited' | 'inserted' | 'besideGap';
  readonly isComment?: boolean;
  /** How many lines are gone from the gap. */
  readonly deleted?: number;
}

/** The edits, insertions and deletions in the marked lines of `before`. */
export function changedLines(alignment: Alignment, marked: readonly LineRange[]): ChangedLine[] {
  const linesOf = (ranges: readonly LineRange[], how: ChangedLine['how']): ChangedLine[] =>
    ranges
      .flatMap(eachLine)
      .filter((line) => !isBlank(alignment.after.lines[line - 1]))
      .map((line) => ({ line, how, isComment: onlyAddsComment(alignment, line) }));
  return [
    ...linesOf(projectMarks(alignment, marked).changed, 'edited'),
    ...linesOf(insertedInto(alignment, marked), 'inserted'),
    ...deletionsIn(alignment, marked)
      .filter(({ wasMarked }) => wasMarked)
      .flatMap(({ sides, lines }) =>
        sides.map((line) => ({ line, how: 'besideGap' as const, deleted: lines })),
      ),
  ];
}
