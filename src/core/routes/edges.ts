import { groupBy } from '../group-by';
import type { Definition, IndexedFile } from '../project/indexed-file';
import type { Link, Override, ProjectGraph } from '../project/project-graph';
import { isConstructor } from '../questions/code/function-roles';
import { encloses } from '../questions/code/spans';
import type { Span } from '../questions/code/syntax-facts';
import type { LineRange } from '../text/line-range';

/** What a stop is made from: a definition, a test, or any other lines. */
export interface Code extends Span {
  readonly file: IndexedFile;
  readonly range: LineRange;
  readonly qualifiedName?: string;
}

/** One way in which a route can go on from some code to a function. */
export interface Edge {
  readonly from: Code;
  readonly to: Definition;
  /** The first call that leads there. A method leads to its own overrides without one. */
  readonly link?: Link;
  /** Present if `to` stands in for the method that is named. */
  readonly override?: Override;
  readonly isCertain: boolean;
  /** From 0 to 1: it is less for a possible link, and for one of several alternatives. */
  readonly weight: number;
}

const POSSIBLE = 0.6;
/** A call of a method with more overrides leads only to that method, which in turn leads to them. */
const MOST_OVERRIDES = 30;

/** What the code leads to, each function once: its own overrides, and then what it calls, in the order of the calls. */
export function edgesFrom(graph: ProjectGraph, from: Code | Definition): readonly Edge[] {
  const known = graph.files.table('route edges', () => new WeakMap<Code, readonly Edge[]>());
  const edges = known.get(from) ?? findEdges(graph, from);
  known.set(from, edges);
  return edges;
}

/**
 * The same for the end of a way down. A way that came through a class's method to one that it inherits does not go on
 * to the overrides of that class's siblings.
 */
export function edgesAfter(graph: ProjectGraph, above: readonly Code[], from: Code): readonly Edge[] {
  const ownerOf = (code: Code | Definition): Definition | undefined =>
    'kind' in code ? graph.ownerOf(code) : undefined;
  let own = ownerOf(from);
  for (const type of above.toReversed().map(ownerOf)) {
    if (inherits(graph, type, own)) own = type;
    else if (!inherits(graph, own, type)) break;
  }
  return edgesFrom(graph, from).filter(({ override }) => {
    if (!override || own === ownerOf(from) || !inherits(graph, own, ownerOf(override.base))) return true;
    const other = ownerOf(override.method);
    return inherits(graph, own, other) || inherits(graph, other, own);
  });
}

export function linesAsCode(file: IndexedFile, range: LineRange, qualifiedName?: string): Code {
  return { file, range, qualifiedName, from: file.offsetOf(range.start), to: file.offsetOf(range.end + 1) };
}

function findEdges(graph: ProjectGraph, from: Code | Definition): Edge[] {
  const toOverrides = (overrides: readonly Override[], weight: number, link?: Link): Edge[] =>
    overrides.map((override) => ({
      ...{ from, to: override.method, link, override },
      isCertain: override.isCertain && (link?.isCertain ?? true),
      weight: weight / Math.sqrt(overrides.length),
    }));
  const edges = 'kind' in from ? toOverrides(overridesOf(graph, from), 1) : [];
  for (const links of groupBy(graph.linksIn(from.file, from), ({ call }) => call).values()) {
    for (const link of links) {
      const { target: to, isCertain } = link;
      if (to.kind !== 'function') continue;
      const weight = isCertain ? 1 : POSSIBLE / Math.sqrt(links.length);
      const overrides = overridesReachedBy(graph, link);
      if (!to.isStub || overrides.length === 0) edges.push({ from, to, link, isCertain, weight });
      edges.push(...toOverrides(overrides, weight, link));
    }
  }
  const isElsewhere = ({ to }: Edge): boolean =>
    to.file !== from.file || !(encloses(from, to) || encloses(to, from));
  return Array.from(groupBy(edges.filter(isElsewhere), ({ to }) => to).values(), (same) =>
    same.reduce((best, edge) => (edge.weight > best.weight ? edge : best)),
  );
}

function overridesReachedBy(
  graph: ProjectGraph,
  { file, call, name, caller, target }: Link,
): readonly Override[] {
  const overrides = overridesOf(graph, target);
  if (overrides.length === 0 || overrides.length > MOST_OVERRIDES) return [];
  const receiver = file.text.slice(call.from, name.from);
  if (/^super(\([^()]*\))?\.$/.test(receiver)) return [];
  const own = caller && /^(self|this)\.$/.test(receiver) ? graph.ownerOf(caller) : undefined;
  // A call on `self` never runs the method of a sibling class.
  return overrides.filter(({ method }) => {
    const type = own && graph.ownerOf(method);
    return !type || inherits(graph, type, own);
  });
}

/** A type inherits from itself too. */
function inherits(graph: ProjectGraph, type: Definition | undefined, base: Definition | undefined): boolean {
  return !!type && !!base && graph.resolver.members.lineageOf(type).includes(base);
}

/** The fakes of tests and examples are left out, unless the method is one of theirs. */
function overridesOf(graph: ProjectGraph, base: Definition): readonly Override[] {
  const known = graph.files.table('route overrides', () => new Map<Definition, readonly Override[]>());
  const overrides =
    known.get(base) ??
    (isConstructor(base) && !base.isStub ? [] : graph.overridesOf(base)).filter(({ method }) =>
      ['source', base.file.role].includes(method.file.role),
    );
  known.set(base, overrides);
  return overrides;
}
