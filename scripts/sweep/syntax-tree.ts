import { grammarFor } from '../../src/system/syntax/grammars';
import { loadGrammar } from '../../src/system/syntax/load-grammar';

/** The syntax tree of the file, or of the smallest node that holds the line's code, as patterns name it. */
export async function syntaxTree(path: string, text: string, line?: number): Promise<string> {
  const grammar = grammarFor(path);
  if (!grammar) return `No grammar reads ${path}.`;
  const code = line === undefined ? undefined : text.split('\n')[line - 1];
  return (await loadGrammar(grammar)).parse(text, (root) => {
    if (line === undefined || code === undefined) return root.toString();
    const [start, end] = [code.search(/\S|$/), code.trimEnd().length];
    return String(
      root.namedDescendantForPosition({ row: line - 1, column: start }, { row: line - 1, column: end }),
    );
  });
}
