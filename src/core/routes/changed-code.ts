import { groupBy } from '../group-by';
import { topFunctions, type Outline, type OutlineSymbol } from '../outline/outline';
import { deltaBetween } from '../text/line-delta';
import { eachLine, type LineRange } from '../text/line-range';
import { isBlank, linesIn } from '../text/lines';
import { withComment } from './leading-comment';

/** One text of a file. */
export interface OutlinedLines {
  readonly lines: readonly string[];
  readonly outline: Outline;
}

/** A function, or a run of other lines, that is not as it was. */
export interface Change {
  readonly range: LineRange;
  /** The function's qualified name. */
  readonly symbol?: string;
  /** The earlier text has no function of that name, or lost no line for these. */
  readonly isNew: boolean;
  /** How many lines differ. */
  readonly size: number;
}

/** With more edited lines than this, a comparison takes too long, and all of them count as changed. */
const MOST_EDITS = 2000;
/** Changes outside functions with at most this many lines between them are one. */
const GAP = 3;

/**
 * Compares functions by name, and then the lines between them. A plain diff would often give a new function the closing
 * line of its neighbour, and so call that changed too. `removed` has the functions that only the earlier text has.
 */
export function changesBetween(
  before: OutlinedLines,
  after: OutlinedLines,
): { changes: Change[]; removed: OutlineSymbol[] } {
  const [old, now] = [split(before), split(after)];
  const namesakes = groupBy(old.functions, ({ symbol }) => symbol.qualifiedName);
  const changes = now.functions.flatMap(({ symbol: { qualifiedName, range }, lines }): Change[] => {
    const sizes = (namesakes.get(qualifiedName) ?? []).map((each) => countDifferent(each.lines, lines));
    if (sizes.includes(0)) return [];
    return [
      { range, symbol: qualifiedName, isNew: sizes.length === 0, size: Math.min(lines.length, ...sizes) },
    ];
  });
  // The signatures of a function's overloads are read with that function, if it changed too.
  const changed = new Set(changes.map(({ range }) => range));
  const signatures = new Set(
    now.functions.flatMap(({ symbol: { range, stubs = [] } }) =>
      changed.has(range) ? stubs.map(({ start }) => start) : [],
    ),
  );
  const kept = new Set(now.functions.map(({ symbol }) => symbol.qualifiedName));
  return {
    changes: [
      ...changes.filter(({ range }) => !signatures.has(range.start)),
      ...changedRuns(
        old.rest.map((line) => before.lines[line - 1] ?? ''),
        now.rest,
        after.lines,
      ),
    ],
    removed: old.functions.flatMap(({ symbol }) => (kept.has(symbol.qualifiedName) ? [] : symbol)),
  };
}

/** The functions with their comments, and the numbers of the other lines that are not blank. */
function split({ lines, outline }: OutlinedLines): {
  functions: { symbol: OutlineSymbol; lines: string[] }[];
  rest: number[];
} {
  const isInFunction = new Uint8Array(lines.length + 1);
  const functions = topFunctions(outline).map((symbol) => {
    const range = withComment((line) => lines[line - 1] ?? '', symbol.range);
    isInFunction.fill(1, range.start, range.end + 1);
    return { symbol, lines: linesIn(lines, range) };
  });
  const rest = eachLine({ start: 1, end: lines.length }).filter(
    (line) => !isInFunction[line] && !isBlank(lines[line - 1]),
  );
  return { functions, rest };
}

function countDifferent(before: readonly string[], after: readonly string[]): number {
  const delta = deltaBetween(before, after, MOST_EDITS);
  return delta?.reduce((sum, { remove, insert }) => sum + Math.max(remove, insert.length), 0) ?? after.length;
}

function changedRuns(before: readonly string[], rest: readonly number[], lines: readonly string[]): Change[] {
  const after = rest.map((line) => lines[line - 1] ?? '');
  const delta = deltaBetween(before, after, MOST_EDITS) ?? [
    { after: 0, remove: before.length, insert: after },
  ];
  const isKept = new Set(rest);
  const runs: Change[] = [];
  let shift = 0;
  for (const { after: passed, remove, insert } of delta) {
    const at = passed + shift;
    shift += insert.length - remove;
    const inserted = rest.slice(at, at + insert.length);
    // A diff may take a new block's closing bracket from the block before it.
    const first = Math.max(
      0,
      insert.findIndex((line) => /[\p{L}\p{N}]/u.test(line)),
    );
    // Lines that are only gone show as the line above the gap.
    for (const line of insert.length > 0
      ? inserted.slice(first)
      : rest.slice(Math.max(0, at - 1), Math.max(1, at))) {
      const last = runs.at(-1);
      const joins =
        last &&
        line - last.range.end <= GAP + 1 &&
        eachLine({ start: last.range.end, end: line }).every(
          (each) => isKept.has(each) || isBlank(lines[each - 1]),
        );
      if (joins) runs.pop();
      runs.push({
        range: { start: joins ? last.range.start : line, end: line },
        isNew: remove === 0 && (!joins || (last.isNew && isBlankBetween(lines, last.range.end, line))),
        size: (joins ? last.size : 0) + 1,
      });
    }
  }
  return runs;
}

function isBlankBetween(lines: readonly string[], above: number, below: number): boolean {
  return lines.slice(above, below - 1).every((line) => isBlank(line));
}
