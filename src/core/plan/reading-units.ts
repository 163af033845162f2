import { topFunctions, type Outline } from '../outline/outline';
import { trimBlank } from '../text/lines';
import { lengthOf, type LineRange } from '../text/line-range';

/** Up to this many lines before a function, such as the head of its class, are read with it. */
const LEAD_IN_LINES = 3;

/** A function, or the code between two. */
export interface Unit {
  readonly range: LineRange;
  readonly symbol?: string;
}

/** Cuts a file into units, in source order. Every line that is not blank is in exactly one. */
export function unitsOf(lines: readonly string[], outline: Outline): Unit[] {
  const units: Unit[] = [];
  let next = 1;
  for (const { range, qualifiedName } of topFunctions(outline)) {
    if (range.end < next) continue;
    const gap = trimBlank(lines, { start: next, end: range.start - 1 });
    const isLeadIn = gap && lengthOf(gap) <= LEAD_IN_LINES;
    if (gap && !isLeadIn) units.push({ range: gap });
    const start = isLeadIn ? gap.start : Math.max(next, range.start);
    units.push({ range: { start, end: range.end }, symbol: qualifiedName });
    next = range.end + 1;
  }
  const rest = trimBlank(lines, { start: next, end: lines.length });
  return rest ? [...units, { range: rest }] : units;
}
