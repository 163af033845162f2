import type { OutlineSymbol } from '../../outline/outline';
import { absentIn, briefly, isConstantName, lastName, literalKind } from '../code/expressions';
import { bodyOf, placeOf, restOfScope } from '../code/control-flow';
import {
  distantReadsOf,
  fieldWriteIn,
  isField,
  isInCondition,
  isParameter,
  mentions,
  writesOf,
} from '../code/variables';
import { aroundInScope, isConstructor, scopeOf, setsUp } from '../code/function-scopes';
import { encloses } from '../code/spans';
import { symbolOf } from '../code/symbol-lookup';
import { codeClues } from '../evidence/quotations';
import type { Construct, Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';
import { subjectAt } from '../wording/function-names';

type Write = Construct<'assign'>;

const INITIALISES = /^_*(post_)?init/i;
const TEARS_DOWN = /^_*(a?close|destroy|dispose|shutdown|cleanup|teardown|a?exit)/i;
/** These read every field, and depend on none. */
const DESCRIBES = /^(__\w+__|toString|hashCode|equals|String|fmt|clone|[cC]opy)$/;

/** Writes to fields, on which another function depends. */
export const fields: Rule = (file, span) =>
  file.code.within(span, 'assign').flatMap((write) => {
    const { code } = file;
    if (!isField(file, code.source(write.target), write) || !scopeOf(code, write)) return [];
    const symbol = symbolOf(file, write);
    if (!symbol || isConstructor(symbol)) return [];
    return flagAt(file, write, symbol) ?? upkeepAt(file, write, symbol) ?? pairAt(file, write, symbol) ?? [];
  });

function flagAt(file: AnalyzedFile, write: Write, symbol: OutlineSymbol): Finding | undefined {
  const { code } = file;
  if (write.tag || !write.value) return undefined;
  const [field, value] = [code.inline(write.target), code.inline(write.value)];
  const kind = literalKind(code, write.value);
  const isNamedState =
    (isConstantName(value) || kind === 'string') && /state|status|phase|mode/i.test(lastName(field));
  if ((kind !== 'boolean' && kind !== 'nothing' && !isNamedState) || code.exactly(write.value, 'member')) {
    return undefined;
  }
  // In setting up or tearing down, nothing is only a first or last value. A handler or a `finally` has a question of its own.
  const isAftermath = aroundInScope(code, write, 'catch') ?? aroundInScope(code, write, 'finally');
  if (isAftermath || (kind === 'nothing' && (setsUp(symbol) || TEARS_DOWN.test(symbol.name))))
    return undefined;
  const tests = readersOf(file, write).filter((use) => isInCondition(code, use));
  const [test] = tests;
  if (!test || isSetter(symbol, field) || isInRun(file, write) || fillsIn(file, write)) return undefined;
  // After its own test of the flag, it plainly keeps itself from running twice.
  const [previous] = placeOf(code, write)?.before.slice(-1) ?? [];
  const check = previous && code.opening(previous, 'if')?.condition;
  const isPlain =
    kind === 'nothing' ||
    INITIALISES.test(symbol.name) ||
    isAlone(file, write) ||
    (check !== undefined && mentions(code, check, field));
  return {
    topic: 'state.flag',
    site: write,
    slots: { field, value, reader: subjectAt(file, test) },
    weight: isPlain ? 35 : 47,
    identity: [field, value],
    clues: () => [
      ...codeClues(file, 'tested', tests, 3),
      ...codeClues(
        file,
        'set',
        writesOf(file, field, write).filter((other) => other !== write),
      ),
    ],
  };
}

/** A count that is moved on, or a value that is put back to its start, beside the function's real work. */
function upkeepAt(file: AnalyzedFile, write: Write, symbol: OutlineSymbol): Finding | undefined {
  const { code } = file;
  const [field, step] = [code.source(write.target), briefly(code, write)];
  const value = write.value ? code.inline(write.value) : '';
  const isReset = !write.tag && (/^(-?\d+|\[\]|\{\}|b?''|b?"")$/.test(value) || isConstantName(value));
  if (
    step === undefined ||
    !(isReset || (write.tag === 'update' && !/(\?\?|\|\|)=/.test(step))) ||
    code.exactly(write.value ?? write, 'member')
  )
    return undefined;
  if (setsUp(symbol) || TEARS_DOWN.test(symbol.name) || isSetter(symbol, field)) return undefined;
  if (isAlone(file, write) || isInRun(file, write) || /(size|count|length|pos|number)$/i.test(field))
    return undefined;
  // What the function goes on to use, or changes in several places, is its own working value.
  const scope = scopeOf(code, write) ?? write;
  const isWorking =
    mentions(code, restOfScope(code, write), field) ||
    (isReset && fillsIn(file, write)) ||
    writesOf(file, field, write).some((other) => other !== write && encloses(scope, other));
  const reads = isWorking ? [] : readersOf(file, write);
  if (reads.length === 0) return undefined;
  return {
    topic: 'state.upkeep',
    site: write,
    slots: { field, step, ...(!isReset && { count: field }) },
    weight: 43,
    identity: [step],
    clues: () => codeClues(file, 'used', reads, 3),
  };
}

/** A write that is all, or nearly all, that its function does is what the function's name says. */
function isAlone({ code }: AnalyzedFile, write: Write): boolean {
  const scope = scopeOf(code, write);
  return scope !== undefined && !code.first(scope.body, 'if') && bodyOf(code, scope).length <= 2;
}

/** `if self.mode is None: self.mode = 0` */
function fillsIn({ code }: AnalyzedFile, write: Write): boolean {
  const condition = aroundInScope(code, write, 'if')?.condition;
  const absent = condition && code.exactly(condition, 'compare') && absentIn(code, condition);
  return absent !== undefined && code.source(absent) === code.source(write.target);
}

/** A run of writes fills an object in, and none of them is a decision of its own. */
function isInRun(file: AnalyzedFile, write: Write): boolean {
  const { before = [], after = [] } = placeOf(file.code, write) ?? {};
  return [...before.slice(-3), ...after.slice(0, 3)].filter((other) => fieldWriteIn(file, other)).length >= 3;
}

/** Two fields that change together here, and that one other function reads together. */
function pairAt(file: AnalyzedFile, write: Write, symbol: OutlineSymbol): Finding | undefined {
  const { code } = file;
  const { before = [], after = [] } = placeOf(code, write) ?? {};
  const [next] = after;
  const partner = next && fieldWriteIn(file, next);
  if (!partner || setsUp(symbol)) return undefined;
  // A run of writes fills an object in, and any two of them are neighbours by chance.
  const run = [...before.slice(-2), ...after.slice(1, 3)].filter((other) => fieldWriteIn(file, other));
  if (run.length > 0) return undefined;
  const [first, second] = [code.source(write.target), code.source(partner.target)];
  const isGiven = ({ tag, value }: Write): boolean =>
    !tag && value !== undefined && isParameter(code, code.source(value), value);
  const isBlanked = ({ value }: Write): boolean => literalKind(code, value) === 'nothing';
  if (first === second || [isGiven, isBlanked].some((is) => is(write) && is(partner))) return undefined;
  const others = readersOf(file, partner);
  for (const read of readersOf(file, write)) {
    const near = others.find(
      (other) =>
        Math.abs(code.lineOf(other.from) - code.lineOf(read.from)) <= 2 &&
        scopeOf(code, other) === scopeOf(code, read),
    );
    if (!near) continue;
    return {
      topic: 'state.pair',
      site: { from: write.from, to: partner.to },
      slots: { first, second, field: second, reader: subjectAt(file, read) },
      // Fields that are only given fixed values, or a local's, may have nothing to do with each other.
      weight: [write, partner].some(
        ({ tag, value }) => !tag && value && (literalKind(code, value) ?? /^\w+$/.test(code.source(value))),
      )
        ? 34
        : 43,
      identity: [first, second].sort(),
      clues: () => codeClues(file, 'used', [read, near]),
    };
  }
  return undefined;
}

function readersOf(file: AnalyzedFile, write: Write): Span[] {
  const own = symbolOf(file, write)?.qualifiedName;
  return distantReadsOf(file, file.code.source(write.target), write).filter((use) => {
    const reader = symbolOf(file, use);
    return reader && reader.qualifiedName !== own && !DESCRIBES.test(reader.name) && !isConstructor(reader);
  });
}

/** `setPrettyPrinting` has said what it does to `prettyPrinting`. */
function isSetter({ name }: OutlineSymbol, field: string): boolean {
  const plain = (text: string): string => text.replaceAll('_', '').toLowerCase();
  return /^(set|enable|disable)/.test(plain(name)) || plain(name) === plain(lastName(field));
}
