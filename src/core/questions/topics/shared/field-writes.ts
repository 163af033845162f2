import type { OutlineSymbol } from '../../../outline/outline';
import type { AnalyzedFile } from '../../code/analyzed-file';
import { absentIn, comparesWithNothing } from '../../code/conditions';
import { bodyOf, statementAt } from '../../code/control-flow';
import { lastName } from '../../code/expressions';
import { isConstructor, isSpecialMethod } from '../../code/function-roles';
import { aroundInScope, scopeOf } from '../../code/function-scopes';
import type { ParsedCode } from '../../code/parsed-code';
import { holderName, symbolOf } from '../../code/symbol-lookup';
import type { Construct, Span } from '../../code/syntax-facts';
import { distantReadsOf, fieldWriteIn, isField } from '../../code/variables';
import { wordsOf } from '../../code/words';
import { NAMES } from '../lexicon';
import { each, type Find, type Finding } from '../topic';

export interface FieldWrite {
  readonly write: Construct<'assign'>;
  readonly field: string;
  /** The method that makes the write. */
  readonly symbol: OutlineSymbol;
}

/** With this many writes close by, a write is part of filling an object in, and no decision of its own. */
const RUN_OF_WRITES = 3;

/** Looks at each write to a field, outside constructors. */
export function eachFieldWrite(find: (file: AnalyzedFile, write: FieldWrite) => Finding | undefined): Find {
  return each('assign', (file, write) => {
    const field = file.code.source(write.target);
    const symbol =
      isField(file, field, write) && scopeOf(file.code, write) ? symbolOf(file, write) : undefined;
    return symbol && !isConstructor(symbol) ? find(file, { write, field, symbol }) : undefined;
  });
}

/** Where other functions depend on what is written. */
export function readersOf(file: AnalyzedFile, write: Construct<'assign'>): Span[] {
  const own = holderName(file, write);
  return distantReadsOf(file, file.code.source(write.target), write).filter((use) => {
    const reader = symbolOf(file, use);
    if (!reader || reader.qualifiedName === own) return false;
    return !isSpecialMethod(reader.name) && !NAMES.describes.is(reader.name) && !isConstructor(reader);
  });
}

/** Whether the write is a setter's job, fills in a default, or is one of a run. */
export function isUnremarkable(file: AnalyzedFile, { write, field, symbol }: FieldWrite): boolean {
  const { code } = file;
  const condition = aroundInScope(code, write, 'if')?.condition;
  const absent = condition && comparesWithNothing(code, condition) ? absentIn(code, condition) : undefined;
  const { before = [], after = [] } = statementAt(code, write) ?? {};
  const near = [...before.slice(-RUN_OF_WRITES), ...after.slice(0, RUN_OF_WRITES)];
  return (
    NAMES.setter.starts(symbol.name) ||
    wordsOf(symbol.name).join() === wordsOf(lastName(field)).join() ||
    (absent !== undefined && code.source(absent) === field) ||
    near.filter((other) => fieldWriteIn(file, other)).length >= RUN_OF_WRITES
  );
}

/** A write that is all, or nearly all, that its function does is what the function's name says. */
export function isWholeJob(code: ParsedCode, write: Span): boolean {
  const scope = scopeOf(code, write);
  return scope !== undefined && !code.first(scope.body, 'if') && bodyOf(code, scope).length <= 2;
}
