import { readFile } from 'node:fs/promises';
import { Language, Parser, Query, type Node } from 'web-tree-sitter';
import type { Span } from '../../core/questions/code/syntax-facts';
import { TOPICS } from '../../core/questions/topics/catalogue';
import { assetPath, RUNTIME } from './asset-paths';
import type { Grammar } from './grammars';
import { parseWithGaps } from './error-recovery/parse-with-gaps';

export interface LoadedGrammar {
  /** Parses the text and frees the tree once `read` returns, so `read` must keep no node. */
  parse<T>(text: string, read: (root: Node, gaps: readonly Span[]) => T): T;
  query(extent: 'outline' | 'facts'): Query;
}

/** In a query file, what stands above this line is all that an outline needs. */
const END_OF_OUTLINE = /^;+ End of outline\.$/m;

/** The runtime is global to the thread. */
let runtime: Promise<void> | undefined;

export async function loadGrammar(grammar: Grammar, assetsDir?: string): Promise<LoadedGrammar> {
  const [wasmBinary, wasm, patterns] = await Promise.all([
    readFile(assetPath(RUNTIME, assetsDir)),
    readFile(assetPath(grammar.wasm, assetsDir)),
    readFile(assetPath(grammar.query, assetsDir), 'utf8'),
  ]);
  await (runtime ??= Parser.init({ wasmBinary }));
  const language = await Language.load(wasm);
  const parser = new Parser().setLanguage(language);
  const sources = {
    outline: patterns.split(END_OF_OUTLINE)[0] ?? '',
    facts: patterns + topicPatterns(grammar),
  };
  const queries: { outline?: Query; facts?: Query } = {};
  return {
    parse(text, read) {
      const { tree, gaps } = parseWithGaps(parser, text);
      try {
        return read(tree.rootNode, gaps);
      } finally {
        tree.delete();
      }
    },
    query: (extent) => (queries[extent] ??= compile(language, sources[extent])),
  };
}

/** A mistake in a topic's pattern is reported with that topic's id. */
function compile(language: Language, source: string): Query {
  try {
    return new Query(language, source);
  } catch (cause) {
    const topic = /#set! tag "(.*?)"/.exec(source.slice((cause as { index?: number }).index))?.[1];
    throw TOPICS.some(({ id }) => id === topic)
      ? new Error(`A pattern of ${topic} is wrong: ${String(cause)}`)
      : cause;
  }
}

/** The topics' own patterns for the grammar, each tagged with its topic. */
function topicPatterns({ query }: Grammar): string {
  const language = query.replace('.scm', '');
  return TOPICS.flatMap(({ id, patterns }) =>
    (patterns?.[language] ?? []).map((pattern) => `(${pattern} (#set! tag "${id}"))`),
  ).join('\n');
}
