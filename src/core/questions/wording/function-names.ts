import type { OutlineSymbol } from '../../outline/outline';
import type { AnalyzedFile } from '../code/analyzed-file';
import { definitionOf, functionsByName } from '../code/call-graph';
import { isSpecialMethod } from '../code/function-roles';
import { scopeOf } from '../code/function-scopes';
import { extentOf, symbolOf, symbolsAround } from '../code/symbol-lookup';
import type { Span } from '../code/syntax-facts';
import { isQuotable, phrase, type Slot } from './phrase';

/** How a question names the code that holds the site, so that it stands alone on a card. */
export function functionNameAt(file: AnalyzedFile, site: Span): Slot {
  // In `const f = wrap(() => {})`, the call is on the lines of `f` and yet is not its doing.
  const fn = file.code.around(site, 'function');
  const wrapsIt = fn && fn.name.to <= site.from && site.from < fn.body.from && fn.body.to <= site.to;
  const symbol = wrapsIt ? symbolOf(file, scopeOf(file.code, fn) ?? fn) : symbolOf(file, site);
  const holder = symbol ? functionName(file, symbol) : fileName(file);
  const scope = scopeOf(file.code, site);
  // A function that is already named as an inner one is not so named twice.
  if (!scope || 'name' in scope || (symbol && outerFunction(file, symbol)?.name === symbol.name))
    return holder;
  return symbol?.kind === 'function'
    ? innerFunctionOf(holder)
    : phrase('an anonymous function in {holder}', '{holder} 中的匿名函数', { holder });
}

/** A name that is too long for a sentence gives way to the file's. */
export function functionName(file: AnalyzedFile, symbol: OutlineSymbol): Slot {
  const name = nameOf(file, symbol);
  return isQuotable(name) ? name : fileName(file);
}

function nameOf(file: AnalyzedFile, symbol: OutlineSymbol): Slot {
  if (symbol.kind === 'type') return symbol.qualifiedName;
  const outer = outerFunction(file, symbol);
  if (outer) {
    const [name, holder] = [symbol.name, displayName(file, outer)];
    return outer.name === name
      ? innerFunctionOf(holder)
      : phrase('{name} inside {holder}', '{holder} 内的 {name}', { name, holder });
  }
  // A method that is declared outside its type may share its name, and makes nothing.
  const isNamedAfterType =
    symbol.qualifiedName.split('.').at(-2) === symbol.name && !definitionOf(file, symbol)?.owner;
  return isNamedAfterType
    ? phrase('the constructor of {type}', '{type} 的构造函数', { type: symbol.name })
    : displayName(file, symbol);
}

/** The outermost function, if that is another. */
function outerFunction(file: AnalyzedFile, symbol: OutlineSymbol): OutlineSymbol | undefined {
  const outer = symbolsAround(file, extentOf(file.code, symbol)).findLast(({ kind }) => kind === 'function');
  return outer === symbol ? undefined : outer;
}

function innerFunctionOf(holder: Slot): Slot {
  return phrase('an inner function of {holder}', '{holder} 的内部函数', { holder });
}

export function fileName({ path }: AnalyzedFile): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The shortest name that tells a reader which function is meant, with no code in sight. */
export function displayName(file: AnalyzedFile, { name, qualifiedName }: OutlineSymbol): string {
  const namesakes = (functionsByName(file).get(name) ?? []).filter(
    (other) => other.qualifiedName !== qualifiedName,
  );
  const path = qualifiedName.split('.');
  const saysLittle = /^[A-Za-z][a-z0-9]*$/.test(name) || isSpecialMethod(name);
  for (let count = saysLittle ? 2 : 1; count < path.length; count++) {
    const suffix = path.slice(-count).join('.');
    if (!namesakes.some((other) => `.${other.qualifiedName}`.endsWith(`.${suffix}`))) return suffix;
  }
  return qualifiedName;
}
