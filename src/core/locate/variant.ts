import type { Outline } from '../outline/outline';
import type { LineDelta } from '../text/delta';
import type { Alignment } from './align';
import type { Definitions } from './definitions/definitions';
import { linkEdges } from './matching/edges';
import { gapsOf } from './matching/gaps';
import { Matching } from './matching/matching';
import { linkBlanks } from './matching/punctuation';
import { findLines } from './matching/steps';
import type { Stretch } from './scanning/stretches';
import type { Version } from './version';

/**
 * The alignment whose `before` is `base.before` with a small delta applied. The lines that the delta keeps stay
 * linked as in `base`, and only those that it inserts are looked for. Nothing is parsed: the outline is the
 * base's, shifted.
 */
export function alignVariant(base: Alignment, delta: LineDelta): Alignment {
  if (delta.length === 0) return base;
  const { after } = base;
  const scan = base.before.scan.edited(delta);
  const { stretches } = scan;
  const links = base.links.keptBy(stretches, scan.count);
  const sought: number[] = [];
  for (const { start, end, shift } of stretches) {
    for (let from = start; shift === undefined && from <= end; from++) sought.push(from);
  }
  const doubtful = doubtfulLinks(base, delta, new Set(sought.map((from) => scan.key(from))));
  for (const to of doubtful) for (const from of links.release(to)) sought.push(from);
  sought.sort((a, b) => a - b);

  const scopes = base.scopes.keptBy(stretches);
  const matching = new Matching(scan, after.scan, scopes, links, sought);
  // Most often the inserted lines are still in place, and that is all.
  for (const gap of gapsOf(matching)) linkEdges(matching, gap, 'cautious');
  if (matching.sought().length > 0) findLines(matching);
  linkBlanks(matching, sought);

  // Marks need no outline, so it is shifted only for a card.
  const before: Version = {
    path: base.before.path,
    lines: scan.lines,
    scan,
    get outline() {
      return shifted(base.before.outline, stretches);
    },
  };
  const definitions: Definitions = {
    after: base.definitions.after,
    counterparts: base.definitions.counterparts,
    get before() {
      return shifted(base.definitions.before, stretches);
    },
  };
  return { before, after, links, definitions, scopes };
}

/**
 * The lines of `after` whose links the delta puts in doubt: a line that was joined from several when the delta
 * cuts into those, and a line taken for an edit when the delta inserts its very text.
 */
function doubtfulLinks(
  { links, after }: Alignment,
  delta: LineDelta,
  insertedKeys: ReadonlySet<number>,
): number[] {
  const doubtful = links.editedLines().filter((to) => insertedKeys.has(after.scan.key(to)));
  for (const { after: kept, remove } of delta) {
    for (let from = kept; from <= kept + remove; from++) {
      const to = links.targets.last(from);
      if (to !== 0 && links.sources.last(to) > from) doubtful.push(to);
    }
  }
  return doubtful;
}

function shifted(outline: Outline, stretches: readonly Stretch[]): Outline {
  // A replaced line is at the start or the end of what replaced it.
  const lineOf = (line: number, edge: 'start' | 'end'): number => {
    const at = stretches.findLastIndex(({ start, shift }) => shift !== undefined && start - shift <= line);
    const { end = 0, shift = 0 } = stretches[at] ?? {};
    if (line + shift <= end) return line + shift;
    const next = stretches[at + 1];
    return edge === 'start' ? end + 1 : next && next.shift === undefined ? next.end : end;
  };
  return outline
    .map((symbol) => ({
      ...symbol,
      range: { start: lineOf(symbol.range.start, 'start'), end: lineOf(symbol.range.end, 'end') },
      signatureEnd: lineOf(symbol.signatureEnd, 'end'),
    }))
    .filter(({ range }) => range.start <= range.end);
}
