import type { FileSet } from '../../project/file-set';
import type { Definition, IndexedFile } from '../../project/indexed-file';
import { offsetsOf } from '../../project/test-cases';
import { clipped } from '../../text/lines';
import { countWords, givesReason, LONGEST_QUOTATION } from '../code/sentences';
import { stemsOf, wordsOf } from '../code/words';
import type { Clues } from './clues';
import type { Quotation } from './quotations';

const WEIGHT = { sameCommit: 4, message: 4, name: 2, stem: 0.5, reason: 1 };
/** A passage that only names the function says nothing of these lines. */
const ENOUGH = 4.5;
const MOST_STEMS = 3;
const FEWEST_WORDS = 10;
const LONGEST_HEADING = 50;
/** A name that more passages have is the project's everyday word. */
const MOST_PASSAGES = 15;
const BLOCK_START = /^\s*(?:[-*+] |\d+\. |#+ |\||```|:::|\.\. )/;

/** The paragraphs of the docs and the changelog that are about the lines, best first. */
export function quoteDocs(
  files: FileSet,
  fn: Definition | undefined,
  clues: Clues,
  addedWithThem: readonly string[],
): Quotation[] {
  const pages = files.table('docs', () => files.all.filter(({ role }) => role === 'docs'));
  const found = new Map<string, { quotation: Quotation; page: IndexedFile; reasons: Map<string, number> }>();
  const add = (text: string, weight: number, reason = text, mustBeCode = false): void => {
    const places = pages.flatMap((page) => [...offsetsOf(text, page.text)].map((at) => ({ page, at })));
    const named = places.filter(
      ({ page, at }) => !mustBeCode || /`[~\w.]*$/.test(page.text.slice(Math.max(0, at - 60), at)),
    );
    for (const { page, at } of named.length <= MOST_PASSAGES ? named : []) {
      const quotation = paragraphAt(page, page.lineOf(at));
      if (!quotation || isAboutAnother(page, quotation, fn)) continue;
      const key = `${page.path} ${quotation.line}`;
      const passage = found.get(key) ?? { quotation, page, reasons: new Map<string, number>() };
      found.set(key, passage);
      passage.reasons.set(reason, weight);
    }
  };
  for (const line of addedWithThem) add(line, WEIGHT.sameCommit, 'the commit');
  for (const message of clues.messages) add(message, WEIGHT.message);
  // A name of one word could be plain English, unless it is set as code.
  for (const name of new Set([...clues.names, ...(fn ? [fn.name] : [])]))
    add(name, WEIGHT.name, name, wordsOf(name).length < 2);

  const scoreOf = (text: string, reasons: ReadonlyMap<string, number>): number => {
    const counted = stemsOf([...reasons.keys()].join(' '));
    const shared = [...stemsOf(text)].filter((stem) => clues.stems.has(stem) && !counted.has(stem));
    const own = WEIGHT.stem * Math.min(shared.length, MOST_STEMS) + (givesReason(text) ? WEIGHT.reason : 0);
    return [...reasons.values()].reduce((sum, weight) => sum + weight, own);
  };
  return [...found.values()]
    .map(({ quotation, page, reasons }) => ({ quotation, page, score: scoreOf(quotation.text, reasons) }))
    .filter(({ score }) => score >= ENOUGH)
    .sort((a, b) => b.score - a.score)
    .map(({ quotation, page }) => ({ ...quotation, holder: headingAbove(page, quotation.line) }));
}

/** In Markdown or reStructuredText. A changelog's says how old the paragraph is. */
function headingAbove(page: IndexedFile, line: number): string | undefined {
  const above = page.text.slice(0, page.offsetOf(line)).replace(/^\s*```[^]*?^\s*```/gm, '');
  const [, hashed, underlined] = [...above.matchAll(/^#+ (.+)|^(\S.*)\n[-=~^]{3,}$/gm)].at(-1) ?? [];
  const heading = (hashed ?? underlined)?.replace(/\[([^\]]*)](?:\([^)]*\))?/g, '$1').trim();
  return heading && clipped(heading, LONGEST_HEADING);
}

/** A README is about its folder. In a reference, a paragraph is about the function that heads it, unless it names this one. */
function isAboutAnother(page: IndexedFile, { line, text }: Quotation, fn: Definition | undefined): boolean {
  const [, folder] = /^(.*\/)readme[^/]*$/i.exec(page.path) ?? [];
  if (folder && !fn?.file.path.startsWith(folder)) return true;
  const start = page.text.lastIndexOf('\n#', page.offsetOf(line)) + 1;
  const subject = /^#+ `?(?:\w+\.)*(\w+)\(/.exec(page.text.slice(start, start + 200))?.[1];
  return !!subject && !!fn && subject !== fn.name && offsetsOf(fn.name, text).next().done === true;
}

/** The paragraph or list item that holds the line, unless it is a heading, a table or a code sample. */
function paragraphAt(page: IndexedFile, line: number): Quotation | undefined {
  const textOf = (number: number): string =>
    page.text.slice(page.offsetOf(number), page.offsetOf(number + 1)).trim();
  const lengthOf = (start: number, end: number): number => page.offsetOf(end + 1) - page.offsetOf(start);
  let [start, end] = [line, line];
  while (
    start > 1 &&
    textOf(start - 1) !== '' &&
    !BLOCK_START.test(textOf(start)) &&
    !/^(#|```)/.test(textOf(start - 1))
  )
    start--;
  while (textOf(end + 1) !== '' && !BLOCK_START.test(textOf(end + 1))) end++;
  const isFenced = page.text.slice(0, page.offsetOf(start) + 3).split(/^\s*```/m).length % 2 === 0;
  if (isFenced || lengthOf(start, end) > LONGEST_QUOTATION) return undefined;
  const text = Array.from({ length: end - start + 1 }, (_, index) => textOf(start + index)).join('\n');
  const isProse = countWords(text) >= FEWEST_WORDS && !/^(#|\||\.\. |>>>|[$@]|def |class )/.test(text);
  // A paragraph that leads into a sample or a list is half a thought.
  const isWhole = /^[-*+] /.test(text) || /[.!?。！？][)`*"]*$/.test(text);
  return isProse && isWhole
    ? { label: 'docs', text, form: 'prose', line: start, path: page.path }
    : undefined;
}
