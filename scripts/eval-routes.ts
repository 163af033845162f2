// Measures routes on a clone of a project: npm run eval:routes -- FOLDER [--commits N] [--misses]. See docs/accuracy.md.
import { parseArgs } from 'node:util';
import { FunctionGraph } from '../src/core/routes/function-graph';
import { searchFunctions } from '../src/core/routes/function-search';
import { USUAL_STOPS } from '../src/core/routes/route';
import { termsOfTask } from '../src/core/routes/search-terms';
import { spine } from '../src/core/routes/spine';
import { taskRoute } from '../src/core/routes/task-route';
import { fixCommits, writtenTasks, type Case } from './eval-routes/cases';
import projects from './eval-routes/projects.json';
import { Repository } from './eval-routes/repository';
import { runTask } from './run-task';

runTask(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { commits: { type: 'string', default: '30' }, misses: { type: 'boolean', default: false } },
  });
  const [folder] = positionals;
  if (!folder || !/^\d+$/.test(values.commits))
    throw new Error('Usage: npm run eval:routes -- FOLDER [--commits N] [--misses]');
  const repository = new Repository(folder);
  const labelled = projects.find(({ commit }) => repository.has(commit));
  if (labelled) {
    const project = await repository.projectAt(labelled.commit);
    const stops = spine(project, USUAL_STOPS);
    const position = stops.findIndex(({ path }) => path === labelled.coreFile) + 1;
    console.log(
      `${labelled.repository}: ${labelled.coreFile} is ${position ? `stop ${position}` : 'no stop'} of the spine`,
    );
    if (values.misses) console.log(`  ${stops.map(({ symbol }) => symbol).join(', ')}`);
    await report('written tasks', writtenTasks(project, labelled.tasks), values.misses);
  }
  await report(
    'fix commits',
    fixCommits(repository, labelled?.commit ?? 'HEAD', Number(values.commits)),
    values.misses,
  );
});

/** Prints the share of each task's needed functions that are found, averaged over the tasks, and the share of tasks whose first stop is one. */
async function report(
  title: string,
  cases: Iterable<Case> | AsyncIterable<Case>,
  showMisses: boolean,
): Promise<void> {
  const sums = { count: 0, route: 0, search: 0, routeFirst: 0, searchFirst: 0 };
  for await (const { task, needed, project } of cases) {
    const missedBy = (found: readonly { path: string; symbol?: string }[]): string[] =>
      needed.flatMap((fn) =>
        found.some(({ path, symbol }) => symbol === fn.qualifiedName && path === fn.file.path)
          ? []
          : fn.qualifiedName,
      );
    const matches = searchFunctions(FunctionGraph.of(project), termsOfTask(task));
    const searched = [...matches]
      .sort(([, a], [, b]) => b.score - a.score)
      .slice(0, USUAL_STOPS)
      .map(([fn]) => ({ path: fn.file.path, symbol: fn.qualifiedName }));
    const { stops } = taskRoute(project, task, USUAL_STOPS);
    const missed = missedBy(stops);
    sums.count++;
    sums.route += 1 - missed.length / needed.length;
    sums.search += 1 - missedBy(searched).length / needed.length;
    sums.routeFirst += needed.length - missedBy(stops.slice(0, 1)).length;
    sums.searchFirst += needed.length - missedBy(searched.slice(0, 1)).length;
    if (showMisses && missed.length > 0) console.log(`  ${task}: misses ${missed.join(', ')}`);
  }
  const percent = (sum: number): string => `${((100 * sum) / sums.count).toFixed(0)}%`;
  if (sums.count > 0)
    console.log(
      `${sums.count} ${title}: route ${percent(sums.route)}, BM25 alone ${percent(sums.search)}; first stop ${percent(sums.routeFirst)}, BM25 alone ${percent(sums.searchFirst)}`,
    );
}
