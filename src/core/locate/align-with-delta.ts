import type { Outline } from '../outline/outline';
import { applyDelta, type LineDelta } from '../text/line-delta';
import { eachLine } from '../text/line-range';
import { align, type Alignment } from './align';
import { displacesDefinition } from './definitions/displaced-definitions';
import type { Links } from './matching/line-links';
import { Matching } from './matching/matching';
import { linkBlanks } from './matching/brackets-and-blanks';
import { matchLines } from './matching/match-lines';
import { Renumbering } from './scanning/renumbering';
import { versionOf } from './version';

/**
 * The alignment whose `before` is `base.before` with a small delta applied. The lines that the delta keeps stay
 * linked as in `base`, and only those that it inserts are looked for. The outline is the base's, shifted. Where that
 * would mislead, the texts are aligned afresh with heuristic outlines.
 */
export function alignWithDelta(base: Alignment, delta: LineDelta): Alignment {
  if (delta.length === 0) return base;
  if (displacesDefinition(base, delta))
    return align(versionOf(base.before.path, applyDelta(base.before.lines, delta), []), base.after);
  const renumbering = new Renumbering(base.before.lines.length, delta);
  const scan = base.before.scan.withDelta(delta);
  const links = base.links.renumbered(renumbering.oldLines);
  const scopes = base.scopes.renumbered(renumbering.oldLines);

  const freed = cutJoins(base, delta).map((to) => links.release(to));
  const elsewhere = linkInPlace(base, delta, links);
  // A line that the base took for an edit of another may be the very line that the delta inserts.
  const keys = new Set(elsewhere.map((from) => scan.key(from)));
  for (const to of links.editedLines()) if (keys.has(base.after.scan.key(to))) freed.push(links.release(to));

  const unmatchedBefore = inOrder([...elsewhere, ...freed.flatMap(({ before }) => before)]);
  const vacated = [...targetsOfRemoved(base, delta), ...freed.flatMap(({ after }) => after)];
  const unmatchedAfter =
    vacated.length > 0 ? inOrder([...base.unmatchedAfter, ...vacated]) : base.unmatchedAfter;
  if (unmatchedBefore.length > 0) {
    const matching = new Matching(scan, base.after.scan, scopes, links, unmatchedBefore, unmatchedAfter);
    matchLines(matching);
    linkBlanks(matching, unmatchedBefore);
  }

  const before = {
    ...base.before,
    lines: scan.lines,
    outline: shifted(base.before.outline, renumbering),
    scan,
  };
  const definitions = { ...base.definitions, before: shifted(base.definitions.before, renumbering) };
  return { before, after: base.after, links, definitions, scopes, unmatchedAfter };
}

/** Links the insertions that are still word for word between their neighbours, as most are. Returns the other lines. */
function linkInPlace(base: Alignment, delta: LineDelta, links: Links): number[] {
  const { targets } = base.links;
  const { lines, scan } = base.after;
  const others: number[] = [];
  let shift = 0;
  for (const { after: kept, remove, insert } of delta) {
    const first = kept + shift + 1;
    const above = targets.last(kept);
    const isInPlace =
      above !== 0 &&
      targets.first(kept + remove + 1) === above + insert.length + 1 &&
      scan.indentStep === base.before.scan.indentStep &&
      insert.every((text, at) => text === lines[above + at] && !links.sources.has(above + at + 1));
    for (let at = 0; at < insert.length; at++) {
      if (isInPlace) links.add(first + at, above + at + 1, false);
      else others.push(first + at);
    }
    shift += insert.length - remove;
  }
  return others;
}

/** The lines of `after` that were joined from several lines, which the delta cuts into. */
function cutJoins({ links }: Alignment, delta: LineDelta): number[] {
  const joins: number[] = [];
  for (const { after: kept, remove } of delta) {
    for (let from = kept; from <= kept + remove; from++) {
      const to = links.targets.last(from);
      if (to !== 0 && links.sources.last(to) > from) joins.push(to);
    }
  }
  return joins;
}

function targetsOfRemoved({ links: { targets } }: Alignment, delta: LineDelta): number[] {
  return delta
    .flatMap(({ after: kept, remove }) => eachLine({ start: kept + 1, end: kept + remove }))
    .flatMap((from) => targets.linesOf(from));
}

function inOrder(lines: readonly number[]): number[] {
  return [...new Set(lines)].sort((a, b) => a - b);
}

function shifted(outline: Outline, renumbering: Renumbering): Outline {
  return outline
    .map(({ kind, name, qualifiedName, range, signatureEnd }) => ({
      kind,
      name,
      qualifiedName,
      range: { start: renumbering.toNew(range.start, 'start'), end: renumbering.toNew(range.end, 'end') },
      signatureEnd: renumbering.toNew(signatureEnd, 'end'),
    }))
    .filter(({ range }) => range.start <= range.end);
}
