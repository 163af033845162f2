import { dirname } from 'node:path/posix';
import { addTo } from '../group-by';
import { cellAt } from '../notebooks/notebook';
import { isTestCode, unitOf, type Definition, type IndexedFile } from '../project/indexed-file';
import type { ProjectGraph } from '../project/project-graph';
import { encloses } from '../questions/code/spans';
import { sharedStems } from '../questions/code/words';
import { contains, overlaps, sameRange, type LineRange } from '../text/line-range';
import { edgesAfter, edgesFrom, linesAsCode, type Code, type Edge } from './edges';
import { functionsIn } from './function-graph';
import type { FileLines, FoundStop } from './route';
import { stopsOf, type TreeNode } from './stop-tree';
import { substanceOf, TRIVIAL } from './substance';
import { testsIn } from './tests-as-code';

/** What a test names is likely to be what it is about, and the helpers of tests are not. */
const NAMED_BY_TEST = 2;
const TEST_HELPER = 0.5;
/** What a function calls in other files is more often a utility. */
const OTHER_FILE = 0.7;
/** An override is better met below the method that it overrides. */
const OVERRIDE = 0.7;
/** A member of a class that another one calls should be met below that one. */
const CALLED_MEMBER = 0.5;

interface Candidate extends TreeNode {
  readonly priority: number;
}

/**
 * The lines and what they reach, the important first. One line stands for the function, test, type or cell around it. Lines
 * that hold several functions, as a class does, start from each. `leftOut` counts the nearest stops that did not fit.
 */
export function placeRoute(
  graph: ProjectGraph,
  { path, range }: FileLines,
  limit: number,
): { stops: FoundStop[]; leftOut: number } | undefined {
  const file = graph.files.get(path);
  if (!file?.language) return undefined;
  const start = codeAt(graph, file, range, range.start === range.end);
  const members = membersOf(graph, start);
  const called = new Set<Code>(members.flatMap((member) => edgesFrom(graph, member).map(({ to }) => to)));
  const candidates = new Map<Code, Candidate>();
  for (const code of members) {
    const substance = 'kind' in code ? Math.max(TRIVIAL, substanceOf(graph, code)) : 1;
    candidates.set(code, { code, depth: 0, priority: substance * (called.has(code) ? CALLED_MEMBER : 1) });
  }
  const first = members.length > 0 ? headOf(start, members) : start;
  if (first) candidates.set(first, { code: first, depth: 0, priority: Infinity });
  const nearest = new Set(members.length > 0 ? members : edgesFrom(graph, start).map(({ to }) => to));

  const chosen = new Map<Code, Candidate>();
  while (chosen.size < limit && candidates.size > 0) {
    const best = [...candidates.values()].reduce((a, b) => (b.priority > a.priority ? b : a));
    candidates.delete(best.code);
    if ([...chosen.keys()].some((code) => code.file === best.code.file && encloses(code, best.code)))
      continue;
    chosen.set(best.code, best);
    const above: Code[] = [];
    for (let { edge } = best; edge; edge = chosen.get(edge.from)?.edge) above.unshift(edge.from);
    for (const edge of edgesAfter(graph, above, best.code)) {
      if (
        chosen.has(edge.to) ||
        !(nearest.has(edge.to) || !edge.link || substanceOf(graph, edge.to) >= TRIVIAL)
      )
        continue;
      const priority = Math.min(1, best.priority) * importanceOf(graph, edge);
      const known = candidates.get(edge.to);
      if (!known?.edge || !edge.link || priority > known.priority)
        candidates.set(edge.to, {
          code: edge.to,
          edge,
          depth: best.depth + 1,
          priority: Math.max(priority, known?.priority ?? 0),
        });
    }
  }
  return {
    stops: stopsOf(graph, depthFirst([...chosen.values()]), ({ file: own, range: lines }) =>
      members.some((member) => member.range === lines) || (own === file && overlaps(start.range, lines))
        ? { kind: 'chosen' }
        : undefined,
    ),
    leftOut: chosen.size < limit ? 0 : [...nearest].filter((code) => !chosen.has(code)).length,
  };
}

/** What the lines lead to directly, best first, without what is known. */
export function stopsBelow(
  graph: ProjectGraph,
  { path, range }: FileLines,
  known: readonly FileLines[],
): FoundStop[] {
  const file = graph.files.get(path);
  const isNew = ({ to }: Edge): boolean =>
    !known.some((each) => each.path === to.file.path && contains(each.range, to.range));
  const edges = (file ? edgesFrom(graph, codeAt(graph, file, range, false)) : [])
    .filter(isNew)
    .sort((a, b) => importanceOf(graph, b) - importanceOf(graph, a));
  return stopsOf(
    graph,
    edges.map((edge) => ({ code: edge.to, depth: 1, edge })),
    () => undefined,
  );
}

