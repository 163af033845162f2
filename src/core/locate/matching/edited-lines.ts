import { candidatesFor } from '../scanning/similar-candidates';
import { heaviestChain } from './heaviest-chain';
import type { Gap } from './gaps';
import { editOf, type Edit } from './edit-score';
import type { Matching } from './matching';

/**
 * The score that a pair needs: `sure` before moves are looked for, `inPlace` at its own place, and `displaced`
 * anywhere in its function.
 */
export const NEEDED = { sure: 0.8, inPlace: 0.5, displaced: 0.7 };
const CANDIDATES = 8;
/** The chain weight of a pair whose score only just passes. */
const LEAST_MARGIN = 0.1;
const FAR_BETTER = 0.2;

/** Links each line of a gap to its edited form, by the words that they share and by their neighbours. */
export function linkEdited(matching: Matching, gap: Gap, needed: number): void {
  const { before, after, links } = matching;
  const froms = gap.before.filter((from) => before.weight(from) > 0);
  const tos = gap.after.filter((to) => after.weight(to) > 0);
  const candidates = candidatesFor(
    froms.map((from) => before.features(from)),
    tos.map((to) => after.features(to)),
    CANDIDATES,
  );
  const edits: Edit[] = [];
  froms.forEach((from, at) => {
    for (const place of candidates[at] ?? []) {
      const to = tos[place] ?? 0;
      const edit = matching.mayLink(from, to) ? editOf(matching, from, to) : undefined;
      // The margin is what counts in the chain, so that two poor pairs do not outweigh one good one.
      if (edit && edit.score >= needed) edits.push({ ...edit, score: edit.score - needed + LEAST_MARGIN });
    }
  });

  for (const { from, to, lastFrom, lastTo } of heaviestChain(withoutDominated(edits))) {
    if (!matching.areFree(from, to)) continue;
    if (from === lastFrom && to === lastTo) matching.link(from, to);
    else {
      for (let line = from; line <= lastFrom; line++) links.add(line, to, true);
      for (let line = to; line <= lastTo; line++) links.add(from, line, true);
    }
  }
}

/** Drops each pair in which a line has a far better partner, even if that pair would keep the order. */
function withoutDominated(edits: readonly Edit[]): Edit[] {
  const best = new Map<number, number>();
  for (const { from, to, score } of edits) {
    for (const line of [from, -to]) best.set(line, Math.max(best.get(line) ?? 0, score));
  }
  return edits.filter(
    ({ from, to, score }) => score + FAR_BETTER >= Math.max(best.get(from) ?? 0, best.get(-to) ?? 0),
  );
}
