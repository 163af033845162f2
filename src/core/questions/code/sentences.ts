import { PROSE } from '../topics/lexicon';

/** Prose as it is written, without comment markers. It keeps its line breaks. */
export interface Prose {
  readonly text: string;
  readonly line: number;
}

export interface Sentence extends Prose {
  readonly givesReason: boolean;
  /** The sentence with those that run on from it or lead to it, as far as they can be quoted together. */
  readonly paragraph: Prose;
}

/** In characters. A longer quotation is a data table or minified code, or more than anyone checks an answer against. */
export const LONGEST_QUOTATION = 600;

const OPENING_MARKER = /^\s*(?:[rRuU]?(?:"""|''')|\/\*+!?|\*\*(?=\s|$)|\*(?!\*|\/)|\/\/[/!]?|#+:?)?\s*/;
const CLOSING_MARKER = /(?:"""|'''|\*\/)$/;
const RULER = /^[-=]{4,}$/;
const TOOLS = 'type:|noqa|pylint:|pragma|fmt:|eslint-|prettier-|biome-|@ts-|nolint|go:|NOSONAR';
/** A comment that speaks to a tool, to the end of its line. */
export const TOOL_DIRECTIVE = new RegExp(`(?:#|//) ?(?:${TOOLS}).*`, 'g');
/** Rulers, and directions to tools. */
const NOT_PROSE = new RegExp(String.raw`^[^\p{L}\p{N}]*$|^(?:-\*-|!\/|${TOOLS}|>>>|\.\.\. )`, 'u');
const COMMENTED_OUT_CODE =
  /\);$|[{}]$|^[\w.[\]]+ [-+:]?= \S+$|^[\w.]+\(.*\)$|^(?:if|for|while|def) .*[=(].*:$/;
const STARTS_ITEM = /^(?:[-*+•] |\d+[.)] |<li>)/;
/** A line that starts so is about another matter than the line above. */
const STARTS_SECTION =
  /^(?:@\w+|:\w[^:]*:(?:\s|$)|\.\. |<p>|\w+ \(.*\):|(?:TODO|FIXME|NOTE|XXX)\b|\*\*\w+\*\*|Note:)/;
const IS_HEADING = /^[A-Z]\w+:$|^\w+ \(.*\):$/;
const SENTENCE_END =
  /(?<=[.!?][)"']?)(?<!\b(?:e\.g|i\.e|etc|vs|cf|[A-Z]\.[A-Z])\.)\s+(?=[^a-z\s])|(?<=[。！？])\s*/g;

/** The sentences of a comment or docstring whose first line is `firstLine`. Code samples are left out. */
export function sentencesOf(comment: string, firstLine: number): Sentence[] {
  const paragraphs: { text: string; line: number; runs: Prose[] }[] = [];
  for (const run of runsOf(comment, firstLine)) {
    const last = paragraphs.at(-1);
    const gap = last ? run.line - last.line - last.text.split('\n').length + 1 : 0;
    const joined = `${last?.text ?? ''}${'\n'.repeat(gap)}${run.text}`;
    const continues =
      gap === 1 || (gap === 2 && (last?.text.endsWith(':') === true || STARTS_ITEM.test(run.text)));
    if (last && continues && !STARTS_SECTION.test(run.text) && joined.length <= LONGEST_QUOTATION) {
      last.text = joined;
      last.runs.push(run);
    } else paragraphs.push({ ...run, runs: [run] });
  }
  return paragraphs.flatMap(({ runs, ...paragraph }) =>
    runs.flatMap(split).map((sentence) => ({
      ...sentence,
      givesReason: givesReason(sentence.text),
      paragraph: paragraph.text.length <= LONGEST_QUOTATION ? paragraph : sentence,
    })),
  );
}

/** The runs of lines across which a sentence can go on. */
function runsOf(comment: string, firstLine: number): Prose[] {
  const runs: { text: string; line: number }[] = [];
  let open: (typeof runs)[number] | undefined;
  let isFenced = false;
  const texts = comment
    .split('\n')
    .map((raw) => raw.replace(OPENING_MARKER, '').trimEnd().replace(CLOSING_MARKER, '').trimEnd());
  for (const [index, text] of texts.entries()) {
    const isBanner = !open && RULER.test(texts[index + 1] ?? '');
    if (text.startsWith('```')) isFenced = !isFenced;
    if (isFenced || isBanner || [NOT_PROSE, COMMENTED_OUT_CODE, IS_HEADING].some((form) => form.test(text))) {
      open = undefined;
      continue;
    }
    // Comments often end a sentence with only a line break.
    const isNewSentence =
      /^[A-Z][a-z']* [a-z`]/.test(text) &&
      PROSE.opensSentence.starts(text) &&
      /[\w`)]$/.test(texts[index - 1] ?? '');
    if (open && !isNewSentence && !STARTS_ITEM.test(text) && !STARTS_SECTION.test(text))
      open.text += `\n${text}`;
    else runs.push((open = { text, line: firstLine + index }));
  }
  return runs;
}

/** Whether the prose says why, and not only what. */
export function givesReason(text: string): boolean {
  return PROSE.reason.isIn(text) || PROSE.opensWithReason.starts(text);
}

/** Chinese has no spaces, and about two characters to a word. */
export function countWords(text: string): number {
  return text.split(/\s+/).length + (text.match(/\p{sc=Han}/gu)?.length ?? 0) / 2;
}

function split(run: Prose): Prose[] {
  const sentences: Prose[] = [];
  let from = 0;
  const ends = Array.from(run.text.matchAll(SENTENCE_END), (end) => end.index + end[0].length);
  for (const to of [...ends, run.text.length]) {
    const text = run.text.slice(from, to).trim();
    if (/\p{L}{2}/u.test(text))
      sentences.push({ text, line: run.line + run.text.slice(0, from).split('\n').length - 1 });
    from = to;
  }
  return sentences;
}
