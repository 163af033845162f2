import { isCloser, levelLine } from '../scanning/blocks';
import { closesWrapper, significantTokens } from '../scanning/significant-tokens';
import type { Scan } from '../scanning/scan';
import type { Matching } from './matching';
import type { LinkTable } from './link-table';

/** Links each closing bracket to the one that closes the same block. */
export function linkClosers(matching: Matching): void {
  const { before, after, links } = matching;
  for (const from of matching.unmatchedBefore()) {
    const opener = isCloser(before, from) ? levelLine(before, from, -1) : undefined;
    if (opener === undefined || !links.targets.has(opener)) continue;
    const to = levelLine(after, links.targets.last(opener), 1);
    if (to === undefined || !isCloser(after, to) || !matching.areFree(from, to)) continue;
    if (matching.haveSameKey(from, to) || before.weight(from) + after.weight(to) === 0)
      matching.link(from, to);
  }
}

/** A parenthesis that a formatter put on a line of its own, or took off one, goes with the line that it wraps. */
export function linkWrappers(matching: Matching): void {
  const { before, after, links } = matching;
  for (const to of matching.unmatchedAfter()) {
    const wrapped = wrappedLine(after, to, links.sources);
    if (wrapped === undefined) continue;
    const from = wrapped < to ? links.sources.last(wrapped) : links.sources.first(wrapped);
    links.add(from, to, links.isEdited(wrapped));
  }
  for (const from of matching.unmatchedBefore()) {
    const wrapped = wrappedLine(before, from, links.targets);
    if (wrapped === undefined) continue;
    links.add(from, wrapped < from ? links.targets.last(wrapped) : links.targets.first(wrapped), false);
  }
}

function wrappedLine(scan: Scan, line: number, linked: LinkTable): number | undefined {
  if (scan.weight(line) > 0) return undefined;
  if (linked.has(line - 1) && closesWrapper(scan, line)) {
    return linked.has(levelLine(scan, line, -1) ?? 0) ? line - 1 : undefined;
  }
  const opensWrapper = scan.text(line).trim() === '(' && significantTokens(scan, line).length === 0;
  return opensWrapper && linked.has(line + 1) ? line + 1 : undefined;
}

/** Links the blank lines among `lines` that lie beside linked ones, as far as the other side has them too. */
export function linkBlanks(matching: Matching, lines: readonly number[]): void {
  const { before, after, links } = matching;
  const blanks = lines.filter((from) => before.key(from) === 0);
  for (const step of [1, -1] as const) {
    for (const from of step === 1 ? blanks : blanks.toReversed()) {
      const beside = matching.targetEdge(from - step, step === 1 ? -1 : 1);
      const to = beside + step;
      const isBlank = beside >= 0 && to >= 1 && to <= after.count && after.key(to) === 0;
      if (isBlank && matching.areFree(from, to)) links.add(from, to, false);
    }
  }
}
