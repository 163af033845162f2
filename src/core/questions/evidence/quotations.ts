import type { OutlineSymbol } from '../../outline/outline';
import { lengthOf } from '../../text/range';
import { callersOf, definitionOf, targetOf } from '../code/call-graph';
import { isPath } from '../code/expressions';
import { restOfScope } from '../code/control-flow';
import { mentions, testsOf, usesOf, writesOf } from '../code/variables';
import { docOf, type Passage } from '../code/comments';
import { givesReason, type Sentence } from '../code/sentences';
import { encloses } from '../code/spans';
import { extentOf, headingOf, symbolOf } from '../code/symbol-lookup';
import type { Construct, Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Label } from '../wording/catalogue';

/** A fact before its label has words. */
export interface Clue {
  readonly label: Label;
  readonly text: string;
  readonly form: 'prose' | 'code';
  readonly line: number;
  readonly givesReason?: boolean;
  /** The function that holds the line, where the label names it. */
  readonly within?: Span;
}

/** A statement is quoted whole up to this many lines. Of a longer one, only the line in question is. */
const QUOTED_LINES = 4;
/** Longer than this, a quotation is a data table or minified code. */
export const LONGEST_FACT = 600;

export function codeClue({ code, lines }: AnalyzedFile, label: Label, span: Span): Clue {
  const quoted =
    code.allAround(span, 'call').findLast((outer) => lengthOf(code.rangeOf(outer)) <= QUOTED_LINES) ?? span;
  const { start, end } = code.rangeOf(quoted);
  const { from, to } = code.spanOf({ start, end });
  const first = lines[start - 1] ?? '';
  if (start === end || end - start >= QUOTED_LINES || to - from > LONGEST_FACT) {
    return { label, text: code.excerpt(quoted), form: 'code', line: start, within: span };
  }
  const indent = new RegExp(`^[ \\t]{0,${first.length - first.trimStart().length}}`);
  const text = lines
    .slice(start - 1, end)
    .map((line) => line.replace(indent, '').trimEnd())
    .join('\n');
  return { label, text, form: 'code', line: start, within: span };
}

export function codeClues(file: AnalyzedFile, label: Label, spans: readonly Span[], most = 2): Clue[] {
  return spans.slice(0, most).map((span) => codeClue(file, label, span));
}

export function sentenceClue(label: Label, { text, line, givesReason }: Sentence): Clue {
  return { label, text, form: 'prose', line, givesReason };
}

/** The passage's sentence that gives a reason, or else its first. */
export function passageClue(label: Label, passage: Passage | undefined): Clue[] {
  const sentence = passage?.sentences.find(({ givesReason }) => givesReason) ?? passage?.sentences[0];
  return sentence ? [sentenceClue(label, sentence)] : [];
}

/** The first string in the span that reads as words, such as an error's or a log's message. */
export function messageClue({ code }: AnalyzedFile, span: Span): Clue[] {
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

/** Where else a name that is used at `at` is set and tested. */
export function nameClues(file: AnalyzedFile, path: string, at: Span): Clue[] {
  if (!isPath(path) || /^(self|this|cls)$/.test(path)) return [];
  const elsewhere = (span: Span): boolean => !encloses(at, span);
  return [
    ...codeClues(file, 'set', writesOf(file, path, at).filter(elsewhere)),
    ...codeClues(file, 'tested', testsOf(file, path, at).filter(elsewhere)),
  ];
}

/** The handlers in this file that name the error's type. */
export function catcherClues(file: AnalyzedFile, { type }: Construct<'raise'>): Clue[] {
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
  return codeClues(file, 'caught', related, 1);
}

export function callerClues(file: AnalyzedFile, symbol: OutlineSymbol | undefined): Clue[] {
  if (symbol?.kind !== 'function') return [];
  const own = extentOf(file.code, symbol);
  return codeClues(
    file,
    'caller',
    callersOf(file, symbol).filter((call) => !encloses(own, call)),
    3,
  );
}

/** What the file says of the function that is called, if it defines it. */
export function calleeClue(file: AnalyzedFile, call: Construct<'call'> | undefined): Clue[] {
  const target = call && targetOf(file, call);
  return target ? definitionClue(file, target) : [];
}

/** The first sentence of the symbol's documentation, or else its heading. */
export function definitionClue(file: AnalyzedFile, symbol: OutlineSymbol): Clue[] {
  const { code } = file;
  const sentence = docOf(file, symbol)?.sentences[0];
  if (sentence)
    return [{ ...sentenceClue('docOf', sentence), givesReason: false, within: extentOf(code, symbol) }];
  const heading = headingOf(code, symbol);
  const from = definitionOf(file, symbol)?.name.from ?? heading.from;
  return [
    { label: 'definition', text: code.excerpt({ ...heading, from }), form: 'code', line: code.lineOf(from) },
  ];
}

/** The next use of what a check is about, then where else it is set and tested. */
export function subjectClues(file: AnalyzedFile, subject: string, check: Span): Clue[] {
  const { code } = file;
  const later =
    isPath(subject) && !/^(self|this)$/.test(subject) ? usesOf(code, subject, restOfScope(code, check)) : [];
  return [...codeClues(file, 'usedBelow', later, 1), ...nameClues(file, subject, check)];
}
