import type { OutlineSymbol } from '../../outline/outline';
import { definitionOf } from '../code/call-graph';
import { displayName, scopeOf } from '../code/function-scopes';
import { extentOf, symbolOf, symbolsAround } from '../code/symbol-lookup';
import type { Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import { phrase, type Slot } from './catalogue';
import { isQuotable } from './render';

/** How a question names the code that holds the site, so that it stands alone on a card. */
export function subjectAt(file: AnalyzedFile, site: Span): Slot {
  // In `const f = wrap(() => {})`, the call is on the lines of `f` and yet is not its doing.
  const fn = file.code.around(site, 'function');
  const wrapsIt = fn && fn.name.to <= site.from && site.from < fn.body.from && fn.body.to <= site.to;
  const symbol = wrapsIt ? symbolOf(file, scopeOf(file.code, fn) ?? fn) : symbolOf(file, site);
  const holder = symbol ? subjectFor(file, symbol) : fileName(file);
  const scope = scopeOf(file.code, site);
  // A function that is already named as an inner one is not so named twice.
  const isNamedAsInner =
    typeof holder !== 'string' && 'phrase' in holder && holder.phrase === 'innerFunction';
  return scope && !('name' in scope) && !isNamedAsInner
    ? phrase(symbol?.kind === 'function' ? 'innerFunction' : 'anonymousFunction', { holder })
    : holder;
}

/** A name that is too long for a sentence gives way to the file's. */
export function subjectFor(file: AnalyzedFile, symbol: OutlineSymbol): Slot {
  const name = nameOf(file, symbol);
  return isQuotable(name) ? name : fileName(file);
}

function nameOf(file: AnalyzedFile, symbol: OutlineSymbol): Slot {
  if (symbol.kind === 'type') return symbol.qualifiedName;
  const outer = symbolsAround(file, extentOf(file.code, symbol)).findLast(({ kind }) => kind === 'function');
  if (outer && outer !== symbol && outer.name === symbol.name) {
    return phrase('innerFunction', { holder: displayName(file, outer) });
  }
  if (outer && outer !== symbol) {
    return phrase('nestedFunction', { name: symbol.name, holder: displayName(file, outer) });
  }
  // A method that is declared outside its type may share its name, and makes nothing.
  const isNamedAfterType =
    symbol.qualifiedName.split('.').at(-2) === symbol.name && !definitionOf(file, symbol)?.owner;
  return isNamedAfterType ? phrase('constructorOf', { type: symbol.name }) : displayName(file, symbol);
}

export function fileName({ path }: AnalyzedFile): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
