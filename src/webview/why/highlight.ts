import type { RootContent } from 'hast';
import c from 'highlight.js/lib/languages/c';
import cpp from 'highlight.js/lib/languages/cpp';
import go from 'highlight.js/lib/languages/go';
import java from 'highlight.js/lib/languages/java';
import python from 'highlight.js/lib/languages/python';
import rust from 'highlight.js/lib/languages/rust';
import typescript from 'highlight.js/lib/languages/typescript';
import { createLowlight } from 'lowlight';

/** `kind` is a class of highlight.js, such as `hljs-keyword`. */
export interface Token {
  readonly text: string;
  readonly kind?: string;
}

const lowlight = createLowlight({ c, cpp, go, java, python, rust, typescript });
lowlight.registerAlias({
  python: ['pyi', 'pyw', 'ipynb'],
  typescript: ['js', 'jsx', 'mjs', 'cjs', 'vue', 'svelte'],
});

/** The tokens of each line, in the language of the first of the paths that has a known one. */
export function highlightLines(code: string, paths: readonly (string | undefined)[]): Token[][] {
  const language = paths.map((path) => path?.split('.').at(-1) ?? '').find(lowlight.registered);
  const tokens = language ? tokensOf(lowlight.highlight(language, code).children) : [{ text: code }];
  const lines: Token[][] = [[]];
  for (const token of tokens) {
    token.text.split('\n').forEach((text, index) => {
      if (index > 0) lines.push([]);
      if (text !== '') lines.at(-1)?.push({ ...token, text });
    });
  }
  return lines;
}

function tokensOf(nodes: readonly RootContent[], kind?: string): Token[] {
  return nodes.flatMap((node) => {
    if (node.type === 'text') return { text: node.value, kind };
    if (node.type !== 'element') return [];
    const { className } = node.properties;
    return tokensOf(node.children, Array.isArray(className) ? String(className[0]) : kind);
  });
}
