import { NO_FACTS, type SyntaxFacts } from '../../core/questions/code/syntax-facts';
import { normalize } from '../../core/text/lines';
import type { Indexer } from '../../study/ports/indexer';
import type { Syntax } from '../../study/ports/syntax';
import { DiskIndexer } from '../project-index/disk-indexer';
import { ANALYSES } from './analyses';
import { AnalyzedFiles } from './analyzed-files';
import { FactReaders } from './fact-readers';
import { grammarFor } from './grammars';

/** All that needs a parser. */
export interface Parsers extends Syntax {
  /** There is one for each root. */
  indexerFor(root: string): Indexer;
}

export interface TreeSitterSyntax extends Parsers {
  /** Empty without a grammar. */
  facts(path: string, text: string): Promise<SyntaxFacts>;
}

/** Parses on the calling thread. Without `assetsDir`, grammars and queries are read from the checkout. */
export function createTreeSitterSyntax(assetsDir?: string): TreeSitterSyntax {
  const readers = new FactReaders(assetsDir);
  const analyzed = new AnalyzedFiles(readers);
  const indexers = new Map<string, Indexer>();

  async function read(path: string, text: string, extent: 'outline' | 'facts'): Promise<SyntaxFacts> {
    const grammar = grammarFor(path);
    return grammar ? (await readers.of(grammar)).syntaxFacts(normalize(text), extent) : NO_FACTS;
  }

  return {
    hasGrammar: (path) => grammarFor(path) !== undefined,
    outline: async (path, text) => (await read(path, text, 'outline')).outline,
    facts: (path, text) => read(path, text, 'facts'),
    analyze: async (subject, analysis, ...args) => ANALYSES[analysis](await analyzed.of(subject), ...args),
    indexerFor(root) {
      const indexer = indexers.get(root) ?? new DiskIndexer(root, readers, analyzed);
      indexers.set(root, indexer);
      return indexer;
    },
  };
}
