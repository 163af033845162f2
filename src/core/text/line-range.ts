/** Lines of a text, 1-based and inclusive. This is the only line convention outside `editor/`. */
export interface LineRange {
  readonly start: number;
  readonly end: number;
}

export function lengthOf(range: LineRange): number {
  return range.end - range.start + 1;
}

/** The ranges must not overlap. */
export function countLines(ranges: readonly LineRange[]): number {
  return ranges.reduce((sum, range) => sum + lengthOf(range), 0);
}

export function hasLine(range: LineRange, line: number): boolean {
  return range.start <= line && line <= range.end;
}

export function contains(outer: LineRange, inner: LineRange): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

export function overlaps(a: LineRange, b: LineRange): boolean {
  return a.start <= b.end && b.start <= a.end;
}

/** The same lines as sorted ranges that neither overlap nor touch. */
export function merge(ranges: readonly LineRange[]): LineRange[] {
  const merged: { start: number; end: number }[] = [];
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && start <= last.end + 1) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return merged;
}

/** The lines of `ranges` that are not in `removed`, merged. */
export function subtract(ranges: readonly LineRange[], removed: readonly LineRange[]): LineRange[] {
  const holes = merge(removed);
  const rest: LineRange[] = [];
  let next = 0;
  for (const range of merge(ranges)) {
    let start = range.start;
    for (let hole = holes[next]; hole && hole.start <= range.end; hole = holes[++next]) {
      if (hole.start > start) rest.push({ start, end: hole.start - 1 });
      start = Math.max(start, hole.end + 1);
      if (hole.end > range.end) break;
    }
    if (start <= range.end) rest.push({ start, end: range.end });
  }
  return rest;
}

/** The lines that are in both, merged. */
export function intersect(a: readonly LineRange[], b: readonly LineRange[]): LineRange[] {
  return subtract(a, subtract(a, b));
}

export function rangesOfLines(lines: Iterable<number>): LineRange[] {
  return merge(Array.from(lines, (line) => ({ start: line, end: line })));
}

/** `12` or `12-20`. */
export function formatRange({ start, end }: LineRange): string {
  return start === end ? `${start}` : `${start}-${end}`;
}

export function sameRange(a: LineRange, b: LineRange): boolean {
  return a.start === b.start && a.end === b.end;
}

export function eachLine(range: LineRange): number[] {
  const lines: number[] = [];
  for (let line = range.start; line <= range.end; line++) lines.push(line);
  return lines;
}

export function anyHasLine(ranges: readonly LineRange[], line: number): boolean {
  return ranges.some((range) => hasLine(range, line));
}

/** `agent.py:10-20`. */
export function placeLabel(path: string, range?: LineRange): string {
  const name = path.slice(path.lastIndexOf('/') + 1);
  return range ? `${name}:${formatRange(range)}` : name;
}
