import type { IndexedFile } from '../../project/indexed-file';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Comment } from '../code/comments';
import { pathsIn } from '../code/expressions';
import { localKind } from '../code/project-lookup';
import { countWords } from '../code/sentences';
import type { Span } from '../code/syntax-facts';
import { stemsOf } from '../code/words';
import { NAMES } from '../topics/lexicon';

/** What a test or a page of the docs would share with some lines, if it were about them. */
export interface Clues {
  /** The fixed parts of their messages. */
  readonly messages: readonly string[];
  /** The fields, functions, types, parameters and short strings that they name. */
  readonly names: readonly string[];
  /** The stems of those, and of the comments on them. */
  readonly stems: ReadonlySet<string>;
}

const MOST_CLUES = 30;
const SHORTEST = { message: 12, name: 3 };
const PLACEHOLDER = /\{[^}]*\}|%[-+#\d.]*[a-z]|\\./;

export function cluesIn(
  { code }: AnalyzedFile,
  own: IndexedFile,
  span: Span,
  comments: readonly Comment[],
): Clues {
  const texts = code
    .within(span, 'text')
    .filter((text) => !code.around(text, 'docstring'))
    .flatMap((text) => code.source(text).split(PLACEHOLDER))
    .map((text) => text.replace(/^[\s.,:;'"()]+|[\s.,:;'"(]+$/g, ''));
  const isMessage = (text: string): boolean => text.length >= SHORTEST.message && countWords(text) >= 2;
  const paths = pathsIn(code, span)
    .slice(0, 4 * MOST_CLUES)
    .flatMap((path) => {
      const [first = '', ...members] = code.source(path).split(/\??\.|::/);
      const local = localKind(own, first, path);
      // A caller can name a parameter, and knows nothing of a variable.
      return local === 'variable' || (local && members.length > 0) ? members : [first, ...members];
    });
  const names = [...new Set([...paths, ...texts.filter((text) => !isMessage(text))])]
    .filter((name) => name.length >= SHORTEST.name && !NAMES.keyword.is(name))
    .slice(0, MOST_CLUES);
  const messages = texts.filter(isMessage).slice(0, MOST_CLUES);
  return {
    messages,
    names,
    stems: stemsOf([...names, ...messages, ...comments.map(({ text }) => text)].join(' ')),
  };
}
