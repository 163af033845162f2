import type { LineRange } from '../../text/range';
import type { Construct, Role, Span, SyntaxFacts } from '../facts';
import { encloses, firstIndex, lineAt, lineStartsOf, sameSpan } from './spans';

/** A file's text with its constructs, searchable by position. */
export class Code {
  readonly text: string;
  private readonly lineStarts: readonly number[];
  private readonly parents = new Map<Role, Int32Array>();

  constructor(
    readonly lines: readonly string[],
    private readonly facts: SyntaxFacts,
  ) {
    this.text = lines.join('\n');
    this.lineStarts = lineStartsOf(this.text);
  }

  all<R extends Role>(role: R): readonly Construct<R>[] {
    return this.facts.constructs[role] ?? [];
  }

  within<R extends Role>(span: Span, role: R): Construct<R>[] {
    const all = this.all(role);
    const first = firstIndex(all, ({ from }) => from >= span.from);
    const end = firstIndex(all, ({ from }) => from >= span.to);
    return all.slice(first, end).filter(({ to }) => to <= span.to);
  }

  /** Those that share any text with the span, outermost first. */
  touching<R extends Role>(span: Span, role: R): Construct<R>[] {
    const all = this.all(role);
    const first = firstIndex(all, ({ from }) => from >= span.from);
    const end = firstIndex(all, ({ from }) => from >= span.to);
    const open = this.allAround({ from: span.from - 1, to: span.from + 1 }, role);
    return [...open.reverse(), ...all.slice(first, end)];
  }

  /** The innermost that holds the span, or is it. */
  around<R extends Role>(span: Span, role: R): Construct<R> | undefined {
    return this.allAround(span, role)[0];
  }

  /** Innermost first. */
  allAround<R extends Role>(span: Span, role: R): Construct<R>[] {
    const all = this.all(role);
    const parents = this.parentsOf(role);
    const found: Construct<R>[] = [];
    let index = firstIndex(all, ({ from }) => from > span.from) - 1;
    for (let construct = all[index]; construct; construct = all[(index = parents[index] ?? -1)]) {
      if (encloses(construct, span)) found.push(construct);
    }
    return found;
  }

  exactly<R extends Role>(span: Span, role: R): Construct<R> | undefined {
    const construct = this.around(span, role);
    return construct && sameSpan(construct, span) ? construct : undefined;
  }

  /** The outermost that starts where the span does, inside it: a statement without its semicolon, say. */
  opening<R extends Role>(span: Span, role: R): Construct<R> | undefined {
    const all = this.all(role);
    const construct =
      all[firstIndex(all, ({ from, to }) => from > span.from || (from === span.from && to <= span.to))];
    return construct?.from === span.from ? construct : undefined;
  }

  source(span: Span): string {
    return this.text.slice(span.from, span.to);
  }

  /** The span's code on one line, without comments, as a person would write it there. */
  inline(span: Span): string {
    const source = this.source(span);
    if (!source.includes('\n')) return source;
    let text = '';
    let from = span.from;
    for (const comment of this.within(span, 'comment')) {
      text += this.text.slice(from, comment.from);
      from = comment.to;
    }
    return (text + this.text.slice(from, span.to))
      .replace(/([([])\s*\n\s*/g, '$1')
      .replace(/,?\s*\n\s*(?=[)\]]|\??\.\w)/g, '')
      .replace(/\s*\\?\n\s*/g, ' ')
      .trim();
  }

  lineOf(offset: number): number {
    return lineAt(this.lineStarts, offset);
  }

  columnOf(offset: number): number {
    return offset - (this.lineStarts[this.lineOf(offset) - 1] ?? 0);
  }

  rangeOf(span: Span): LineRange {
    return { start: this.lineOf(span.from), end: this.lineOf(Math.max(span.from, span.to - 1)) };
  }

  spanOf({ start, end }: LineRange): Span {
    return {
      from: this.lineStarts[Math.max(start, 1) - 1] ?? this.text.length,
      to: this.lineStarts[end] ?? this.text.length,
    };
  }

  /** For each construct of the role, the index of the nearest one that holds it, or -1. */
  private parentsOf(role: Role): Int32Array {
    let parents = this.parents.get(role);
    if (parents) return parents;
    const all: readonly Span[] = this.all(role);
    parents = new Int32Array(all.length);
    for (const [index, construct] of all.entries()) {
      let parent = index - 1;
      while ((all[parent]?.to ?? Infinity) < construct.to) parent = parents[parent] ?? -1;
      parents[index] = parent;
    }
    this.parents.set(role, parents);
    return parents;
  }
}
