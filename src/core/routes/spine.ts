import { basename } from 'node:path/posix';
import { groupBy } from '../group-by';
import type { Definition } from '../project/indexed-file';
import type { ProjectGraph } from '../project/project-graph';
import { WordList } from '../questions/code/words';
import { centralities } from './centrality';
import { bestOf, chooseConnected } from './choose-connected';
import type { Code } from './edges';
import { EntryPoints } from './entry-points';
import { FunctionGraph } from './function-graph';
import type { FoundStop, StopReason } from './route';
import { stopsOf, treeOf } from './stop-tree';
import { substanceOf, TRIVIAL } from './substance';

/** Such a file serves tests, which makes it look central. */
const TEST_SUPPORT = new WordList('test|testing|testutil|testutils|testclient|mock|mocks');
/** A `main` with this share of the greatest reach makes the project a program. A library's tools have far less. */
const PROGRAM_REACH = 0.3;
/** Each function of a file counts this much of the one before, so that a large file does not fill the spine with loose ends. */
const NEXT_IN_FILE = 0.8;
/** The use from which a function counts as an entry: the README names it, or two examples call it. */
const OFFERED = 2;
const CORE_FILES = 2;

/** Where the project starts, and what most of it leans on. */
export function spine(project: ProjectGraph, limit: number): FoundStop[] {
  return project.files.table(`spine of ${limit}`, () => {
    const graph = FunctionGraph.of(project);
    return graph.functions.size > 0 ? findSpine(graph, limit) : [];
  });
}

function findSpine(graph: FunctionGraph, limit: number): FoundStop[] {
  const { project } = graph;
  const entries = new EntryPoints(graph);
  const ranks = centralities(graph);
  const isWorthIt = (fn: Definition): boolean =>
    substanceOf(project, fn) >= TRIVIAL && !TEST_SUPPORT.isIn(basename(fn.file.path));
  const hasAny = [...graph.functions].some(isWorthIt);
  const accepts = (fn: Definition): boolean => !hasAny || isWorthIt(fn);

  const files = Array.from(
    groupBy(
      [...ranks].filter(([fn]) => accepts(fn)),
      ([fn]) => fn.file,
    ).values(),
    (ranked) => {
      const own = ranked.map(([fn, { used, reach }]) => {
        const score =
          substanceOf(project, fn) ** 1.3 * (used * (1 + entries.useOf(fn))) ** 0.4 * reach ** 0.3;
        return [fn, score] as const;
      });
      const users = new Set(
        ranked.flatMap(([fn]) => graph.usesOf(fn).flatMap(({ file, isCertain }) => (isCertain ? file : []))),
      );
      // A file matters by all that it holds, and by how many files of tests and examples use it.
      return { own, weight: own.reduce((sum, [, score]) => sum + score, 0) * (1 + users.size) };
    },
  ).sort((a, b) => b.weight - a.weight);
  const scores = new Map(
    files.flatMap(({ own, weight }) =>
      own
        .toSorted(([, a], [, b]) => b - a)
        .map(
          ([fn, score], rank) =>
            [fn, score * Math.sqrt(weight) * Math.max(NEXT_IN_FILE ** rank, 0.1)] as const,
        ),
    ),
  );

  const mostReach = [...ranks.values()].reduce((most, { reach }) => Math.max(most, reach), 0);
  const main = bestOf(
    Array.from(entries.programs, (fn) => [fn, ranks.get(fn)?.reach ?? 0] as const),
    PROGRAM_REACH * mostReach,
  );
  if (main)
    scores.set(
      main,
      [...scores.values()].reduce((most, score) => Math.max(most, 2 * score), 0),
    );
  const required = [main, ...files.slice(0, CORE_FILES).map(({ own }) => bestOf(own))].filter(
    (fn) => fn !== undefined,
  );
  const chosen = chooseConnected(graph, scores, { limit, required, least: 0, accepts });

  const reasons = new Map<Code, StopReason>();
  for (const fn of chosen) {
    const leadsOn = graph.edgesFrom(fn).some(({ to, isCertain }) => isCertain && chosen.includes(to));
    if (entries.programs.has(fn) || entries.useOf(fn) >= OFFERED) reasons.set(fn, { kind: 'entry' });
    else if (!leadsOn) reasons.set(fn, { kind: graph.edgesTo(fn).length > 0 ? 'central' : 'entry' });
  }
  return stopsOf(project, treeOf(project, chosen, 'first'), (code) => reasons.get(code));
}
