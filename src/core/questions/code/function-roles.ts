import type { OutlineSymbol } from '../../outline/outline';
import { NAMES } from '../topics/lexicon';
import type { AnalyzedFile } from './analyzed-file';
import { isPath } from './expressions';
import { headingOf } from './symbol-lookup';

export function isConstructor({ name, qualifiedName }: OutlineSymbol): boolean {
  return (
    NAMES.constructs.is(name) || name.startsWith('New') || `.${qualifiedName}`.endsWith(`.${name}.${name}`)
  );
}

/** Whether the function gives an object its first values. */
export function setsUp(symbol: OutlineSymbol): boolean {
  return isConstructor(symbol) || NAMES.setsUp.starts(symbol.name);
}

/** In a test, assertions and unchecked results are the point, and not a decision to ask about. */
export function isTest(file: AnalyzedFile, symbol: OutlineSymbol): boolean {
  const { code } = file;
  const heading = headingOf(code, symbol);
  const isNamedSo =
    symbol.kind === 'function' &&
    ((NAMES.test.starts(symbol.name) && !NAMES.test.is(symbol.name)) ||
      symbol.qualifiedName.startsWith('tests.'));
  return (
    isNamedSo ||
    code
      .within(heading, 'decorator')
      .some(({ name }) => name && isPath(code.source(name)) && NAMES.test.ends(code.source(name)))
  );
}

/** A name such as `__eq__`, which the language calls by itself. */
export function isSpecialMethod(name: string): boolean {
  return name.startsWith('__') && name.endsWith('__');
}
