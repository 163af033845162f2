import { contains, hasLine, type LineRange } from '../text/line-range';
import { linesIn } from '../text/lines';

const DOCSTRING = /^\s*[ru]?("""|''')[^]*?\1\s*\n/i;

/** A file's named functions and types, flat, in source order: a parent comes before what it holds. */
export type Outline = readonly OutlineSymbol[];

export interface OutlineSymbol {
  /** `type` is anything that holds functions or members: a class, an interface, an enum, an impl block. */
  readonly kind: 'function' | 'type';
  readonly name: string;
  /** With the names of what holds it: `Agent.reply`. Overloads share one. */
  readonly qualifiedName: string;
  /** The whole definition, decorators included. */
  readonly range: LineRange;
  /** The last line of the signature. What follows it is the body. */
  readonly signatureEnd: number;
  /** Its offsets in the text, which tell apart symbols that share a line. An editor's outline has none. */
  readonly span?: { readonly from: number; readonly to: number };
  /** It only declares a function: its body is a placeholder. */
  readonly isStub?: true;
  /** The lines of the stubs and overload signatures that this function implements. */
  readonly stubs?: readonly LineRange[];
}

/** The innermost function that holds the line. */
export function functionAt<T extends OutlineSymbol>(outline: readonly T[], line: number): T | undefined {
  return outline.findLast((symbol) => symbol.kind === 'function' && hasLine(symbol.range, line));
}

/** Where a function's body starts, past a docstring that code follows. */
export function firstLineOfCode(lines: readonly string[], { signatureEnd, range }: OutlineSymbol): number {
  const body = linesIn(lines, { start: signatureEnd + 1, end: range.end }).join('\n');
  return signatureEnd + (DOCSTRING.exec(body)?.[0] ?? '').split('\n').length;
}

/** The innermost function or type that holds the whole range. A line that two share belongs to neither. */
export function symbolAround(outline: Outline, range: LineRange): OutlineSymbol | undefined {
  const around = outline.filter((symbol) => contains(symbol.range, range));
  const last = around.at(-1);
  const beside = last && around.find((symbol) => !holds(symbol, last));
  return beside ? around[around.indexOf(beside) - 1] : last;
}

/** The function whose stubs or overload signatures the range holds, if it holds no other definition. */
export function implementationFor(outline: Outline, range: LineRange): OutlineSymbol | undefined {
  const found = outline.find(({ stubs }) => stubs?.some((stub) => hasLine(stub, range.start)));
  const isOther = (symbol: OutlineSymbol): boolean =>
    hasLine(range, symbol.range.start) && !found?.stubs?.some((stub) => contains(stub, symbol.range));
  return found && !outline.some(isOther) ? found : undefined;
}

/** Of functions that share a name, those that are meant by it: a stub only if there is nothing else. */
export function withoutStubs(namesakes: Outline): Outline {
  const implemented = namesakes.filter(({ isStub }) => !isStub);
  return implemented.length > 0 ? implemented : namesakes;
}

/** Whether `inner` is defined inside `outer`, or is it. */
export function holds(outer: OutlineSymbol, inner: OutlineSymbol): boolean {
  return outer.span && inner.span
    ? outer.span.from <= inner.span.from && inner.span.to <= outer.span.to
    : contains(outer.range, inner.range);
}

/** The functions that no other function holds: the units in which a file is read. */
export function topFunctions(outline: Outline): OutlineSymbol[] {
  return outermost(outline.filter((symbol) => symbol.kind === 'function'));
}

/** The symbols that none of the others holds. */
export function outermost(outline: Outline): OutlineSymbol[] {
  const top: OutlineSymbol[] = [];
  for (const symbol of outline) {
    const last = top.at(-1);
    if (!last || !holds(last, symbol)) top.push(symbol);
  }
  return top;
}

/** The `open` of `File.open`. */
export function ownName(qualifiedName: string | undefined): string | undefined {
  return qualifiedName?.split('.').at(-1);
}
