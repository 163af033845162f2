import { NO_FACTS, type SyntaxFacts } from '../../core/questions/facts';
import { normalize } from '../../core/text/lines';
import type { Syntax } from '../../study/ports/syntax';
import { constructsOf } from './captures';
import { grammarFor, type Grammar } from './grammars';
import { outlineOf } from './outline';
import { loadGrammar, type LoadedGrammar } from './parser';

/** Parses on the calling thread. Without `assetsDir`, grammars and queries are read from the checkout. */
export function createInlineSyntax(assetsDir?: string): Syntax {
  const loading = new Map<Grammar, Promise<LoadedGrammar>>();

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
    const constructs = loaded.parse(text, (root) => constructsOf(root, loaded.query(extent), text));
    return { outline: outlineOf(constructs, text), constructs };
  }

  return {
    hasGrammar: (path) => grammarFor(path) !== undefined,
    outline: async (path, text) => (await read(path, text, 'outline')).outline,
    facts: (path, text) => read(path, text, 'facts'),
  };
}
