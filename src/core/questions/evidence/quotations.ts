import type { OutlineSymbol } from '../../outline/outline';
import type { IndexedFile } from '../../project/indexed-file';
import { lengthOf, type LineRange } from '../../text/line-range';
import { clippedLine, dedent, isBlank, splitLines } from '../../text/lines';
import type { AnalyzedFile } from '../code/analyzed-file';
import { callersOf, definitionOf, targetOf } from '../code/call-graph';
import { docOf, type Comment } from '../code/comments';
import { restOfScope } from '../code/control-flow';
import { isPath } from '../code/expressions';
import { writesReaching } from '../code/reaching-writes';
import { givesReason, LONGEST_QUOTATION, type Sentence } from '../code/sentences';
import { encloses } from '../code/spans';
import { extentOf, headingOf, symbolOf } from '../code/symbol-lookup';
import type { Construct, Span } from '../code/syntax-facts';
import { mentions, testsOf, usesOf } from '../code/variables';
import { NAMES } from '../topics/lexicon';
import type { Label } from './labels';

/** A piece of the project that may become a fact of the evidence. */
export interface Quotation {
  readonly label: Label;
  readonly text: string;
  readonly form: 'prose' | 'code';
  readonly line: number;
  readonly givesReason?: boolean;
  /** The function that holds the line, where the label names it. */
  readonly within?: Span;
  /** For a quotation from the index: its file, and the name that its label gives. */
  readonly path?: string;
  readonly holder?: string;
  readonly moreLines?: number;
}

/**
 * Whole lines of any file, without their common indentation. They end before a line that is too long to show. `last` is
 * where the code ends of which they are a part.
 */
export function quoteLines(
  label: Label,
  file: IndexedFile,
  { start, end }: LineRange,
  last = end,
): Quotation {
  const lines = splitLines(file.text.slice(file.offsetOf(start), file.offsetOf(end + 1)));
  const tooLong = lines.findIndex((line) => line !== clippedLine(line));
  const shown = tooLong < 0 ? lines : lines.slice(0, tooLong);
  const blank = Math.max(
    0,
    shown.findIndex((line) => !isBlank(line)),
  );
  const text = dedent(shown.slice(blank)).join('\n').trimEnd();
  const line = start + blank;
  const moreLines = tooLong < 0 && last <= end ? undefined : last + 1 - line - text.split('\n').length;
  return { label, text, form: 'code', line, path: file.path, moreLines };
}

/** A statement is quoted whole up to this many lines. Of a longer one, only the line in question is. */
const QUOTED_LINES = 4;

export function quoteCode({ code, lines }: AnalyzedFile, label: Label, span: Span): Quotation {
  const quoted =
    code.allAround(span, 'call').findLast((outer) => lengthOf(code.rangeOf(outer)) <= QUOTED_LINES) ?? span;
  const { start, end } = code.rangeOf(quoted);
  const { from, to } = code.spanOf({ start, end });
  const first = lines[start - 1] ?? '';
  if (start === end || end - start >= QUOTED_LINES || to - from > LONGEST_QUOTATION) {
    return { label, text: code.excerpt(quoted), form: 'code', line: start, within: span };
  }
  const indent = new RegExp(`^[ \\t]{0,${first.length - first.trimStart().length}}`);
  const text = lines
    .slice(start - 1, end)
    .map((line) => line.replace(indent, '').trimEnd())
    .join('\n');
  return { label, text, form: 'code', line: start, within: span };
}

export function quoteEach(file: AnalyzedFile, label: Label, spans: readonly Span[], most = 2): Quotation[] {
  return spans.slice(0, most).map((span) => quoteCode(file, label, span));
}

/** A sentence is quoted with its paragraph, so that the thought is whole. */
export function quoteSentence(label: Label, { paragraph, givesReason }: Sentence): Quotation {
  return { label, ...paragraph, form: 'prose', givesReason };
}

