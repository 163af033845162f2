import { NO_INDEX_FACTS } from '../../src/core/project/index-facts';
import { IndexedFile } from '../../src/core/project/indexed-file';
import { ProjectGraph } from '../../src/core/project/project-graph';
import type { AnalyzedFile } from '../../src/core/questions/code/analyzed-file';
import { AnalyzedFiles } from '../../src/system/syntax/analyzed-files';
import { FactReaders } from '../../src/system/syntax/fact-readers';
import { grammarFor, languageName } from '../../src/system/syntax/grammars';

const readers = new FactReaders();

/** Indexes the normalized texts, by path. Returns a way to open each for questions, with the others in view. */
export async function openProject(
  texts: ReadonlyMap<string, string>,
): Promise<(path: string) => AnalyzedFile> {
  const files = new Map<string, IndexedFile>();
  for (const [path, text] of texts) {
    const grammar = grammarFor(path);
    const facts = grammar ? (await readers.of(grammar)).indexFacts(text) : NO_INDEX_FACTS;
    files.set(path, new IndexedFile(path, text, grammar && languageName(grammar), facts));
  }
  const [graph, analyzed] = [new ProjectGraph(files), new AnalyzedFiles(readers)];
  return (path) => {
    const own = files.get(path);
    if (!own) throw new Error(`The project has no ${path}.`);
    return {
      ...analyzed.ifLoaded(own),
      project: { graph, own, analyzed: (other) => analyzed.ifLoaded(other) },
    };
  };
}
