import { deltaBetween, type Splice } from './line-delta';
import type { LineRange } from './line-range';

/** Comparing takes time by the square of this, and with more edits than this one is never far. */
const MAX_EDITED_LINES = 2000;

/** A place in a text. The column counts from 0. */
export interface Spot {
  readonly line: number;
  readonly column: number;
}

/**
 * Where a diff should open: on the first change in these lines of `after`, or else on the nearest one. A diff hides
 * changes of indentation unless it is told not to, so any other change in the lines comes before those.
 */
export function firstChange(before: readonly string[], after: readonly string[], within: LineRange): Spot {
  const changes = [(line: string) => line.trim(), (line: string) => line].flatMap((compared) =>
    spotsOf(deltaBetween(before.map(compared), after.map(compared), MAX_EDITED_LINES) ?? []),
  );
  const distance = ({ line }: Spot): number => Math.max(0, within.start - line, line - within.end);
  return changes.toSorted((a, b) => distance(a) - distance(b))[0] ?? { line: within.start, column: 0 };

  /** Each new or edited line, and the line below each gap. */
  function spotsOf(delta: readonly Splice[]): Spot[] {
    let shift = 0;
    return delta.flatMap(({ after: passed, remove, insert }) => {
      const first = passed + shift;
      shift += insert.length - remove;
      if (insert.length === 0) return { line: Math.min(first + 1, after.length), column: 0 };
      return insert.map((_, at) => ({
        line: first + at + 1,
        column: at < remove ? endOfFirstEdit(before[passed + at], after[first + at]) : 0,
      }));
    });
  }
}

/** An editor scrolls sideways only as far as the cursor, so that goes after the first word that differs. */
function endOfFirstEdit(old = '', line = ''): number {
  const rest = line.trimStart();
  const former = old.trimStart();
  let same = 0;
  while (same < rest.length && rest[same] === former[same]) same++;
  return line.length - rest.slice(same).replace(/^\s*\S{0,20}/, '').length;
}
