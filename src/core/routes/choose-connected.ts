import type { Definition } from '../project/indexed-file';
import type { FunctionGraph } from './function-graph';

/** The share of its score that a chosen function lends to a neighbour, and the share of its own that the neighbour gains. */
const LENT = 0.5;
const GAINED = 0.5;
/** What was only lent to a function counts this much when it lends in turn, and each later choice lends less. */
const PASSED_ON = 0.6;
const DECAY = 0.9;

export interface Choice {
  readonly limit: number;
  /** These come first, whatever their scores. */
  readonly required: readonly Definition[];
  /** The choice ends early at this share of the best score. */
  readonly least: number;
  /** How much of what a neighbour lends the function takes: about 1 for one that is well worth a stop. */
  readonly worthOf: (fn: Definition) => number;
}

/**
 * Chooses the best functions, one at a time. Each raises the scores of its callees and its certain callers, so the
 * choice takes in what joins the functions and what they rely on. Returns them in the order chosen.
 */
export function chooseConnected(
  graph: FunctionGraph,
  scores: ReadonlyMap<Definition, number>,
  { limit, required, least, worthOf }: Choice,
): Definition[] {
  const candidates = new Map(scores);
  const top = [...candidates.values()].reduce((most, score) => Math.max(most, score), 0);
  const chosen = new Set<Definition>();
  while (chosen.size < limit) {
    const fn = required.find((each) => !chosen.has(each)) ?? bestOf(candidates, top * least);
    if (!fn) break;
    const own = scores.get(fn) ?? 0;
    const lent = LENT * (own + PASSED_ON * ((candidates.get(fn) ?? own) - own)) * DECAY ** chosen.size;
    candidates.delete(fn);
    chosen.add(fn);
    for (const [other, closeness] of neighboursOf(graph, fn)) {
      if (chosen.has(other)) continue;
      const gain = closeness * worthOf(other) * (lent + GAINED * (scores.get(other) ?? 0));
      candidates.set(other, (candidates.get(other) ?? 0) + gain);
    }
  }
  return [...chosen];
}

/** The first of the items that score highest, if that is above `least`. */
export function bestOf<T>(scored: Iterable<readonly [T, number]>, least = 0): T | undefined {
  let best: T | undefined;
  for (const [item, score] of scored) if (score > least) [best, least] = [item, score];
  return best;
}

/** A call of something that many call says little of the callee, and less of the caller. */
function neighboursOf(graph: FunctionGraph, fn: Definition): (readonly [Definition, number])[] {
  const callers = graph.edgesTo(fn);
  return [
    ...graph.edgesFrom(fn).map(({ to, weight }) => [to, weight / graph.edgesTo(to).length ** 0.3] as const),
    ...callers
      .filter(({ isCertain }) => isCertain)
      .map(({ from, weight }) => [from, weight / callers.length ** 0.6] as const),
  ];
}
