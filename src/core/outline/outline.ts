import { contains, hasLine, type LineRange } from '../text/range';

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
}

/** The innermost function that holds the line. */
export function functionAt(outline: Outline, line: number): OutlineSymbol | undefined {
  return outline.findLast((symbol) => symbol.kind === 'function' && hasLine(symbol.range, line));
}

/** The innermost function or type that holds the whole range. */
export function symbolAround(outline: Outline, range: LineRange): OutlineSymbol | undefined {
  return outline.findLast((symbol) => contains(symbol.range, range));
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
    if (!last || !contains(last.range, symbol.range)) top.push(symbol);
  }
  return top;
}
