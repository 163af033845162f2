import type { IndexedFile } from '../project/indexed-file';
import type { ProjectGraph } from '../project/project-graph';
import { oneLine } from '../text/display-text';
import type { Code } from './edges';

/** The file's tests that are no functions, such as `it(…)` blocks, each named by its title. */
export function testsIn(graph: ProjectGraph, file: IndexedFile): readonly Code[] {
  return graph.files.table(`test blocks in ${file.path}`, () =>
    (file.role === 'test' ? file.all('test') : []).map(({ from, to, name }) => ({
      ...{ file, from, to },
      range: { start: file.lineOf(from), end: file.lineOf(to - 1) },
      qualifiedName: oneLine(file.source(name).slice(1, -1)),
    })),
  );
}
