import { groupBy } from '../../group-by';
import { heaviestChain } from './heaviest-chain';
import { wholeGapOf, type Gap } from './gaps';
import type { Matching, Pair, ScoredPair } from './matching';

/** The letters and digits, and the lines, that a run of equal lines needs to be more than chance. */
interface Evidence {
  readonly weight: number;
  readonly lines: number;
}

const EVIDENCE = {
  inOrder: { weight: 8, lines: 1 },
  /** The threshold for a line that is out of order while little else is linked. */
  fixedPoint: { weight: 24, lines: 3 },
  moved: { weight: 24, lines: 2 },
  acrossFunctions: { weight: 40, lines: 2 },
} satisfies Record<string, Evidence>;
/** A run this long is evidence whatever its lines hold. */
const LONG_RUN = 4;

/** Links the lines that occur once in their function on both sides: the fixed points for all later steps. */
export function linkFixedPoints(matching: Matching): void {
  const { before, after, scopes } = matching;
  const pairs = uniquePairs(
    matching,
    wholeGapOf(matching),
    (from) => before.key(from) ^ hashOfScope(scopes.before(from)),
    (to) => after.key(to) ^ hashOfScope(scopes.after(to)),
  ).filter(({ from, to }) => matching.haveSameKey(from, to));
  const chain = new Set(heaviestChain(pairs));
  const kept = pairs.filter(
    (pair) => chain.has(pair) || hasEnoughEvidence(matching, pair, EVIDENCE.fixedPoint),
  );
  for (const { from, to } of kept) matching.link(from, to);
}

/** Links the lines that occur once on each side of a gap, and keep their order. */
export function linkUniqueIn(matching: Matching, gap: Gap): void {
  const pairs = uniquePairs(matching, gap).filter(
    (pair) => matching.mayLink(pair.from, pair.to) && hasEnoughEvidence(matching, pair, EVIDENCE.inOrder),
  );
  for (const { from, to } of heaviestChain(pairs)) matching.link(from, to);
}

/** Links what was cut in one place and pasted in another, which may be another function. */
export function linkMoved(matching: Matching): void {
  const { before, after, scopes } = matching;
  const moved = uniquePairs(matching, wholeGapOf(matching)).filter((pair) => {
    const { from, to } = pair;
    const isSameScope = scopes.correspond(from, to);
    if (hasEnoughEvidence(matching, pair, isSameScope ? EVIDENCE.moved : EVIDENCE.acrossFunctions))
      return true;
    // A lone line must be the only one of its kind in both texts.
    const isDistinctive = isSameScope
      ? /\w\W+\w/.test(before.text(from))
      : before.weight(from) >= EVIDENCE.moved.weight;
    return isDistinctive && after.isUnique(to) && before.isUnique(from);
  });
  for (const { from, to } of moved) {
    if (hasEnoughEvidence(matching, { from, to }, EVIDENCE.acrossFunctions)) scopes.join(from, to);
  }
  for (const { from, to } of moved) matching.link(from, to);
}

function uniquePairs(
  { before, after }: Matching,
  gap: Gap,
  keyBefore = (from: number): number => before.key(from),
  keyAfter = (to: number): number => after.key(to),
): ScoredPair[] {
  const partners = groupBy(gap.after, keyAfter);
  const worded = gap.before.filter((from) => before.weight(from) > 0);
  const pairs: ScoredPair[] = [];
  for (const [key, froms] of groupBy(worded, keyBefore)) {
    const tos = partners.get(key);
    if (froms.length === 1 && tos?.length === 1)
      pairs.push({ from: froms[0], to: tos[0], score: before.weight(froms[0]) });
  }
  return pairs;
}

/** Whether the pair is in a run of free, equal lines that meets the threshold. */
function hasEnoughEvidence(matching: Matching, pair: Pair, needed: Evidence): boolean {
  const { before, after } = matching;
  let weight = before.weight(pair.from);
  let lines = 1;
  for (const step of [1, -1] as const) {
    let { from, to } = pair;
    while (!isEnough(weight, lines, needed)) {
      from = before.neighbour(from, step);
      to = after.neighbour(to, step);
      if (!matching.haveSameKey(from, to) || !matching.areFree(from, to)) break;
      weight += before.weight(from);
      if (before.weight(from) > 0) lines++;
    }
  }
  return isEnough(weight, lines, needed);
}

function isEnough(weight: number, lines: number, needed: Evidence): boolean {
  return (weight >= needed.weight && lines >= needed.lines) || lines >= LONG_RUN;
}

/** Hashes a scope, to be mixed into a line's key so that equal lines of different functions differ. */
function hashOfScope(scope: number): number {
  return Math.imul(scope, 0x9e3779b1) >>> 2;
}
