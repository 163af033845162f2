import { Refusal } from '../refusal';
import type { LineRange } from '../text/line-range';

/** A place as someone typed it. `file` is not resolved, and may have either kind of slash. */
export type TypedPlace = { readonly file: string } & (
  | { readonly kind: 'file' }
  | { readonly kind: 'line'; readonly line: number }
  | { readonly kind: 'range'; readonly range: LineRange }
  | { readonly kind: 'symbol'; readonly name: string }
);

/** A line, perhaps with a column, which is dropped: `10`, `L10`, `10:5`, `L10C5`. */
const LINE = String.raw`L?(\d+)(?:[:C]\d+)?`;
const LINES = new RegExp(String.raw`^${LINE}(?: ?(?:[-‐–—−~〜]|\.\.) ?${LINE})?:?$`, 'i');
const SYMBOL = /^[\p{L}_$#][^\s:]*$/u;
const DRIVE = /^[a-z]:[\\/]/i;

/** Reads `a.py`, `a.py:10`, `a.py:10-20`, `a.py#L10-L20` and `a.py::Class.method`, also in full width. */
export function parsePlace(typed: string): TypedPlace {
  const text = typed.trim();
  const nameStart = Math.max(text.lastIndexOf('/'), text.lastIndexOf('\\'), DRIVE.test(text) ? 2 : -1) + 1;
  const cut = text.slice(nameStart).search(/[:：]|[#＃](?=L?\d[^.]*$|L?\d+\.\.L?\d+$)/i);
  if (text === '') throw new Refusal('A place cannot be empty.');
  if (cut < 0) return { kind: 'file', file: text };

  const file = text.slice(0, nameStart + cut).trimEnd();
  // Only what follows the file is brought to half width: a file's name is taken as it is.
  const rest = text.slice(nameStart + cut).normalize('NFKC');
  const place = cut === 0 ? undefined : (symbolIn(file, rest) ?? linesIn(file, rest, typed));
  if (place) return place;
  throw new Refusal('{0} is not a place. Write FILE, FILE:LINE, FILE:START-END or FILE::NAME.', typed);
}

function symbolIn(file: string, rest: string): TypedPlace | undefined {
  const name = rest.slice(2).replaceAll('::', '.').replace(/\(\)$/, '');
  return rest.startsWith('::') && SYMBOL.test(name) ? { kind: 'symbol', file, name } : undefined;
}

function linesIn(file: string, rest: string, typed: string): TypedPlace | undefined {
  const [, first, last] = LINES.exec(rest.slice(1).trim()) ?? [];
  if (first === undefined) return undefined;
  const [start, end] = [Number(first), Number(last ?? first)];
  if (start === 0) throw new Refusal('{0} names line 0, and lines count from 1.', typed);
  if (end < start) throw new Refusal('{0} ends before it starts.', typed);
  return last === undefined
    ? { kind: 'line', file, line: start }
    : { kind: 'range', file, range: { start, end } };
}
