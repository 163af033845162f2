import { addTo } from '../group-by';
import type { Definition } from '../project/indexed-file';
import type { ProjectGraph } from '../project/project-graph';
import { edgesAfter, edgesFrom, type Code, type Edge } from './edges';
import { placeLabel } from '../text/line-range';
import type { FileLines, FoundStop, StopReason } from './route';

/** Some code in its place in a tree. */
export interface TreeNode {
  readonly code: Code;
  readonly depth: number;
  /** What leads to it from the node above. */
  readonly edge?: Edge;
}

/**
 * Puts the code in reading order: from what nothing else leads to, down the calls in the order in which they are made.
 * Roots keep the order that they are given in. A function that several others call goes below the first of them, or
 * with `'last'` below the last, so that it follows them all. The `lead` is the first root, whatever calls it.
 */
export function treeOf(
  graph: ProjectGraph,
  codes: readonly Code[],
  below: 'first' | 'last',
  lead?: Code,
): TreeNode[] {
  const unplaced = new Set(codes);
  const incoming = new Map<Code, Edge[]>();
  for (const edge of codes.flatMap((code) => edgesFrom(graph, code))) addTo(incoming, edge.to, edge);
  const waiting = (code: Code): Edge[] => (incoming.get(code) ?? []).filter(({ from }) => unplaced.has(from));
  // A certain link is a better reason than a possible one, and an override is read after what it overrides.
  const isBetter = (other: Edge, edge: Edge): boolean =>
    below === 'last' || (other.isCertain && !edge.isCertain) || (!other.link && !!edge.override);

  const nodes: TreeNode[] = [];
  const taken = new Set<Code>();
  const place = (root: Code): void => {
    taken.add(root);
    const stack: TreeNode[] = [{ code: root, depth: 0 }];
    const way: Code[] = [];
    for (let node; (node = stack.pop());) {
      unplaced.delete(node.code);
      nodes.push(node);
      way.length = node.depth;
      const edges = edgesAfter(graph, way, node.code).filter(({ to }) => unplaced.has(to));
      way.push(node.code);
      for (const edge of edges.toReversed()) {
        if (taken.has(edge.to) || waiting(edge.to).some((other) => isBetter(other, edge))) continue;
        taken.add(edge.to);
        stack.push({ code: edge.to, depth: node.depth + 1, edge });
      }
    }
  };
  if (lead) place(lead);
  for (const code of codes) {
    while (unplaced.has(code)) {
      const ancestors = new Set([code]);
      for (const each of ancestors) for (const { from } of waiting(each)) ancestors.add(from);
      // Where all of them have callers, the farthest is in a cycle.
      const root = [...ancestors].find((each) => waiting(each).length === 0) ?? [...ancestors].pop() ?? code;
      place(root);
    }
  }
  return nodes;
}

/** The stops of a tree. `reasonOf` says why some code would be on the route if nothing led to it. */
export function stopsOf(
  graph: ProjectGraph,
  nodes: readonly TreeNode[],
  reasonOf: (code: Code) => StopReason | undefined,
): FoundStop[] {
  const codes = new Set(nodes.map(({ code }) => code));
  const edges = [...codes].flatMap((code) => edgesFrom(graph, code).filter(({ to }) => codes.has(to)));
  return nodes.flatMap(({ code, depth, edge }) => {
    const ownReason = reasonOf(code);
    const byNeighbour = (): StopReason | undefined => {
      const down = edges.find(({ from, isCertain }) => from === code && isCertain);
      const up = edges.find(({ to }) => to === code);
      return down ? { kind: 'leadsTo', about: down.to.qualifiedName } : up && reasonFor(up);
    };
    const reason = edge ? reasonFor(edge) : (ownReason ?? byNeighbour());
    const possibleCall = edge && reason?.kind === 'mayCall' ? possibleCallOf(graph, edge) : undefined;
    return reason ? { ...placeOf(code), depth, reason, ownReason, possibleCall } : [];
  });
}

export function placeOf({ file, qualifiedName, range }: Code): Pick<FoundStop, 'path' | 'symbol' | 'range'> {
  return { path: file.path, ...(qualifiedName !== undefined && { symbol: qualifiedName }), range };
}

function reasonFor({ from, override, isCertain }: Edge): StopReason {
  if (override)
    return { kind: override.isCertain ? 'overrides' : 'mayImplement', about: override.base.qualifiedName };
  return {
    kind: isCertain ? 'called' : 'mayCall',
    about: from.qualifiedName ?? placeLabel(from.file.path, from.range),
  };
}

function possibleCallOf(graph: ProjectGraph, { from, to, link }: Edge): FoundStop['possibleCall'] {
  // A server would confirm the name of a function that is passed on, which shows no call.
  if (!link || link.isPassed) return undefined;
  const { file } = from;
  const at = link.name.from;
  const line = file.lineOf(at);
  const headsOf = ({ file: { path }, range, signatureEnd, stubs = [] }: Definition): FileLines[] =>
    [{ start: range.start, end: signatureEnd }, ...stubs].map((each) => ({ path, range: each }));
  return {
    ...{ path: file.path, line, column: at - file.offsetOf(line) },
    signatures: headsOf(to),
    bases: graph.basesOf(to).flatMap(({ base }) => headsOf(base)),
  };
}