/** The definition or test that the lines are, or with `widen` lie in. Otherwise the lines, named after what holds them. */
export function codeAt(
  graph: ProjectGraph,
  file: IndexedFile,
  range: LineRange,
  widen: boolean,
): Code | Definition {
  const around = [...file.definitions, ...testsIn(graph, file)]
    .filter((each) => contains(each.range, range))
    .sort((a, b) => b.from - a.from);
  const exact = around.findLast((each) => sameRange(each.range, range));
  const [innermost] = around;
  if (exact ?? (widen && innermost)) return exact ?? (innermost as Code);
  const { start, end } = (widen ? cellAt(file.cells, range.start) : undefined) ?? range;
  return linesAsCode(file, { start, end }, innermost?.qualifiedName);
}

function importanceOf(graph: ProjectGraph, { from, to, link, override, weight }: Edge): number {
  const name = from.qualifiedName ?? '';
  const isInTest = from.file.role === 'test' || /(^|\.)tests?\./.test(name);
  let relevance = to.file === from.file || !link ? 1 : OTHER_FILE;
  if (isInTest) relevance = isTestCode(to) ? TEST_HELPER : sharedStems(name, to.name) > 0 ? NAMED_BY_TEST : 1;
  return Math.min(
    1,
    weight * Math.sqrt(substanceOf(graph, to)) * relevance * (link && override ? OVERRIDE : 1),
  );
}

/** The whole functions and tests in the lines, and a type's methods wherever they stand. A function has none. */
function membersOf(graph: ProjectGraph, start: Code | Definition): (Code | Definition)[] {
  const { file, range } = start;
  const holder = file.definitionAround(start);
  const tests = testsIn(graph, file);
  if ((holder && unitOf(holder).kind === 'function') || tests.some((test) => contains(test.range, range)))
    return [];
  const inside = [...functionsIn(file), ...tests].filter((each) => contains(range, each.range));
  if (file.cells && !('kind' in start)) return withCells(graph, start, inside);
  if (!('kind' in start))
    return inside.filter((each) => !tests.some((test) => test !== each && encloses(test, each)));
  const beside = graph.files
    .inFolder(dirname(file.path))
    .flatMap(functionsIn)
    .filter((fn) => fn.qualifiedName.endsWith(`${start.name}.${fn.name}`) && graph.ownerOf(fn) === start);
  return [...new Set([...inside, ...beside])];
}

/** Most of a notebook's calls are outside any function, so each cell with such a call is a member, and holds its functions. */
function withCells(graph: ProjectGraph, { file, range }: Code, functions: readonly Code[]): Code[] {
  const cells = (file.cells ?? [])
    .filter((cell) => contains(range, cell))
    .map(({ start, end }) => linesAsCode(file, { start, end }))
    .filter((cell) => edgesFrom(graph, cell).some(({ link }) => link && !file.definitionAround(link.call)));
  // A cell alone is read as a function is.
  if (cells.some((cell) => sameRange(cell.range, range))) return [];
  const others = functions.filter((each) => !cells.some((cell) => encloses(cell, each)));
  return [...cells, ...others].sort((a, b) => a.from - b.from);
}

/** The lines before the first member, such as a class's fields, if they say anything. */
function headOf({ file, range, qualifiedName, from, to }: Code, members: readonly Code[]): Code | undefined {
  const first = members.reduce(
    (least, each) => (each.file === file && each.from >= from ? Math.min(least, each.from) : least),
    to,
  );
  const text = file.text.slice(from, first).trimEnd();
  const end = file.lineOf(from + text.length - 1);
  return /\w/.test(text)
    ? { file, qualifiedName, from, to: from + text.length, range: { start: range.start, end } }
    : undefined;
}

/** Each node comes after its parent. */
function depthFirst(nodes: readonly TreeNode[]): TreeNode[] {
  const children = new Map<Code | undefined, TreeNode[]>();
  for (const node of nodes.toReversed()) addTo(children, node.edge?.from, node);
  const ordered: TreeNode[] = [];
  for (let stack = children.get(undefined) ?? [], node; (node = stack.pop());) {
    ordered.push(node);
    stack.push(...(children.get(node.code) ?? []));
  }
  return ordered;
}
