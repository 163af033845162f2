import type { ScoredPair } from './matching';

/** The pairs that keep their order on both sides and have the greatest total score. */
export function heaviestChain<T extends ScoredPair>(pairs: readonly T[]): readonly T[] {
  const inOrder = pairs.every(({ from, to }, at) => {
    const previous = pairs[at - 1];
    return !previous || (previous.from < from && previous.to < to);
  });
  if (inOrder) return pairs;

  const sorted = pairs.toSorted((a, b) => a.from - b.from || b.to - a.to);
  const lowest = sorted.reduce((least, { to }) => Math.min(least, to), Infinity);
  const size = sorted.reduce((most, { to }) => Math.max(most, to), 0) - lowest + 1;
  // A Fenwick tree over `to`, of the best chain that ends at or above each line.
  const tree = new Array<Step<T> | undefined>(size + 1).fill(undefined);
  const bestUpTo = (limit: number): Step<T> | undefined => {
    let best: Step<T> | undefined;
    for (let node = limit; node > 0; node -= node & -node) {
      if ((tree[node]?.total ?? 0) >= (best?.total ?? 0)) best = tree[node] ?? best;
    }
    return best;
  };
  for (const pair of sorted) {
    const previous = bestUpTo(pair.to - lowest);
    const step = { pair, previous, total: (previous?.total ?? 0) + pair.score };
    for (let node = pair.to - lowest + 1; node <= size; node += node & -node) {
      if (step.total > (tree[node]?.total ?? 0)) tree[node] = step;
    }
  }
  const chain: T[] = [];
  for (let step = bestUpTo(size); step; step = step.previous) chain.push(step.pair);
  return chain.reverse();
}

interface Step<T> {
  readonly pair: T;
  readonly previous: Step<T> | undefined;
  readonly total: number;
}
