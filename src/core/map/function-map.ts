import { uniqueBy } from '../group-by';
import { isTestCode, type Definition, type IndexedFile } from '../project/indexed-file';
import type { ProjectGraph } from '../project/project-graph';
import type { Code, CodeMap, FunctionName, MapLink, MapNode, Side } from './code-map';
import { functionOnLine, neighboursOf, nodeOf, type Neighbour } from './neighbours';

/** The most nodes on one side, at the first step and at the second. So many fill the height of a laptop's window. */
const MOST_NODES = { first: 6, second: 8 };

/** A function by its name, or by a line that it holds. */
export type Centre = FunctionName | { readonly path: string; readonly line: number };

/** Two steps around a function. */
export interface FunctionMap extends CodeMap {
  /** It is among the nodes too. */
  readonly centre: MapNode;
  /** For a node's id, its neighbours on each side that there was no room for. */
  readonly omitted: readonly { readonly id: string; readonly side: Side; readonly nodes: readonly Code[] }[];
}

export function functionMap(graph: ProjectGraph, around: Centre): FunctionMap | 'notIndexed' | 'noFunction' {
  const file = graph.files.get(around.path);
  if (!file?.language) return 'notIndexed';
  const centre = find(file, around);
  if (!centre) return 'noFunction';

  // From a test or an example, the reader also wants to see its like.
  const roles = ['source', roleOf(file, centre)];
  const isShown = (other: IndexedFile, definition?: Definition): boolean =>
    roles.includes(roleOf(other, definition));
  const first: MapNode = { ...nodeOf(centre), column: 0 };
  const nodes = new Map([[first.id, first]]);
  const expanded: { id: string; side: Side; neighbours: Neighbour[] }[] = [];
  const seen = new Set([first.id]);

  /** Gives each function a place for its best neighbour before any gets a second. Returns the functions that were added. */
  const expand = (from: readonly Definition[], column: number, most: number): Definition[] => {
    const side: Side = column < 0 ? 'callers' : 'callees';
    const lists = from.map((each) => ({
      id: nodeOf(each).id,
      side,
      neighbours: neighboursOf(graph, each, side, isShown),
    }));
    expanded.push(...lists);
    const unseen = lists.map(({ neighbours }) => neighbours.filter(({ node }) => !seen.has(node.id)));
    const inTurns = unseen.flatMap((list) => [...list.entries()]).sort(([a], [b]) => a - b);
    const candidates = uniqueBy(
      inTurns.map(([, each]) => each),
      ({ node }) => node.id,
    );
    for (const { node } of candidates) seen.add(node.id);
    // Saying that there is one more would take as much room as showing it.
    const best = candidates.length === most + 1 ? candidates : candidates.slice(0, most);
    const kept = unseen.flat().filter((each) => best.includes(each));
    for (const { node } of kept) nodes.set(node.id, { ...node, column });
    return kept.flatMap(({ definition }) => definition ?? []);
  };
  const callees = expand([centre], 1, MOST_NODES.first);
  const callers = expand([centre], -1, MOST_NODES.first);
  expand(callees, 2, MOST_NODES.second);
  expand(callers, -2, MOST_NODES.second);

  const links = expanded.flatMap(({ id, side, neighbours }) =>
    neighbours.flatMap(({ node, kind }): MapLink | [] => {
      if (!nodes.has(node.id)) return [];
      return side === 'callers' ? { from: node.id, to: id, kind } : { from: id, to: node.id, kind };
    }),
  );
  const omitted = expanded.flatMap(({ id, side, neighbours }) => {
    const rest = neighbours.flatMap(({ node }) => (nodes.has(node.id) ? [] : node));
    return rest.length > 0 ? { id, side, nodes: rest } : [];
  });
  return {
    centre: first,
    nodes: [...nodes.values()],
    links: uniqueBy(links, (link) => JSON.stringify(link)),
    omitted,
  };
}

function find(file: IndexedFile, centre: Centre): Definition | undefined {
  if ('line' in centre) return functionOnLine(file, centre.line);
  const named = file.definitions.filter(({ qualifiedName }) => qualifiedName === centre.symbol)[
    centre.namesakes
  ];
  return named?.kind === 'function' ? named : undefined;
}

function roleOf(file: IndexedFile, definition?: Definition): string {
  return definition && isTestCode(definition) ? 'test' : file.role;
}
