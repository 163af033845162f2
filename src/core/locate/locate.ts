import type { OutlineSymbol } from '../outline/outline';
import { trimBlank } from '../text/lines';
import { contains, overlaps, type LineRange } from '../text/range';
import type { Alignment } from './align';
import type { Location } from './location';
import { remainsOf, weightIn, type Remains } from './remains';
import { blockEnd } from './scanning/blocks';

/** The share of a range that must survive: of any lines, and of a definition whose name is gone. */
const SURVIVING = { lines: 0.3, definition: 0.7 };

const MISSING: Location = { state: 'missing' };

/**
 * Where a range of `before` is in `after`. It is `changed` if a line in it was edited, deleted or inserted,
 * formatting aside, and `missing` if too little is left to call it the same code.
 */
export function locate(alignment: Alignment, range: LineRange): Location {
  const { before, after, links } = alignment;
  const code = trimBlank(before.lines, { start: range.start, end: Math.min(range.end, before.lines.length) });
  if (!code) {
    const blank = links.targets.of(range.start);
    const end = links.targets.last(range.end);
    return blank
      ? { state: 'same', range: end - blank.start === range.end - range.start ? { ...blank, end } : blank }
      : MISSING;
  }
  const found = find(alignment, code);
  if (!found) return MISSING;

  // Blank lines at the ends stay part of the range, as far as they are still there.
  let { start, end } = found;
  while (found.start - start < code.start - range.start && start > 1 && after.scan.key(start - 1) === 0)
    start--;
  while (end - found.end < range.end - code.end && end < after.scan.count && after.scan.key(end + 1) === 0)
    end++;
  return { state: isIntact(alignment, code, found) ? 'same' : 'changed', range: { start, end } };
}

function find(alignment: Alignment, range: LineRange): LineRange | undefined {
  const { before, after } = alignment;
  const remains = remainsOf(alignment, range);
  const symbol = before.outline.find(
    (each) => each.range.start === range.start && each.range.end === range.end,
  );
  const counterpart = symbol && counterpartOf(alignment, symbol, remains);
  if (counterpart) return counterpart.range;
  if (!remains) return undefined;

  const share = remains.weight / weightIn(before.scan, range);
  if (symbol && after.outline.length > 0)
    return share >= SURVIVING.definition ? completed(alignment, range, remains) : undefined;
  return share >= SURVIVING.lines || keepsItsHead(alignment, range, remains)
    ? completed(alignment, range, remains)
    : undefined;
}

function counterpartOf(
  { before, after, counterparts }: Alignment,
  symbol: OutlineSymbol,
  remains: Remains | undefined,
): OutlineSymbol | undefined {
  const name = counterparts.get(symbol.qualifiedName);
  const named = after.outline.filter(({ qualifiedName }) => qualifiedName === name);
  const overloads = before.outline.filter(({ qualifiedName }) => qualifiedName === symbol.qualifiedName);
  if (named.length === 1 && overloads.length === 1) return named[0];
  return remains && named.find(({ range }) => overlaps(range, remains.range));
}

/** Whether the range is one block whose first line is still there, and like no other. */
function keepsItsHead({ before, links }: Alignment, range: LineRange, remains: Remains): boolean {
  return (
    remains.source.start === range.start &&
    blockEnd(before.scan, range.start, true) >= range.end &&
    before.scan.isUnique(range.start) &&
    links.targets.has(range.start)
  );
}

/** The remains, with the lines that took the place of the range's first and last. */
function completed(
  { before, after, links, scopes }: Alignment,
  range: LineRange,
  remains: Remains,
): LineRange {
  let { start, end } = remains.range;
  const isNew = (to: number, beside: number): boolean =>
    after.scan.key(to) !== 0 && !links.sources.has(to) && scopes.after(to) === scopes.after(beside);
  for (let from = remains.source.start - 1; from >= range.start && isNew(start - 1, start); from--) start--;
  for (let from = remains.source.end + 1; from <= range.end && isNew(end + 1, end); from++) end++;

  // A range that ended with a block still does, even if the block has grown.
  for (
    let head = range.start;
    head < range.end;
    head = before.scan.neighbour(blockEnd(before.scan, head, false), 1)
  ) {
    const to = links.targets.first(head);
    if (to < start || to > end) continue;
    const clauses = blockEnd(before.scan, head, true) === range.end;
    if (!clauses && blockEnd(before.scan, head, false) !== range.end) continue;
    const last = blockEnd(after.scan, to, clauses);
    let isOwn = true;
    for (let line = end + 1; line <= last; line++)
      isOwn &&= after.scan.key(line) === 0 || links.sources.first(line) <= range.end;
    return { start, end: isOwn ? Math.max(end, last) : end };
  }
  return { start, end };
}

/** Whether the two ranges hold the same lines in the same order, formatting aside. */
function isIntact({ before, after, links }: Alignment, range: LineRange, found: LineRange): boolean {
  let reached = 0;
  for (let from = range.start; from <= range.end; from = before.scan.neighbour(from, 1)) {
    const target = links.targets.of(from);
    if (!target || !contains(found, target) || target.start < reached) return false;
    reached = target.end;
  }
  for (let to = found.start; to <= found.end; to = after.scan.neighbour(to, 1)) {
    const source = links.sources.of(to);
    if (!source || !overlaps(source, range) || links.isEdited(to)) return false;
  }
  return true;
}
