import type { OutlineSymbol } from '../../outline/outline';
import type { Span } from './syntax-facts';
import { perFile, type AnalyzedFile } from './analyzed-file';
import type { Code } from './parsed-code';
import { placeOf } from './control-flow';
import { sentencesOf, type Sentence } from './sentences';
import { firstIndex } from './spans';
import { extentOf, firstOnLines, symbolOf } from './symbol-lookup';

/** A docstring, a block comment, or a run of line comments. */
export class Passage implements Span {
  private split?: readonly Sentence[];
  private unmarked?: string;

  constructor(
    private readonly code: Code,
    readonly from: number,
    readonly to: number,
    readonly form: 'docstring' | 'comment' | 'trailing comment',
  ) {}

  /** Roughly its prose: enough to tell that a pattern is absent without splitting it into sentences. */
  get gist(): string {
    return (this.unmarked ??= this.code.source(this).replace(/^[ \t#/*]+/gm, ''));
  }

  get sentences(): readonly Sentence[] {
    return (this.split ??= sentencesOf(this.code.source(this), this.code.lineOf(this.from)));
  }
}

export function passagesIn(file: AnalyzedFile, span: Span): Passage[] {
  const all = passagesOf(file);
  return all.slice(
    firstIndex(all, ({ to }) => to > span.from),
    firstIndex(all, ({ from }) => from >= span.to),
  );
}

/** The comments on a statement: right above it, on its lines, and at the start of `body`. */
export function commentsOn(file: AnalyzedFile, head: Span, body?: Span): Passage[] {
  const { code } = file;
  const firstStatement = body && (code.exactly(body, 'block')?.statements[0]?.from ?? body.to);
  const lines = ownLines(file, head, Math.max(head.to, (firstStatement ?? 0) + 1));
  const above = passageAbove(file, lines.from);
  const inside = passagesIn(file, lines);
  return [...(above ? [above] : []), ...inside].filter(({ form }) => form !== 'docstring');
}

/** The lines from the span to `to`, without what a neighbour of the span's function has on them. */
export function ownLines(file: AnalyzedFile, span: Span, to = span.to): Span {
  const lines = file.code.linesAround({ from: span.from, to });
  const symbol = symbolOf(file, span);
  const bounds = symbol ? extentOf(file.code, symbol) : lines;
  return { from: Math.max(lines.from, bounds.from), to: Math.min(lines.to, bounds.to) };
}

/** The function's or type's docstring, or else the comment right above it. */
export function docOf(file: AnalyzedFile, symbol: OutlineSymbol): Passage | undefined {
  const { code } = file;
  const [first] = passagesIn(
    file,
    code.spanOf({ start: symbol.signatureEnd + 1, end: symbol.signatureEnd + 1 }),
  );
  const isOwn = first?.form === 'docstring' && symbol.signatureEnd < symbol.range.end;
  const isFirst = firstOnLines(file).get(symbol.range.start) === symbol;
  return isOwn ? first : isFirst ? passageAbove(file, code.spanOf(symbol.range).from) : undefined;
}

/** The function or type that the passage is the docstring of, or stands right above. */
export function documentedBy(file: AnalyzedFile, passage: Passage): OutlineSymbol | undefined {
  if (passage.form === 'docstring') return symbolOf(file, passage);
  return passage.form === 'comment' ? firstOnLines(file).get(file.code.rangeOf(passage).end + 1) : undefined;
}

/** The statement that a comment stands above or beside. */
export function statementUnder({ code }: AnalyzedFile, passage: Passage): Span | undefined {
  if (passage.form === 'docstring') return undefined;
  const line = passage.form === 'comment' ? code.rangeOf(passage).end + 1 : code.lineOf(passage.from);
  const from = code.spanOf({ start: line, end: line }).from + (code.lines[line - 1]?.search(/\S|$/) ?? 0);
  const statement = placeOf(code, { from, to: from + 1 })?.statement;
  // A comment in the middle of a line may stand in a later statement than the first.
  const isPast =
    statement && passage.from >= statement.to && passage.to < code.spanOf({ start: line, end: line }).to - 1;
  return statement?.from === from && !isPast ? statement : undefined;
}

/** A comment above a line is about what starts the line. */
function passageAbove(file: AnalyzedFile, offset: number): Passage | undefined {
  const line = file.code.lineOf(offset);
  if (line <= 1 || file.code.columnOf(offset) > 0) return undefined;
  const above = passagesIn(file, file.code.spanOf({ start: line - 1, end: line - 1 })).at(-1);
  return above?.form === 'comment' ? above : undefined;
}

const passagesOf = perFile(({ code }) => {
  const passages = code.all('docstring').map(({ from, to }) => new Passage(code, from, to, 'docstring'));
  let run: Passage | undefined;
  for (const { from, to } of code.all('comment')) {
    const end = code.text[to - 1] === '\n' ? to - 1 : to;
    const trails = /\S/.test(code.text.slice(from - code.columnOf(from), from));
    if (run && !trails && /^[ \t]*\n[ \t]*$/.test(code.text.slice(run.to, from))) {
      passages.pop();
      run = new Passage(code, run.from, end, run.form);
    } else run = new Passage(code, from, end, trails ? 'trailing comment' : 'comment');
    passages.push(run);
    // Lines under a trailing comment continue it only when they line up with it.
    const next = code.text.slice(end + 1, end + 2 + code.columnOf(from));
    if (trails && !/^\s*[#/]$/.test(next)) run = undefined;
  }
  return passages.sort((a, b) => a.from - b.from);
});
