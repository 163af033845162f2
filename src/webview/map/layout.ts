import { Graph, layout, type EdgeLabel, type GraphLabel, type NodeLabel, type Point } from '@dagrejs/dagre';
import type { MapLink } from '../../core/map/code-map';

const MARGIN = 12;
/** Columns are as far apart as the page has room for. */
const GAP = { narrowest: 34, widest: 72, rows: 10 };
/** A link that is not a call to the right meets its nodes off their middle, so that their arrowheads stay apart. */
const OFFSET = 11;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Measured extends Size {
  readonly id: string;
  readonly column: number;
}

/** A node's place, by its middle. */
export interface Box extends Measured, Point {}

export interface Layout extends Size {
  /** Column by column, from the top. */
  readonly boxes: readonly Box[];
  /** Each link with its SVG path. */
  readonly curves: readonly (MapLink & { readonly path: string; readonly isWithinColumn: boolean })[];
}

/** Places the nodes in their columns, each as wide as its column's widest, and in their order where the links allow. */
export function layOut(nodes: readonly Measured[], links: readonly MapLink[], pageWidth: number): Layout {
  const widths = new Map<number, number>();
  for (const { column, width } of nodes) widths.set(column, Math.max(width, widths.get(column) ?? 0));
  const room = [...widths.values()].reduce((left, width) => left - width, pageWidth - 4 * MARGIN);
  const ranksep = Math.max(GAP.narrowest, Math.min(GAP.widest, room / Math.max(1, widths.size - 1)));
  const graph = new Graph<GraphLabel, NodeLabel & Measured, EdgeLabel>();
  graph.setGraph({ rankdir: 'LR', ranksep, nodesep: GAP.rows, edgesep: 6, marginx: MARGIN, marginy: MARGIN });
  for (const node of nodes) graph.setNode(node.id, { ...node, width: widths.get(node.column) ?? 0 });

  const stepsOf = ({ from, to }: MapLink): number => graph.node(to).column - graph.node(from).column;
  const leftToRight = (link: MapLink): [string, string] =>
    stepsOf(link) < 0 ? [link.to, link.from] : [link.from, link.to];
  // Dagre puts a link's ends in different columns, so it is not told of links within one.
  const across = links.filter((link) => stepsOf(link) !== 0);
  for (const { id } of nodes) {
    for (const link of across.filter((each) => leftToRight(each)[1] === id))
      graph.setEdge(...leftToRight(link), { minlen: Math.abs(stepsOf(link)) });
  }
  layout(graph, { disableOptimalOrderHeuristic: true });

  const boxOf = (id: string): Box => {
    const { column, width, height, x = 0, y = 0 } = graph.node(id);
    return { id, column, width, height, x, y };
  };
  const pathOf = (link: MapLink): string => {
    const steps = stepsOf(link);
    const [from, to] = [boxOf(link.from), boxOf(link.to)];
    const offset = /override/i.test(link.kind) ? -OFFSET : steps > 0 ? 0 : OFFSET;
    const port = ({ x, y, width }: Box, side: number): Point => ({
      x: x + (side * width) / 2,
      y: y + offset,
    });
    const side = Math.sign(steps) || (from.column < 0 ? -1 : 1);
    if (steps === 0) return arc(port(from, side), port(to, side), side);
    // Dagre's points alternate between the gaps and the columns that the link passes.
    const passed = (graph.edge(...leftToRight(link)).points ?? [])
      .slice(1, -1)
      .filter((_, index) => index % 2 === 1);
    const through = (side > 0 ? passed : passed.toReversed()).flatMap(({ x, y }, index) => {
      const width = widths.get(from.column + side * (index + 1)) ?? 0;
      return [-side, side].map((end) => ({ x: x + (end * width) / 2, y }));
    });
    return curve(port(from, side), [...through, port(to, -side)]);
  };
  const boxes = nodes.map(({ id }) => boxOf(id)).sort((a, b) => a.column - b.column || a.y - b.y);
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    boxes,
    curves: links.map((link) => ({ ...link, path: pathOf(link), isWithinColumn: stepsOf(link) === 0 })),
  };
}

/** Gives the nodes the columns in which their links run to the right, as far as cycles allow. */
export function inColumnsByLinks(nodes: readonly Measured[], links: readonly MapLink[]): Measured[] {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>().setGraph({ rankdir: 'LR' });
  for (const { id } of nodes) graph.setNode(id, { width: 1, height: 1 });
  for (const { from, to } of links) graph.setEdge(from, to, {});
  layout(graph, { disableOptimalOrderHeuristic: true });
  const xOf = ({ id }: Measured): number => graph.node(id).x ?? 0;
  const columns = [...new Set(nodes.map(xOf))].sort((a, b) => a - b);
  return nodes.map((node) => ({ ...node, column: columns.indexOf(xOf(node)) }));
}

/** It is level at each point, and straight under an arrowhead. */
function curve(start: Point, points: readonly Point[]): string {
  let last = start;
  const parts = points.map(({ x, y }) => {
    const lead = Math.sign(x - last.x) * 9;
    const middle = (last.x + x) / 2;
    const part = `h${lead} C${middle} ${last.y} ${middle} ${y} ${x - lead} ${y} H${x}`;
    last = { x, y };
    return part;
  });
  return `M${start.x} ${start.y} ${parts.join(' ')}`;
}

/** It bulges out on one side of a column, further for ends that are further apart. */
function arc(from: Point, to: Point, side: number): string {
  const x = from.x + side * Math.min(26, 16 + Math.abs(to.y - from.y) / 25);
  return `M${from.x} ${from.y} h${side * 9} C${x} ${from.y} ${x} ${to.y} ${to.x + side * 9} ${to.y} H${to.x}`;
}
