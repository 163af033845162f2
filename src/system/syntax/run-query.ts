import type { Node, Query, QueryMatch } from 'web-tree-sitter';
import type { Span } from '../../core/questions/code/syntax-facts';

/** Only this many levels of the syntax tree are read, so no rule recurses or climbs further than this. */
const MAX_DEPTH = 1000;
/** A query's cost grows faster than the square of the depth, so it is run over this many levels at a time. */
const BAND = 50;

/** The query's matches, and the nodes that lie too deep to be searched. */
export function runQuery(root: Node, query: Query): { matches: QueryMatch[]; tooDeep: Span[] } {
  const matches: QueryMatch[][] = [];
  let tops = [root];
  for (let depth = 0; depth < MAX_DEPTH && tops.length > 0; depth += BAND) {
    for (const top of tops) matches.push(query.matches(top, { maxStartDepth: BAND - 1 }));
    for (let below = BAND; below > 0; below--) {
      tops = tops.flatMap((node) => (node.descendantCount > below ? node.namedChildren : []));
    }
  }
  return {
    matches: matches.flat(),
    tooDeep: tops.map((node) => ({ from: node.startIndex, to: node.endIndex })),
  };
}
