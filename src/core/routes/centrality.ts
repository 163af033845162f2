import { DirectedGraph } from 'graphology';
import pagerank from 'graphology-metrics/centrality/pagerank';
import type { Definition } from '../project/indexed-file';
import { weightOf, type FunctionGraph } from './function-graph';
import { substanceOf } from './substance';

/** Two PageRanks of a function, each scaled so that the average is about 1. */
export interface Centrality {
  /** Along the calls: how much of the project, and of its tests and examples, leans on it. */
  readonly used: number;
  /** Against the calls: how much of the project it sets going. */
  readonly reach: number;
}

/** The graph must have a function. */
export function centralities(graph: FunctionGraph): Map<Definition, Centrality> {
  const ids = new Map(Array.from(graph.functions, (fn, id) => [fn, id]));
  const rank = (addEdges: (ranked: DirectedGraph, fn: Definition, id: number) => void): number[] => {
    const ranked = new DirectedGraph();
    for (const id of ids.values()) ranked.addNode(id);
    for (const [fn, id] of ids) addEdges(ranked, fn, id);
    const ranks = pagerank(ranked, { getEdgeWeight: 'weight' });
    return Array.from(ids.values(), (id) => (ranks[id] ?? 0) * ranked.order);
  };
  const used = rank((ranked, fn, id) => {
    const substance = substanceOf(graph.project, fn);
    for (const { from, weight } of graph.edgesTo(fn))
      ranked.addEdge(ids.get(from), id, { weight: weight * substance });
    for (const use of graph.usesOf(fn))
      ranked.mergeEdge(`${use.file.path} ${use.test ?? ''}`, id, { weight: weightOf(use) * substance });
  });
  const reach = rank((ranked, fn, id) => {
    for (const { to, weight } of graph.edgesFrom(fn)) ranked.addEdge(ids.get(to), id, { weight });
  });
  return new Map(Array.from(ids, ([fn, id]) => [fn, { used: used[id] ?? 0, reach: reach[id] ?? 0 }]));
}
