import { briefly, literalKind } from '../code/expressions';
import { isWritten } from '../code/variables';
import { scopeOf } from '../code/function-scopes';
import { nameClues } from '../evidence/quotations';
import type { Construct, Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';
import { LIGHT_WEIGHT } from './routine';

/** Code that has the prefix or suffix in plain sight has explained how long it is. */
const SHOWS_AFFIX = /starts_?with|ends_?with|Has(Prefix|Suffix)|\[-?\d*:-?\d*\] *([!=]=|(not )?in )/i;

/** A shorter start of something is a field of it. */
const SHORTEST_TRUNCATION = 8;

const BOUND =
  /^-?[\d._]+$|\b[A-Z][A-Z\d_]{2,}$|^[A-Z]\w+$|[lL]imit|[cC]apacity|[tT]imeout|[rR]emaining|\b_?(max|min)[_A-Z]/;

/** Edges: a value that is kept within a bound, and positions that are taken for granted. */
export const bounds: Rule = (file, span) => [
  ...file.code.within(span, 'call').flatMap((call) => clampAt(file, call) ?? cutAt(file, call) ?? []),
  ...file.code.within(span, 'index').flatMap((index) => indexAt(file, index) ?? []),
];

function clampAt(file: AnalyzedFile, call: Construct<'call'>): Finding | undefined {
  const { code } = file;
  if (!/^(min|max|Min|Max)$/.test(code.source(call.name))) return undefined;
  const isMethod =
    call.receiver && call.arguments.length === 1 && !/^[A-Z]|^(np|math)$/.test(code.source(call.receiver));
  const sides = (isMethod ? [call.receiver, ...call.arguments] : call.arguments).map((side) =>
    code.inline(side),
  );
  const text = briefly(code, call);
  if (text === undefined || sides.length !== 2 || sides.some((side) => /^\w+=|^for /.test(side)))
    return undefined;
  const target = code.around(call, 'assign')?.target;
  const isRecord =
    target && sides.includes(code.inline(target)) && !sides.some((side) => /^(-?[\d.]+|[A-Z_]+)$/.test(side));
  // Of two quantities of equal standing, neither is a bound.
  const hasBound = sides.some((side) => BOUND.test(side));
  const isCapacity = code
    .allAround(call, 'call')
    .some((outer) => outer.tag === 'new' || /^(make|with_capacity)$/.test(code.source(outer.name)));
  if (isRecord || !hasBound || isCapacity) return undefined;
  // That an amount cannot be negative goes without saying, unless a subtraction could make it so.
  const isFloor = sides.some((side) => /^0(\.0)?$/.test(side)) && !text.includes('-');
  return findingAt(file, 'threshold.clamp', call, text, isFloor ? LIGHT_WEIGHT : 44);
}

/** `text.slice(8)` */
function cutAt(file: AnalyzedFile, call: Construct<'call'>): Finding | undefined {
  const { code } = file;
  if (!/^(slice|substring)$/.test(code.source(call.name))) return undefined;
  const isFixed = call.arguments.every((end) => literalKind(code, end) === 'number');
  return isFixed ? offsetAt(file, call, call.arguments.map((end) => code.source(end)).join()) : undefined;
}

function indexAt(file: AnalyzedFile, index: Construct<'index'>): Finding | undefined {
  const { code } = file;
  const key = code.source(index.key);
  if (/^-?\d*(:|\.\.)-?\d*$/.test(key)) return offsetAt(file, index, key);
  const position = /^(\w+) ?[-+] ?[12]$/.exec(key)?.[1];
  const text = position === undefined ? undefined : briefly(code, index);
  if (text === undefined || /size|len|count|depth|^n$/i.test(position ?? '') || isWritten(code, index)) {
    return undefined;
  }
  // A test of the position, close above, shows what keeps it in range.
  const above = code.spanOf({ start: code.lineOf(index.from) - 3, end: code.lineOf(index.from) });
  const isChecked = new RegExp(`\\b${position ?? ''}( ?[-+] ?\\d)? ?([<>]|[!=]=)`).test(code.source(above));
  return isChecked ? undefined : findingAt(file, 'threshold.neighbour', index, text, 35);
}

function offsetAt(file: AnalyzedFile, slice: Span, ends: string): Finding | undefined {
  const { code } = file;
  const scope = scopeOf(code, slice);
  const text = briefly(code, slice);
  const isCompared = code.around(slice, 'compare') !== undefined;
  if (!scope || text === undefined || isCompared || !/[2-9]|\d\d/.test(ends)) return undefined;
  if (SHOWS_AFFIX.test(code.source(scope)) || /\barg[sv]\b|version/.test(text)) return undefined;
  const kept = /^0?(?::|\.\.|,)(\d+)$/.exec(ends)?.[1];
  if (kept === undefined) return findingAt(file, 'threshold.offset', slice, text, 35);
  return Number(kept) >= SHORTEST_TRUNCATION
    ? findingAt(file, 'threshold.truncation', slice, text, 35)
    : undefined;
}

function findingAt(
  file: AnalyzedFile,
  topic: Finding['topic'],
  site: Span,
  text: string,
  weight: number,
): Finding {
  const [root = ''] = /[\w.]+(?=\[|\.(slice|substring))/.exec(text) ?? [];
  return {
    topic,
    site,
    slots: { code: text },
    weight,
    identity: [text],
    clues: () => nameClues(file, root, site),
  };
}
