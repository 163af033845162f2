import type { Outline, OutlineSymbol } from '../../outline/outline';
import type { LineRange } from '../../text/line-range';
import type { Definitions } from '../definitions/definitions';
import { significantTokens } from '../scanning/significant-tokens';
import type { Scan } from '../scanning/scan';
import { groupAt, linkGroup } from './token-groups';
import type { Matching, Pair } from './matching';

/**
 * Links the whole file, or else each definition, if only its formatting differs. A formatter makes lines that look
 * like other lines of the earlier text, so these must not be matched one by one.
 */
export function linkReformatted(matching: Matching, definitions: Definitions): void {
  const whole = (scan: Scan): LineRange => ({ start: scan.neighbour(0, 1), end: scan.count });
  if (linkIfEqual(matching, whole(matching.before), whole(matching.after))) return;
  const later = withoutOverloads(definitions.after);
  for (const [name, { range }] of withoutOverloads(definitions.before)) {
    const counterpart = later.get(name);
    if (counterpart && matching.areFree(range.start, counterpart.range.start)) {
      linkIfEqual(matching, range, counterpart.range);
    }
  }
}

function linkIfEqual(matching: Matching, old: LineRange, now: LineRange): boolean {
  const { before, after } = matching;
  if (lettersIn(before, old) !== lettersIn(after, now)) return false;
  const alike: Pair[] = [];
  const groups: Pair[][] = [];
  let from = old.start;
  let to = now.start;
  while (from <= old.end && to <= now.end) {
    if (!matching.areFree(from, to)) return false;
    const isLast = from === old.end && to === now.end;
    if (isInStep(matching, from, to) || (isLast && before.text(from) === after.text(to)))
      alike.push({ from, to });
    else if (isEmpty(before, from)) {
      from = before.neighbour(from, 1);
      continue;
    } else if (isEmpty(after, to)) {
      to = after.neighbour(to, 1);
      continue;
    } else {
      const group = groupAt(matching, from, to, (a, b) => matching.areFree(a, b));
      const last = group?.at(-1);
      if (!group || !last) return false;
      groups.push(group);
      ({ from, to } = last);
    }
    from = before.neighbour(from, 1);
    to = after.neighbour(to, 1);
  }
  for (const pair of alike) matching.link(pair.from, pair.to);
  for (const group of groups) linkGroup(matching, group);
  return true;
}

/** Whether two lines can be paired without a look at their tokens. A bare bracket needs the next lines to agree. */
function isInStep(matching: Matching, from: number, to: number): boolean {
  const { before, after } = matching;
  return (
    matching.haveSameKey(from, to) &&
    before.text(from).endsWith(',') === after.text(to).endsWith(',') &&
    (before.weight(from) > 0 || matching.haveSameKey(before.neighbour(from, 1), after.neighbour(to, 1)))
  );
}

function isEmpty(scan: Scan, line: number): boolean {
  return scan.weight(line) === 0 && significantTokens(scan, line).length === 0;
}

function lettersIn(scan: Scan, { start, end }: LineRange): number {
  let letters = 0;
  for (let line = start; line <= end; line++) letters += scan.weight(line);
  return letters;
}

function withoutOverloads(outline: Outline): Map<string, OutlineSymbol> {
  const byName = new Map(outline.map((symbol) => [symbol.qualifiedName, symbol]));
  for (const symbol of outline)
    if (byName.get(symbol.qualifiedName) !== symbol) byName.delete(symbol.qualifiedName);
  return byName;
}
