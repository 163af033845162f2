import { NAMES } from '../topics/lexicon';
import { statementAt, withoutSemicolon } from './control-flow';
import { isPath, lastName } from './expressions';
import { ownIn } from './function-scopes';
import type { ParsedCode } from './parsed-code';
import type { Construct, Span } from './syntax-facts';
import type { WordList } from './words';

const LONGEST_RECEIVER = 24;

/** What is called, with its receiver where that is a plain name or is short. */
export function calleeOf(code: ParsedCode, call: Construct<'call'>): string {
  const receiver = call.receiver ? code.inline(call.receiver) : '';
  const isShort = isPath(receiver) || (receiver.length <= LONGEST_RECEIVER && !receiver.includes('`'));
  return code.inline({ from: isShort ? call.from : call.name.from, to: call.name.to });
}

export function isLogging(code: ParsedCode, call: Construct<'call'>): boolean {
  const name = code.source(call.name);
  const receiver = call.receiver ? lastName(code.source(call.receiver)) : '';
  return (
    NAMES.prints.is(name) ||
    (NAMES.logs.starts(name) && !NAMES.mathLibrary.is(receiver)) ||
    NAMES.callsLogger.ends(`${receiver} ${name}`)
  );
}

/** Whether the span calls anything whose whole name is in the list. */
export function callsAny(code: ParsedCode, span: Span, names: WordList): boolean {
  return code.within(span, 'call').some(({ name }) => names.is(code.source(name)));
}

/** The call that the span is, awaited or not. */
export function callAt(code: ParsedCode, span: Span | undefined): Construct<'call'> | undefined {
  return span && code.exactly(code.exactly(span, 'await')?.value ?? span, 'call');
}

/** The call that a simple statement makes, assigns or returns. */
export function callOfStatement(code: ParsedCode, statement: Span): Construct<'call'> | undefined {
  const value = (code.opening(statement, 'assign') ?? code.opening(statement, 'return'))?.value;
  const declared = code.within(statement, 'assign').find(({ tag }) => tag === 'declare');
  const isDeclaration = declared && declared.to >= statement.to - 1;
  return callAt(code, value ?? (isDeclaration ? declared.value : withoutSemicolon(code, statement)));
}

/** The calls that a body makes for their effect or result: outermost ones, and no logging. */
export function stepsIn(code: ParsedCode, body: Span): Construct<'call'>[] {
  return ownIn(code, body, 'call').filter((call) => {
    const statement = statementAt(code, call)?.statement;
    return statement && callOfStatement(code, statement) === call && !isLogging(code, call);
  });
}
