import { uniqueBy } from '../group-by';
import type { LineRange } from '../text/line-range';
import type { Definition } from './indexed-file';
import type { Link, ProjectGraph } from './project-graph';

/** A function that some code calls, as plain data. */
export interface Callee {
  readonly path: string;
  readonly symbol: string;
  readonly range: LineRange;
  readonly isCertain: boolean;
  /** Where its name stands in the call. The column counts from 0. */
  readonly at?: { readonly line: number; readonly column: number };
}

export function calleesIn(graph: ProjectGraph, path: string, ranges: readonly LineRange[]): Callee[] {
  const file = graph.files.get(path);
  if (!file) return [];
  const isWanted = ({ name, isPassed }: Link): boolean =>
    !isPassed &&
    ranges.some(({ start, end }) => file.offsetOf(start) <= name.from && name.from < file.offsetOf(end + 1));
  return distinct(graph.linksIn(file).filter(isWanted));
}

export function calleesNamed(graph: ProjectGraph, path: string, names: readonly string[]): Callee[] {
  const file = graph.files.get(path);
  const links = file ? graph.linksIn(file) : [];
  return names.flatMap((name) => {
    const called = distinct(links.filter((link) => link.file.source(link.name) === name));
    const defined = graph.files
      .definitionsNamed(name)
      .filter((each) => isReadable(each) && each.file.role === 'source');
    return called.length > 0 || defined.length > 1 ? called : defined.map((each) => calleeOf(each, false));
  });
}

function distinct(links: readonly Link[]): Callee[] {
  return uniqueBy(links, ({ target }) => target)
    .filter(({ target }) => isReadable(target))
    .map(({ file, name, target, isCertain }) => {
      const line = file.lineOf(name.from);
      return { ...calleeOf(target, isCertain), at: { line, column: name.from - file.offsetOf(line) } };
    });
}

function isReadable({ kind, isStub }: Definition): boolean {
  return kind === 'function' && !isStub;
}

function calleeOf({ file, qualifiedName, range }: Definition, isCertain: boolean): Callee {
  return { path: file.path, symbol: qualifiedName, range, isCertain };
}
