const WORD = /\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lo}|\d+/gu;
/** In prose, the marks that end a clause count as words too. */
const WORD_OR_PAUSE = new RegExp(`${WORD.source}|[,;—]`, 'gu');
const STEM_LENGTH = 5;
const MOST_WORDS_SKIPPED = 7;

/** The lower-case words of prose, or of a name in any naming style. Each Chinese character is one. */
export function wordsOf(text: string): string[] {
  return (text.match(WORD) ?? []).map((word) => word.toLowerCase());
}

/** The starts of the longer words, so that `pending` meets `pendingCalls`, and `invoked` meets `invoke`. */
export function stemsOf(text: string): Set<string> {
  return new Set(
    wordsOf(text).flatMap((word) => (word.length >= STEM_LENGTH ? word.slice(0, STEM_LENGTH) : [])),
  );
}

export function sharedStems(a: string, b: string): number {
  const theirs = stemsOf(b);
  return [...stemsOf(a)].filter((stem) => theirs.has(stem)).length;
}

/**
 * Words and phrases that match only whole, in any case and naming style: `max size` matches `MAX_SIZE` and `maxSize`,
 * and `tries` does not match `countries`. Entries are separated by `|`. Within one, `a/b` is either word, and `…` is
 * a few words or none.
 */
export class WordList {
  private compiled?: Record<'whole' | 'anywhere' | 'start' | 'end', RegExp>;

  constructor(private readonly entries: string) {}

  /** Whether the text is an entry, and nothing more. */
  is(text: string): boolean {
    return this.patterns.whole.test(spaced(text));
  }

  isIn(text: string): boolean {
    return this.patterns.anywhere.test(spaced(text));
  }

  starts(text: string): boolean {
    return this.patterns.start.test(spaced(text));
  }

  ends(text: string): boolean {
    return this.patterns.end.test(spaced(text));
  }

  /** The offset of the first entry in the text. */
  offsetIn(text: string): number | undefined {
    const words = spaced(text);
    const at = words.search(this.patterns.anywhere);
    return at < 0
      ? undefined
      : [...text.matchAll(WORD_OR_PAUSE)][words.slice(0, at).split(' ').length - 1]?.index;
  }

  /** Compiled on first use, since most threads that load the lexicon never use it. */
  private get patterns(): NonNullable<WordList['compiled']> {
    if (this.compiled) return this.compiled;
    const any = `(?:${this.entries.split('|').map(patternOf).join('|')})`;
    return (this.compiled = {
      whole: new RegExp(`^ ${any}$`),
      anywhere: new RegExp(` ${any}`),
      start: new RegExp(`^ ${any}`),
      end: new RegExp(` ${any}$`),
    });
  }
}

function patternOf(entry: string): string {
  const choiceOf = (word: string): string =>
    word
      .split('/')
      .map((each) => spaced(each).slice(1))
      .join('|');
  return entry
    .trim()
    .split(/\s+/)
    .map((word) => (word === '…' ? `(?:\\S+ ){0,${MOST_WORDS_SKIPPED}}` : `(?:${choiceOf(word)})`))
    .join('');
}

/** The text's words, with a space on each side of every one. */
function spaced(text: string): string {
  return ` ${text.match(WORD_OR_PAUSE)?.join(' ').toLowerCase() ?? ''} `;
}
