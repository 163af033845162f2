import { expect } from 'vitest';
import type { Definition } from '../../../src/core/project/indexed-file';
import type { Link, ProjectGraph } from '../../../src/core/project/project-graph';
import { filesIn, graphOf } from './drawing';

/**
 * Checks all of the drawing's links. A line that has any ends in `→` and their targets: `?` marks a possible link, and
 * `&` a function that is passed. It also checks that a search from each target finds the same links.
 */
export async function check(drawing: string): Promise<void> {
  const graph = await graphOf(drawing);
  expect(graph.files.all.filter(({ facts }) => facts.brokenFrom).map(({ path }) => path)).toEqual([]);
  const drawn = filesIn(drawing).map(([path]) => {
    const file = graph.files.get(path)!;
    const lines = file.text.split('\n').map((line, at) => {
      const links = graph.linksIn(file).filter(({ name }) => file.lineOf(name.from) === at + 1);
      return links.length > 0 ? `${line} → ${links.map((link) => labelOf(graph, link)).join(' ')}` : line;
    });
    return `--- ${path}\n${lines.join('\n')}`;
  });
  const expected = filesIn(drawing).map(([path, text]) => `--- ${path}\n${text.replace(/ +→/g, ' →')}`);
  expect(drawn.join('')).toBe(expected.join(''));

  const fresh = await graphOf(drawing);
  const backwards = fresh.files.all.flatMap(({ definitions }) =>
    definitions.flatMap((each) => fresh.linksTo(each)),
  );
  expect(listOf(fresh, backwards)).toEqual(everyLink(graph));
}

export function everyLink(graph: ProjectGraph): string[] {
  return listOf(
    graph,
    graph.files.all.flatMap((file) => graph.linksIn(file)),
  );
}

export function definitionNamed(graph: ProjectGraph, qualifiedName: string): Definition {
  return graph.files.all
    .flatMap(({ definitions }) => definitions)
    .find((each) => each.qualifiedName === qualifiedName)!;
}

function listOf(graph: ProjectGraph, links: readonly Link[]): string[] {
  return links
    .map((link) => `${link.file.path}:${link.file.lineOf(link.name.from)} ${labelOf(graph, link)}`)
    .sort();
}

/** A name that several files have comes with its path, and one that its own file repeats with its line. */
function labelOf(graph: ProjectGraph, { target, isCertain, isPassed }: Link): string {
  const { file, name, qualifiedName, range } = target;
  const others = graph.files
    .definitionsNamed(name)
    .filter((each) => each !== target && each.qualifiedName === qualifiedName && each.tag !== 'extension');
  return [
    isPassed ? '&' : isCertain ? '' : '?',
    others.some((each) => each.file !== file) ? `${file.path}:` : '',
    qualifiedName,
    others.some((each) => each.file === file) ? `:${range.start}` : '',
  ].join('');
}
