import { oneLine } from '../../../text/display-text';
import { definitionOf } from '../../code/call-graph';
import { commentsIn } from '../../code/comments';
import { isCapitalised } from '../../code/expressions';
import { encloses } from '../../code/spans';
import type { Span } from '../../code/syntax-facts';
import { wordsOf } from '../../code/words';
import { quoteEach, quoteSentence } from '../../evidence/quotations';
import { listOf } from '../../wording/phrase';
import { PROSE } from '../lexicon';
import { eachSentence } from '../shared/comment-sentences';
import type { Topic } from '../topic';

export const unusedDocumentedName: Topic = {
  id: 'suspect.unused-documented-name',
  finds:
    'Documentation that lists names together, of which the body uses some and the file never uses another.',
  why: 'The code may have lost a case that its documentation still promises.',
  tier: 'contradiction',
  keyPrefix: 'documented-name',
  en: {
    ask: 'The documentation of {fn} names {missing} along with {used}, but nothing in this file uses {missing}. Is that intended, and what would change if it were used?',
    hint: 'Think of a case in which {missing} and {used} disagree.',
  },
  zh: {
    ask: '{fn} 的文档把 {missing} 和 {used} 并列，但这个文件里没有任何代码用到 {missing}。这是有意的吗？用上它会有什么不同？',
    hint: '设想一种 {missing} 和 {used} 不一致的情况。',
  },
  examples: {
    python: `
      def order(row):
          """Sort by \`is_big\` and \`is_old\`."""
          return row.is_big`,
  },
  find: eachSentence(
    (text) => text.includes('`') && listedIn(text).length > 0 && !PROSE.example.isIn(text),
    (file, { sentence, comment, documented }) => {
      const { code } = file;
      const fn = documented && definitionOf(file, documented);
      const listed = listedIn(sentence.text);
      if (!fn || !listed.every((name) => !isCapitalised(name) && wordsOf(name).length > 1)) return undefined;
      // Unlike `usesOf`, this also finds the name as a member, in a string and in a comment.
      const places = (name: string, span: Span): Span[] =>
        Array.from(code.source(span).matchAll(new RegExp(`\\b${name}\\b`, 'g')), ({ index }) => ({
          from: span.from + index,
          to: span.from + index + name.length,
        }));
      const inBody = (name: string): Span[] =>
        places(name, fn.body).filter((use) => commentsIn(file, use).length === 0);
      const used = listed.filter((name) => inBody(name).length > 0);
      const missing = listed.find((name) =>
        places(name, { from: 0, to: code.text.length }).every((use) => encloses(comment, use)),
      );
      if (used.length === 0 || missing === undefined) return undefined;
      return {
        identity: [missing],
        slots: { used: listOf(used), missing },
        evidence: () => [quoteSentence('doc', sentence), ...quoteEach(file, 'used', used.flatMap(inBody))],
      };
    },
  ),
};

/** The names in "`a`, `b` and `c`". */
function listedIn(text: string): string[] {
  const pieces = oneLine(text).split(/`+/);
  const isCode = (at: number): boolean => at % 2 === 1 && /^\w+$/.test(pieces[at] ?? '');
  const last = pieces.findIndex(
    (piece, at) => isCode(at - 1) && isCode(at + 1) && PROSE.lastOfList.is(piece.replace(',', '')),
  );
  if (last < 0) return [];
  let first = last - 1;
  while (pieces[first - 1] === ', ' && isCode(first - 2)) first -= 2;
  return pieces.slice(first, last + 2).filter((_, at) => at % 2 === 0);
}
