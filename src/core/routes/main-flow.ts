import type { Definition } from '../project/indexed-file';
import { bestOf } from './choose-connected';
import { mentionsOf } from './docs-mentions';
import type { FunctionGraph } from './function-graph';
import type { Match } from './function-search';
import { substanceOf } from './substance';

/** A word that only a callee has counts this much for its caller. */
const IN_CALLEE = 0.8;
const MOST_WORDS = 3;
const MOST_CALLS = 3;
/** The least substance of a function that the route goes out of its way for. */
const WORTH_A_DETOUR = 0.2;

/**
 * The functions that a task's route is built around, the most needed first: the one that comes nearest to doing the
 * whole task, its caller, the way down from it to each of the task's words, and a callee that words cannot find.
 */
export function mainFlow(
  graph: FunctionGraph,
  matches: ReadonlyMap<Definition, Match>,
  scores: ReadonlyMap<Definition, number>,
): Definition[] {
  const substance = (fn: Definition): number => substanceOf(graph.project, fn);
  const main = bestOf(
    Array.from(
      scores,
      ([fn, score]) => [fn, score * substance(fn) * coverageOf(graph, matches, fn) ** 4] as const,
    ),
  );
  if (!main) return [];
  const callees = graph.edgesFrom(main).flatMap(({ to, isCertain }) => (isCertain ? to : []));
  const caller = bestOf(
    graph
      .edgesTo(main)
      .filter(({ from, link, isCertain }) => isCertain && link && !callees.includes(from))
      .map(({ from }) => [from, (scores.get(from) ?? 0) + substance(from)] as const),
  );
  // The docs tell which of the callees without the task's words a user of the project must know.
  const documented = bestOf(
    callees
      .filter((fn) => !scores.has(fn) && substance(fn) >= WORTH_A_DETOUR)
      .map((fn) => [fn, substance(fn) * Math.sqrt(mentionsOf(graph, fn).length)] as const),
  );
  return [main, caller ?? [], waysToWords(graph, matches, main), documented ?? []].flat();
}

/** It is higher for a little of every word than for much of one. */
function coverageOf(graph: FunctionGraph, matches: ReadonlyMap<Definition, Match>, fn: Definition): number {
  const byWord = new Map(matches.get(fn)?.byWord);
  for (const { to, weight } of graph.edgesFrom(fn)) {
    for (const [word, score] of matches.get(to)?.byWord ?? [])
      byWord.set(word, Math.max(byWord.get(word) ?? 0, IN_CALLEE * Math.sqrt(weight) * score));
  }
  return [...byWord.values()].reduce((sum, score) => sum + Math.sqrt(score), 0);
}

/** For each of the most telling words, the calls down to the best function that is named with it, and what that overrides. */
function waysToWords(
  graph: FunctionGraph,
  matches: ReadonlyMap<Definition, Match>,
  main: Definition,
): Definition[] {
  const ways = new Map<Definition, Definition[]>([[main, []]]);
  const best = new Map<string, { fn: Definition; score: number }>();
  for (const [fn, way] of ways) {
    const match = matches.get(fn);
    for (const word of match && substanceOf(graph.project, fn) >= WORTH_A_DETOUR ? match.nameWords : []) {
      const score = match?.byWord.get(word) ?? 0;
      if (score > (best.get(word)?.score ?? 0)) best.set(word, { fn, score });
    }
    for (const { to, isCertain } of way.length < MOST_CALLS ? graph.edgesFrom(fn) : [])
      if (isCertain && !ways.has(to)) ways.set(to, [...way, to]);
  }
  return [...best.values()]
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_WORDS)
    .flatMap(({ fn }) => [
      ...(ways.get(fn) ?? []),
      ...graph
        .edgesTo(fn)
        .flatMap(({ from, link, isCertain }) => (link || from.isStub || !isCertain ? [] : from)),
    ]);
}
