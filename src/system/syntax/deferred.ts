import { NO_FACTS } from '../../core/questions/facts';
import type { Syntax } from '../../study/ports/syntax';
import { grammarFor } from './grammars';

/** Parses on the calling thread, and loads the parser only when the first file needs it. */
export function createDeferredSyntax(assetsDir: string): Syntax {
  let loading: Promise<Syntax> | undefined;
  const loaded = (): Promise<Syntax> =>
    (loading ??= import('./inline').then(({ createInlineSyntax }) => createInlineSyntax(assetsDir)));
  const hasGrammar = (path: string): boolean => grammarFor(path) !== undefined;
  return {
    hasGrammar,
    outline: async (path, text) => (hasGrammar(path) ? (await loaded()).outline(path, text) : []),
    facts: async (path, text) => (hasGrammar(path) ? (await loaded()).facts(path, text) : NO_FACTS),
  };
}
