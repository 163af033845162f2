export interface Sentence {
  /** As written, without comment markers. It keeps its line breaks. */
  readonly text: string;
  readonly line: number;
  readonly givesReason: boolean;
}

const OPENING_MARKER = /^\s*(?:[rRuU]?(?:"""|''')|\/\*+!?|\*(?!\*|\/)|\/\/[/!]?|#+:?)?\s*/;
const CLOSING_MARKER = /(?:"""|'''|\*\/)$/;
const RULER = /^[-=]{4,}$/;
/** Rulers, and directions to tools. */
const NOT_PROSE =
  /^[^\p{L}\p{N}]*$|^(?:-\*-|!\/|type:|noqa|pylint:|pragma|fmt:|eslint-|prettier-|biome-|@ts-|nolint|go:|NOSONAR|>>>|\.\.\. )/u;
const COMMENTED_OUT_CODE =
  /\);$|[{}]$|^[\w.[\]]+ [-+:]?= \S+$|^[\w.]+\(.*\)$|^(?:if|for|while|def) .*[=(].*:$/;
const STARTS_ITEM =
  /^(?:[-*+•] |\d+[.)] |@\w+|:\w[^:]*:\s|\.\. |<p>|<li>|\w+ \(.*\):|(?:TODO|FIXME|NOTE|XXX)\b|\*\*\w+\*\*|Note:)/;
/** Comments often end a sentence with only a line break. These words are capitalised nowhere else. */
const STARTS_SENTENCE =
  /^(?:The|This|That|These|Thus|Then|Also|We|If|It|In|For|But|So|Otherwise|Note|See|Use|Handle|Do|Don't|An?) [a-z`]/;
const IS_HEADING = /^[A-Z]\w+:$|^\w+ \(.*\):$/;
const SENTENCE_END =
  /(?<=[.!?][)"']?)(?<!\b(?:e\.g|i\.e|etc|vs|cf|[A-Z]\.[A-Z])\.)\s+(?=[^a-z\s])|(?<=[。！？])\s*/g;

/** The sentences of a comment or docstring whose first line is `firstLine`. Code samples are left out. */
export function sentencesOf(passage: string, firstLine: number): Sentence[] {
  const paragraphs: { lines: string[]; line: number }[] = [];
  let open = false;
  let fenced = false;
  const texts = passage
    .split('\n')
    .map((raw) => raw.replace(OPENING_MARKER, '').trimEnd().replace(CLOSING_MARKER, '').trimEnd());
  for (const [index, text] of texts.entries()) {
    const isBanner = RULER.test(texts[index + 1] ?? '') && !open;
    if (text.startsWith('```')) fenced = !fenced;
    if (
      fenced ||
      isBanner ||
      NOT_PROSE.test(text) ||
      COMMENTED_OUT_CODE.test(text) ||
      IS_HEADING.test(text)
    ) {
      open = false;
      continue;
    }
    const runsOn = STARTS_SENTENCE.test(text) && /[\w`)]$/.test(paragraphs.at(-1)?.lines.at(-1) ?? '');
    if (!open || runsOn || STARTS_ITEM.test(text)) paragraphs.push({ lines: [], line: firstLine + index });
    paragraphs.at(-1)?.lines.push(text);
    open = true;
  }
  return paragraphs.flatMap(({ lines, line }) => split(lines.join('\n'), line));
}

/** Whether the prose says why, and not only what. */
export function givesReason(text: string): boolean {
  return REASON.test(text);
}

/** The words that start a reason. What stands before them is the claim that it supports. */
export const REASON =
  /\b(?:because|so\s+that|so\s+as\s+to|in\s+case|in\s+order\s+to|otherwise,?\s+\w+(?=[^.]*\b(?:would|will|could|might|may)\b)|to\s+(?:avoid|prevent|ensure|guarantee|preserve|protect|work\s+around)|since\s+(?:it|we|they|the|this|there|a)\b|which\s+(?:guarantees|ensures|avoids|prevents)|on\s+purpose|for\s+(?:backwards?[\s-]compat\w*|compatibility|legacy\s+reasons|historical\s+reasons|performance))\b|^(?:avoid|prevent|work\s*around)\b|(?:[,;—]\s+so\s|\bso\s+(?:we|it|they|the)\b)(?!\s*(?:we)?(?:'re| are) done)|(?<!\b(?:do|if|and)\s)\bso\s+(?:\S+\s+){1,7}(?:can|cannot|\w+n't|still|never|avoids?|stays?)\b|因为|以免|以便|避免|防止|为了/i;

/** Chinese has no spaces, and about two characters to a word. */
export function countWords(text: string): number {
  return text.split(/\s+/).length + (text.match(/\p{sc=Han}/gu)?.length ?? 0) / 2;
}

export function flatten(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

function split(paragraph: string, firstLine: number): Sentence[] {
  const sentences: Sentence[] = [];
  let from = 0;
  const ends = Array.from(paragraph.matchAll(SENTENCE_END), (end) => end.index + end[0].length);
  for (const to of [...ends, paragraph.length]) {
    const text = paragraph.slice(from, to).trim();
    const line = firstLine + paragraph.slice(0, from).split('\n').length - 1;
    if (/\p{L}{2}/u.test(text)) sentences.push({ text, line, givesReason: givesReason(text) });
    from = to;
  }
  return sentences;
}
