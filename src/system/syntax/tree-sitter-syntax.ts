import { LRUCache } from 'lru-cache';
import { NO_FACTS, type SyntaxFacts } from '../../core/questions/code/syntax-facts';
import { analyze, type AnalyzedFile } from '../../core/questions/code/analyzed-file';
import { normalize, splitLines } from '../../core/text/lines';
import type { Subject, Syntax } from '../../study/ports/syntax';
import { ANALYSES } from './analyses';
import { constructsOf } from './captures';
import { grammarFor, type Grammar } from './grammars';
import { runQuery } from './run-query';
import { outlineOf } from './build-outline';
import { loadGrammar, type LoadedGrammar } from './load-grammar';

export interface TreeSitterSyntax extends Syntax {
  /** Empty without a grammar. */
  facts(path: string, text: string): Promise<SyntaxFacts>;
}

/** Parses on the calling thread. Without `assetsDir`, grammars and queries are read from the checkout. */
export function createTreeSitterSyntax(assetsDir?: string): TreeSitterSyntax {
  const loading = new Map<Grammar, Promise<LoadedGrammar>>();
  /** By path: the facts of a long text take megabytes, and an edit makes them useless. */
  const analyzed = new LRUCache<string, { hash: string; file: AnalyzedFile }>({ max: 3 });

  async function read(path: string, raw: string, extent: 'outline' | 'facts'): Promise<SyntaxFacts> {
    const grammar = grammarFor(path);
    if (!grammar) return NO_FACTS;
    const load = loading.get(grammar) ?? loadGrammar(grammar, assetsDir);
    loading.set(grammar, load);
    const loaded = await load.catch((error: unknown) => {
      loading.delete(grammar);
      throw error;
    });
    const text = normalize(raw);
    const query = loaded.query(extent);
    return loaded.parse(text, (root, gaps) => {
      const { matches, tooDeep } = runQuery(root, query);
      const constructs = constructsOf(matches, query, text, root.hasError);
      return { outline: outlineOf(constructs, text), constructs, gaps: [...gaps, ...tooDeep] };
    });
  }

  async function fileOf({ path, text, hash, outline }: Subject): Promise<AnalyzedFile> {
    if (!grammarFor(path)) return analyze(path, splitLines(text), NO_FACTS, outline);
    const known = analyzed.get(path);
    if (known?.hash === hash) return known.file;
    const file = analyze(path, splitLines(text), await read(path, text, 'facts'));
    analyzed.set(path, { hash, file });
    return file;
  }

  return {
    hasGrammar: (path) => grammarFor(path) !== undefined,
    outline: async (path, text) => (await read(path, text, 'outline')).outline,
    facts: (path, text) => read(path, text, 'facts'),
    analyze: async (subject, analysis, ...args) => ANALYSES[analysis](await fileOf(subject), ...args),
  };
}
