import type { Syntax } from '../../study/ports/syntax';
import { grammarFor } from './grammars';

/** Parses on the calling thread, and loads the parser and the rules only when the first file needs them. */
export function createDeferredSyntax(assetsDir: string): Syntax {
  let loading: Promise<Syntax> | undefined;
  const loaded = (): Promise<Syntax> =>
    (loading ??= import('./inline').then(({ createInlineSyntax }) => createInlineSyntax(assetsDir)));
  const hasGrammar = (path: string): boolean => grammarFor(path) !== undefined;
  return {
    hasGrammar,
    outline: async (path, text) => (hasGrammar(path) ? (await loaded()).outline(path, text) : []),
    analyze: async (subject, analysis, ...args) => (await loaded()).analyze(subject, analysis, ...args),
  };
}
