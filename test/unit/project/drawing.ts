import type { ProjectGraph } from '../../../src/core/project/project-graph';
import { DiskIndexer } from '../../../src/system/project-index/disk-indexer';
import { FactReaders } from '../../../src/system/syntax/fact-readers';

const readers = new FactReaders();
const EXPECTED = / +→ .*/g;

/** The files of a drawing, in which a line `--- PATH` starts each. */
export function filesIn(drawing: string): [path: string, text: string][] {
  const [, indent = ''] = /^( *)--- /m.exec(drawing) ?? [];
  const parts = drawing.replace(new RegExp(`^${indent}`, 'gm'), '').split(/^--- (.*)\n/m);
  return parts.flatMap((part, at) => (at % 2 === 1 ? [[part, `${parts[at + 1].trimEnd()}\n`]] : []));
}

export async function graphOf(drawing: string): Promise<ProjectGraph> {
  const indexer = new DiskIndexer('/', readers);
  for (const [path, text] of filesIn(drawing)) await indexer.put(path, text.replace(EXPECTED, ''));
  return indexer.graph;
}
