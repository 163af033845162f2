import { addTo } from '../group-by';
import type { Definition } from '../project/indexed-file';
import { wordsOf } from '../questions/code/words';
import type { FunctionGraph } from './function-graph';

/** A paragraph or a list item of the docs that names a function. */
export interface Mention {
  readonly path: string;
  /** The paragraph, after its heading. */
  readonly text: string;
}

const PARAGRAPH_BREAK = /\n\s*\n|\n(?=\s*[-*|] )/;
const HEADING = /^#+ .*|^.+(?=\n[-=~^]{3,}$)/m;
const NAME = /(`[~.]?)?(?<!\w)([A-Za-z_]\w*(?:(?:\.|::|#)[A-Za-z_]\w*)*)(\()?/g;

/** The passages that name the function, in a way that can mean no other. */
export function mentionsOf(graph: FunctionGraph, fn: Definition): readonly Mention[] {
  return graph.project.files.table('docs mentions', () => findMentions(graph)).get(fn) ?? [];
}

function findMentions({ project, functions }: FunctionGraph): Map<Definition, Mention[]> {
  const byName = new Map<string, Definition[]>();
  for (const fn of functions) {
    // A function of no type is qualified by its module or its package.
    const holders =
      fn.qualifiedName === fn.name
        ? fn.file.path
            .replace(/\.\w+$/, '')
            .split('/')
            .slice(-2)
        : [];
    for (const name of new Set([
      fn.name,
      fn.qualifiedName,
      ...holders.map((holder) => `${holder}.${fn.name}`),
    ]))
      addTo(byName, name, fn);
  }
  const mentions = new Map<Definition, Mention[]>();
  for (const { path, text } of project.files.all.filter(({ role }) => role === 'docs')) {
    let heading = '';
    for (const paragraph of text.split(PARAGRAPH_BREAK)) {
      heading = HEADING.exec(paragraph)?.[0] ?? heading;
      const named = new Set<Definition>();
      for (const [, backtick, dotted = '', parenthesis] of paragraph.matchAll(NAME)) {
        const parts = dotted.split(/\.|::|#/);
        const [only, other] = byName.get(parts.slice(-2).join('.')) ?? byName.get(parts.at(-1) ?? '') ?? [];
        // A name of one word could be plain English, unless it is set as code.
        if (only && !other && (backtick || parenthesis || wordsOf(dotted).length > 1)) named.add(only);
      }
      for (const fn of named) addTo(mentions, fn, { path, text: `${heading}\n${paragraph}` });
    }
  }
  return mentions;
}
