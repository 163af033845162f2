import type { Definition } from '../project/indexed-file';
import type { ProjectGraph } from '../project/project-graph';
import { chooseConnected } from './choose-connected';
import { FunctionGraph } from './function-graph';
import { searchFunctions } from './function-search';
import { mainFlow } from './main-flow';
import type { FoundStop, StopReason } from './route';
import { termsOfTask } from './search-terms';
import { stopsOf, treeOf } from './stop-tree';
import { substanceOf } from './substance';
import type { Code } from './edges';

/** A function with a smaller share of the best score would only pad the route. */
const LEAST = 0.12;

export interface TaskRoute {
  readonly stops: FoundStop[];
  /** The task's words that no function has. */
  readonly unmatched: string[];
}

/**
 * The functions that do what the words say, joined by the calls between them. The likeliest answer is first, and its
 * callers come after all that it calls: from the entry down, a reader would first meet long functions about other things.
 */
export function taskRoute(project: ProjectGraph, task: string, limit: number): TaskRoute {
  const graph = FunctionGraph.of(project);
  const terms = termsOfTask(task);
  const matches = searchFunctions(graph, terms);
  const reasons = new Map<Code, StopReason>();
  const scores = new Map<Definition, number>();
  const found = new Set<string>();
  for (const [fn, { score, byWord, ownWords, docs }] of matches) {
    for (const word of byWord.keys()) found.add(word);
    if (ownWords.size > 0) reasons.set(fn, { kind: 'matches', about: [...ownWords.values()].join(', ') });
    else if (docs) reasons.set(fn, { kind: 'documented', about: docs });
    else continue;
    scores.set(fn, score ** 2 * Math.max(1, ownWords.size) ** 0.7 * substanceOf(project, fn) ** 0.3);
  }
  const flow = mainFlow(graph, matches, scores);
  const [lead] = flow;
  for (const { from, to, link, isCertain } of lead ? graph.edgesTo(lead) : [])
    if (link && isCertain && from !== lead) reasons.set(from, { kind: 'leadsTo', about: to.qualifiedName });
  const chosen = chooseConnected(graph, scores, {
    limit,
    required: flow,
    least: LEAST,
    worthOf: (fn) => substanceOf(project, fn) ** 0.7,
  });
  const unmatched = [
    ...new Set(
      terms.flatMap(({ word }) => (word === undefined || word.includes(' ') || found.has(word) ? [] : word)),
    ),
  ];
  return {
    stops: stopsOf(project, treeOf(project, chosen, 'first', lead), (code) => reasons.get(code)),
    unmatched,
  };
}
