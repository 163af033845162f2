import { functionMap } from '../../core/map/function-map';
import { routeMap } from '../../core/map/route-map';
import { calleesIn, calleesNamed } from '../../core/project/callees';
import type { ProjectGraph } from '../../core/project/project-graph';
import { placeRoute, spine, taskRoute } from '../../core/routes/first-routes';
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
  spine,
  taskRoute,
  placeRoute,
  functionMap,
  routeMap,
  brokenFiles: ({ files }) =>
    files.all.flatMap(({ path, role, facts: { brokenFrom: line } }) =>
      role === 'source' && line ? { path, line } : [],
    ),
};
