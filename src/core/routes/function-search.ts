import MiniSearch, { type SearchOptions } from 'minisearch';
import type { Definition } from '../project/indexed-file';
import { TOOL_DIRECTIVE } from '../questions/code/sentences';
import { mentionsOf } from './docs-mentions';
import type { FunctionGraph } from './function-graph';
import { withComment } from './leading-comment';
import { LOOSELY, termMatcher, tokensOf, type Term } from './search-terms';

/** A function that has some of a task's terms. The words are the task's, as typed. */
export interface Match {
  score: number;
  /** The part of the score that each word gave. */
  readonly byWord: Map<string, number>;
  /** The words that stand in its own name, path, comments or code, each with its English if that is what stands there. */
  readonly ownWords: Map<string, string>;
  /** Those that stand in its name. */
  readonly nameWords: Set<string>;
  /** The first docs file that names it beside one of the words. */
  docs?: string;
}

const BOOSTS = { name: 1, owner: 0.7, code: 1, tests: 0.3, docs: 0.15 };
/** What an abbreviation of a word, or a longer form of it, counts for. */
const LOOSE_SHARE = 0.3;
const ONE_TERM: SearchOptions = {
  boost: BOOSTS,
  bm25: { k: 1.2, b: 0.85, d: 0.5 },
  tokenize: (term) => [term],
  processTerm: (term) => term,
};

/** Scores the functions by BM25. */
export function searchFunctions(graph: FunctionGraph, terms: readonly Term[]): Map<Definition, Match> {
  const termsIn = termMatcher(terms);
  const functions = [...graph.functions];
  // The index holds the task's terms alone, so it stays small in any project.
  const index = new MiniSearch({ fields: Object.keys(BOOSTS), tokenize: tokensOf, processTerm: termsIn });
  functions.forEach((fn, id) => index.add({ id, ...fieldsOf(graph, fn) }));

  const matches = new Map<Definition, Match>();
  for (const { text, word, english, weight } of terms) {
    for (const term of [text, LOOSELY + text]) {
      for (const result of index.search(term, ONE_TERM)) {
        const fn = functions[result.id as number] as Definition;
        const match: Match = matches.get(fn) ?? {
          score: 0,
          byWord: new Map(),
          ownWords: new Map(),
          nameWords: new Set(),
        };
        matches.set(fn, match);
        const score = weight * (term === text ? 1 : LOOSE_SHARE) * result.score;
        match.score += score;
        if (word === undefined) continue;
        match.byWord.set(word, (match.byWord.get(word) ?? 0) + score);
        const fields = result.match[term] ?? [];
        if (term !== text && !fields.includes('name')) continue;
        if (term === text && fields.includes('name')) match.nameWords.add(word);
        if (fields.some((field) => field !== 'tests' && field !== 'docs'))
          match.ownWords.set(word, english ? `${word} (${english})` : word);
        else if (fields.includes('docs'))
          match.docs ??= mentionsOf(graph, fn).find((each) =>
            tokensOf(each.text).flatMap(termsIn).includes(term),
          )?.path;
      }
    }
  }
  return matches;
}

function fieldsOf(graph: FunctionGraph, fn: Definition): Record<keyof typeof BOOSTS, string> {
  const { file, name, qualifiedName } = fn;
  const { start } = withComment(
    (line) => file.text.slice(file.offsetOf(line), file.offsetOf(line + 1)),
    fn.range,
  );
  return {
    name,
    owner: `${file.path.replace(/\.\w+$/, '')} ${qualifiedName.slice(0, -name.length)}`,
    code: file.text
      .slice(start < fn.range.start ? file.offsetOf(start) : fn.from, fn.to)
      .replace(TOOL_DIRECTIVE, ''),
    tests: graph
      .usesOf(fn)
      .map(({ test = '' }) => test)
      .join(' '),
    docs: mentionsOf(graph, fn)
      .map(({ text }) => text)
      .join('\n'),
  };
}
