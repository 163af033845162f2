import { functionMap } from '../../core/map/function-map';
import { routeMap } from '../../core/map/route-map';
import { calleesIn, calleesNamed } from '../../core/project/callees';
import type { ProjectGraph } from '../../core/project/project-graph';
import { commitRoute, filesDefining } from '../../core/routes/commit-route';
import { linkMoreFiles } from '../../core/routes/function-graph';
import { placeRoute, stopsBelow } from '../../core/routes/place-route';
import { spine } from '../../core/routes/spine';
import { taskRoute } from '../../core/routes/task-route';
import type { IndexQueries } from '../../study/ports/indexer';

type OfProject = {
  [K in keyof IndexQueries]: (
    graph: ProjectGraph,
    ...args: Parameters<IndexQueries[K]>
  ) => ReturnType<IndexQueries[K]>;
};

export const QUERIES: OfProject = {
  callees: calleesIn,
  named: calleesNamed,
  linkMoreFiles,
  spine,
  taskRoute,
  placeRoute,
  functionMap,
  routeMap,
  stopsBelow,
  commitRoute,
  filesDefining,
  brokenFiles: ({ files }) =>
    files.all.flatMap(({ path, role, facts: { brokenFrom: line } }) =>
      role === 'source' && line ? { path, line } : [],
    ),
};
