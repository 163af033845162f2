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
const LEAST = 0.03;
const LEADING = 4;

export interface TaskRoute {
  readonly stops: FoundStop[];
  /** The task's words that no function has. */
  readonly unmatched: string[];
}

/** The functions that do what the words say, joined by the calls between them. */
export function taskRoute(project: ProjectGraph, task: string, limit: number): TaskRoute {
  const graph = FunctionGraph.of(project);
  const terms = termsOfTask(task);
  const matches = searchFunctions(graph, terms);
  const reasons = new Map<Code, StopReason>();
  const scores = new Map<Definition, number>();
  const found = new Set<string>();
  for (const [fn, { score, byWord, ownWords, docs }] of matches) {
    for (const word of byWord.keys()) found.add(word);
    if (ownWords.size > 0) reasons.set(fn, { kind: 'matches', about: [...ownWords].join(', ') });
    else if (docs) reasons.set(fn, { kind: 'documented', about: docs });
    else continue;
    scores.set(fn, score ** 2 * Math.max(1, ownWords.size) ** 0.7 * substanceOf(project, fn) ** 0.3);
  }
  const flow = mainFlow(graph, matches, scores);
  const choose = (more: readonly Definition[]): Definition[] =>
    chooseConnected(graph, scores, {
      limit,
      required: [...flow, ...more],
      least: LEAST,
      worthOf: (fn) => substanceOf(project, fn) ** 0.7,
    });
  const chosen = choose(onlyCallers(graph, choose([])));
  const unmatched = [
    ...new Set(
      terms.flatMap(({ word }) => (word === undefined || word.includes(' ') || found.has(word) ? [] : word)),
    ),
  ];
  return {
    stops: stopsOf(project, treeOf(project, chosen, 'first'), (code) => reasons.get(code)),
    unmatched,
  };
}

/** A leading function that has a single caller runs only from there, so the reader needs that too. */
function onlyCallers(graph: FunctionGraph, chosen: readonly Definition[]): Definition[] {
  return chosen.slice(0, LEADING).flatMap((fn) => {
    const [call, other] = graph.edgesTo(fn).filter(({ link }) => link);
    return call?.isCertain && !other && !chosen.includes(call.from) ? [fn, call.from] : [];
  });
}
