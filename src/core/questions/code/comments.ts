import type { OutlineSymbol } from '../../outline/outline';
import { perFile, type AnalyzedFile } from './analyzed-file';
import { statementAt } from './control-flow';
import type { ParsedCode } from './parsed-code';
import { sentencesOf, type Sentence } from './sentences';
import { firstIndex } from './spans';
import { extentOf, firstOnLines, symbolOf } from './symbol-lookup';
import type { Span } from './syntax-facts';

/** A docstring, a block comment, or a run of line comments. */
export class Comment implements Span {
  private split?: readonly Sentence[];

  constructor(
    private readonly code: ParsedCode,
    readonly from: number,
    readonly to: number,
    readonly form: 'docstring' | 'comment' | 'trailing comment',
  ) {}

  /** With its markers. */
  get text(): string {
    return this.code.source(this);
  }

  get sentences(): readonly Sentence[] {
    return (this.split ??= sentencesOf(this.text, this.code.lineOf(this.from)));
  }
}

export function commentsIn(file: AnalyzedFile, span: Span): Comment[] {
  const all = commentsOf(file);
  return all.slice(
    firstIndex(all, ({ to }) => to > span.from),
    firstIndex(all, ({ from }) => from >= span.to),
  );
}

/** The comments on a statement: right above it, on its lines, and at the start of `body`. */
export function commentsOn(file: AnalyzedFile, head: Span, body?: Span): Comment[] {
  const { code } = file;
  const firstStatement = body && (code.exactly(body, 'block')?.statements[0]?.from ?? body.to);
  const lines = ownLines(file, head, Math.max(head.to, (firstStatement ?? 0) + 1));
  const above = commentAbove(file, lines.from);
  const inside = commentsIn(file, lines);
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
export function docOf(file: AnalyzedFile, symbol: OutlineSymbol): Comment | undefined {
  const { code } = file;
  const [first] = commentsIn(
    file,
    code.spanOf({ start: symbol.signatureEnd + 1, end: symbol.signatureEnd + 1 }),
  );
  const isOwn = first?.form === 'docstring' && symbol.signatureEnd < symbol.range.end;
  const isFirst = firstOnLines(file).get(symbol.range.start) === symbol;
  return isOwn ? first : isFirst ? commentAbove(file, code.spanOf(symbol.range).from) : undefined;
}

/** The function or type that the comment is the docstring of, or stands right above. */
export function documentedBy(file: AnalyzedFile, comment: Comment): OutlineSymbol | undefined {
  if (comment.form === 'docstring') return symbolOf(file, comment);
  return comment.form === 'comment' ? firstOnLines(file).get(file.code.rangeOf(comment).end + 1) : undefined;
}

/** The statement that a comment stands above or beside. */
export function statementUnder({ code }: AnalyzedFile, comment: Comment): Span | undefined {
  if (comment.form === 'docstring') return undefined;
  const line = comment.form === 'comment' ? code.rangeOf(comment).end + 1 : code.lineOf(comment.from);
  const from = code.spanOf({ start: line, end: line }).from + (code.lines[line - 1]?.search(/\S|$/) ?? 0);
  const statement = statementAt(code, { from, to: from + 1 })?.statement;
  // A comment in the middle of a line may stand in a later statement than the first.
  const isPast =
    statement && comment.from >= statement.to && comment.to < code.spanOf({ start: line, end: line }).to - 1;
  return statement?.from === from && !isPast ? statement : undefined;
}

/** A comment above a line is about what starts the line. */
function commentAbove(file: AnalyzedFile, offset: number): Comment | undefined {
  const line = file.code.lineOf(offset);
  if (line <= 1 || file.code.columnOf(offset) > 0) return undefined;
  const above = commentsIn(file, file.code.spanOf({ start: line - 1, end: line - 1 })).at(-1);
  return above?.form === 'comment' ? above : undefined;
}

const commentsOf = perFile(({ code }) => {
  const comments = code.all('docstring').map(({ from, to }) => new Comment(code, from, to, 'docstring'));
  let run: Comment | undefined;
  for (const { from, to } of code.all('comment')) {
    const end = code.text[to - 1] === '\n' ? to - 1 : to;
    const trails = /\S/.test(code.text.slice(from - code.columnOf(from), from));
    if (run && !trails && /^[ \t]*\n[ \t]*$/.test(code.text.slice(run.to, from))) {
      comments.pop();
      run = new Comment(code, run.from, end, run.form);
    } else run = new Comment(code, from, end, trails ? 'trailing comment' : 'comment');
    comments.push(run);
    // Lines under a trailing comment continue it only when they line up with it.
    const next = code.text.slice(end + 1, end + 2 + code.columnOf(from));
    if (trails && !/^\s*[#/]$/.test(next)) run = undefined;
  }
  return comments.sort((a, b) => a.from - b.from);
});
