import { uniqueBy } from '../group-by';
import { functionAt } from '../outline/outline';
import { unitOf, type Definition, type IndexedFile } from '../project/indexed-file';
import type { Link, Override, ProjectGraph } from '../project/project-graph';
import { anyHasLine, lengthOf } from '../text/line-range';
import type { Code, FunctionName, LinkKind, Side } from './code-map';

/** The code at the other end of one link. */
export interface Neighbour {
  readonly node: Code;
  readonly kind: LinkKind;
  /** Absent for a call that stands outside any function. */
  readonly definition?: Definition;
}

/**
 * One side of a function, most important first: what it overrides, then certain links before possible ones, and longer
 * code before shorter. A function inside another counts as that one. `isShown` is asked about each link's far end.
 */
export function neighboursOf(
  graph: ProjectGraph,
  of: Definition,
  side: Side,
  isShown: (file: IndexedFile, definition?: Definition) => boolean,
): Neighbour[] {
  const at = (kind: LinkKind, end: Definition): Neighbour[] => {
    const definition = unitOf(end);
    const isWanted = definition.kind === 'function' && definition !== of && isShown(end.file, end);
    return isWanted ? [{ kind, definition, node: nodeOf(definition) }] : [];
  };
  const callerOf = (link: Link): Neighbour[] => {
    const { file, call, caller } = link;
    if (caller && unitOf(caller).kind === 'function') return at(callKind(link), caller);
    const range = { start: file.lineOf(call.from), end: file.lineOf(call.to) };
    const symbol = caller?.qualifiedName;
    const node = { id: `${file.path} ${symbol ?? ''}`, path: file.path, symbol, range };
    return isShown(file, caller) ? [{ kind: callKind(link), node }] : [];
  };
  const found =
    side === 'callers'
      ? [
          ...graph.basesOf(of).flatMap((each) => at(overrideKind(each), each.base)),
          ...graph.linksTo(of).flatMap(callerOf).sort(byImportance),
        ]
      : [
          ...graph.overridesOf(of).flatMap((each) => at(overrideKind(each), each.method)),
          ...graph.linksIn(of.file, of).flatMap((link) => at(callKind(link), link.target)),
        ].sort(byImportance);
  return uniqueBy(found, ({ node }) => node.id);
}

/** The outermost function there. An overload stub stands for its implementation. */
export function functionOnLine({ definitions }: IndexedFile, line: number): Definition | undefined {
  const found =
    definitions.find(({ stubs = [] }) => anyHasLine(stubs, line)) ?? functionAt(definitions, line);
  return found && unitOf(found);
}

export function nodeOf(definition: Definition): Code {
  const name = nameOf(definition);
  const { path, symbol, namesakes } = name;
  return { id: `${path} ${symbol} ${namesakes}`, path, symbol, range: definition.range, function: name };
}

export function nameOf(definition: Definition): FunctionName {
  const { file, qualifiedName: symbol } = definition;
  const namesakes = file.definitions.filter((each) => each.qualifiedName === symbol).indexOf(definition);
  return { path: file.path, symbol, namesakes };
}

export function callKind({ isCertain }: Link): LinkKind {
  return isCertain ? 'call' : 'possibleCall';
}

export function overrideKind({ isCertain }: Override): LinkKind {
  return isCertain ? 'override' : 'possibleOverride';
}

export function certainFirst(a: { kind: LinkKind }, b: { kind: LinkKind }): number {
  return Number(a.kind.startsWith('possible')) - Number(b.kind.startsWith('possible'));
}

function byImportance(a: Neighbour, b: Neighbour): number {
  return certainFirst(a, b) || lengthOf(b.node.range) - lengthOf(a.node.range);
}