/** The comment's paragraph that gives a reason, or else its first. */
export function quoteComment(label: Label, comment: Comment | undefined): Quotation[] {
  const sentence = comment?.sentences.find(({ givesReason }) => givesReason) ?? comment?.sentences[0];
  return sentence ? [quoteSentence(label, sentence)] : [];
}

/** The first string in the span that reads as words, such as an error's or a log's message. */
export function quoteMessage({ code }: AnalyzedFile, span: Span): Quotation[] {
  const strings = code.within(span, 'literal').filter(({ tag }) => tag === 'string');
  const message = strings.find(
    (string) =>
      !code.around(string, 'docstring') &&
      /\p{L}[,:]? \S+ |\p{L} \p{L}|\p{sc=Han}{2}/u.test(code.source(string)),
  );
  if (!message) return [];
  const text = code.source(message).replace(/\n[ \t]+/g, '\n');
  return [
    { label: 'message', text, form: 'code', line: code.lineOf(message.from), givesReason: givesReason(text) },
  ];
}

/** Where a name can have got the value that it has at `at`, and where else it is tested. */
export function quoteWritesAndTests(file: AnalyzedFile, path: string, at: Span): Quotation[] {
  if (!isPath(path) || NAMES.self.is(path)) return [];
  const elsewhere = (span: Span): boolean => !encloses(at, span);
  return [
    ...quoteEach(file, 'set', writesReaching(file, path, at).filter(elsewhere)),
    ...quoteEach(file, 'tested', testsOf(file, path, at).filter(elsewhere)),
  ];
}

/** The handlers in this file that name the error's type. */
export function quoteHandlers(file: AnalyzedFile, { type }: Construct<'raise'>): Quotation[] {
  const { code } = file;
  const name = type && code.source(type);
  const catching = code
    .all('catch')
    .flatMap((handler) =>
      handler.type && name !== undefined && mentions(code, handler.type, name) ? handler.type : [],
    );
  const symbol = type && symbolOf(file, type);
  const callers = symbol?.kind === 'function' ? callersOf(file, symbol) : [];
  // Most handlers of a common error have nothing to do with this function.
  const related = catching.filter((handler) =>
    callers.some((call) => encloses(code.around(handler, 'try')?.body ?? handler, call)),
  );
  return quoteEach(file, 'caught', related, 1);
}

export function quoteCallers(file: AnalyzedFile, symbol: OutlineSymbol | undefined): Quotation[] {
  if (symbol?.kind !== 'function') return [];
  const own = extentOf(file.code, symbol);
  return quoteEach(
    file,
    'caller',
    callersOf(file, symbol).filter((call) => !encloses(own, call)),
    3,
  );
}

/** What the file says of the function that is called, if it defines it. */
export function quoteCallee(file: AnalyzedFile, call: Construct<'call'> | undefined): Quotation[] {
  const target = call && targetOf(file, call);
  return target ? quoteDefinition(file, target) : [];
}

/** The first paragraph of the symbol's documentation, or else its heading. */
export function quoteDefinition(file: AnalyzedFile, symbol: OutlineSymbol): Quotation[] {
  const { code } = file;
  const sentence = docOf(file, symbol)?.sentences[0];
  if (sentence)
    return [{ ...quoteSentence('docOf', sentence), givesReason: false, within: extentOf(code, symbol) }];
  const heading = headingOf(code, symbol);
  const from = definitionOf(file, symbol)?.name.from ?? heading.from;
  return [
    {
      label: 'definition',
      text: code.excerpt({ ...heading, from }),
      form: 'code',
      line: code.lineOf(from),
      within: symbol.span,
    },
  ];
}

/** The next use of what a check is about, then where else it is set and tested. */
export function quoteLaterUses(file: AnalyzedFile, subject: string, check: Span): Quotation[] {
  const { code } = file;
  const later =
    isPath(subject) && !NAMES.self.is(subject) ? usesOf(code, subject, restOfScope(code, check)) : [];
  return [...quoteEach(file, 'usedBelow', later, 1), ...quoteWritesAndTests(file, subject, check)];
}
