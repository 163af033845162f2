import type { Construct, Span } from './syntax-facts';
import type { Code } from './parsed-code';
import { placeOf } from './control-flow';
import { ownIn } from './function-scopes';

const LONGEST_RECEIVER = 24;
const LONGEST_MENTION = 56;

/** The operands of a run of `and`, or of `or`. Anything else is its own only operand. */
export function operandsOf(code: Code, span: Span, role: 'and' | 'or'): Span[] {
  const joined = code.exactly(span, role);
  return joined ? [...operandsOf(code, joined.left, role), ...operandsOf(code, joined.right, role)] : [span];
}

export function operatorOf(code: Code, { left, right }: Construct<'compare'>): string {
  return code.text
    .slice(left.to, right.from)
    .replace(/[\s()\\]+/g, ' ')
    .trim();
}

export function isNegative(operator: string): boolean {
  return /^!=|not/.test(operator);
}

/** `nothing`, `boolean`, `number` or `string`. */
export function literalKind(code: Code, span: Span | undefined): string | undefined {
  return span && code.exactly(span, 'literal')?.tag;
}

/** A name, or names joined by dots: no call, index or operator. */
export function isPath(text: string): boolean {
  return /^[#\p{L}_$][\p{L}\p{N}_$]*((\??\.|::)#?[\p{L}_$][\p{L}\p{N}_$]*)*$/u.test(text);
}

export function isConstantName(text: string): boolean {
  return isPath(text) && /^_*[A-Z][A-Z0-9_]{2,}$/.test(lastName(text));
}

export function lastName(path: string): string {
  return path.slice(path.search(/[^.:]*$/));
}

/** What the condition is about: `x` in `not x`, `x is None`, `len(x) > 0` and `isinstance(x, T)`. */
export function subjectOf(code: Code, condition: Span): Span {
  const inner =
    code.exactly(condition, 'not')?.operand ??
    code.exactly(condition, 'typetest')?.subject ??
    code.exactly(condition, 'compare')?.left ??
    code.exactly(condition, 'and')?.left ??
    code.exactly(condition, 'or')?.left;
  if (inner) return subjectOf(code, inner);
  const call = code.exactly(condition, 'call');
  if (!call) return condition;
  return (
    (call.arguments.length === 1 && (!call.receiver || /^[A-Z][a-z]\w*$/.test(code.source(call.receiver)))
      ? call.arguments[0]
      : call.receiver) ?? condition
  );
}

/** The value that the condition tests for being absent: `x` in `not x` and `x == null`. */
export function absentIn(code: Code, condition: Span): Span | undefined {
  const compare = code.exactly(condition, 'compare');
  if (!compare) return code.exactly(condition, 'not')?.operand;
  const isAbsence = literalKind(code, compare.right) === 'nothing' && !isNegative(operatorOf(code, compare));
  return isAbsence ? compare.left : undefined;
}

/** What is called, with its receiver where that is a plain name or is short. */
export function calleeOf(code: Code, call: Construct<'call'>): string {
  const receiver = call.receiver ? code.inline(call.receiver) : '';
  const isShort = isPath(receiver) || (receiver.length <= LONGEST_RECEIVER && !receiver.includes('`'));
  return code.inline({ from: isShort ? call.from : call.name.from, to: call.name.to });
}

/** The span's code, if it is short enough to mention in passing. */
export function briefly(code: Code, span: Span): string | undefined {
  const text = code.inline(span);
  return text.length <= LONGEST_MENTION && !text.includes('`') ? text : undefined;
}

export function isLogging(code: Code, { receiver, name }: Construct<'call'>): boolean {
  return (
    /^_*(?:log|warn|debug)(?![a-z])|^(?:Log|[eF]?[pP]rint(?:ln|f)?|print_exc|printStackTrace)$/.test(
      code.source(name),
    ) ||
    (receiver !== undefined &&
      /(?:^|[._])(?:log|logger|logging|console|warnings|traceback|stderr)$/i.test(code.source(receiver)))
  );
}

/** The call that the span is, awaited or not. */
export function callAt(code: Code, span: Span | undefined): Construct<'call'> | undefined {
  return span && code.exactly(code.exactly(span, 'await')?.value ?? span, 'call');
}

/** The call that a simple statement makes, assigns or returns. */
export function callOfStatement(code: Code, statement: Span): Construct<'call'> | undefined {
  const value = (code.opening(statement, 'assign') ?? code.opening(statement, 'return'))?.value;
  const declared = code.within(statement, 'assign').find(({ tag }) => tag === 'declare');
  const isDeclaration = declared && declared.to >= statement.to - 1;
  const to = code.text[statement.to - 1] === ';' ? statement.to - 1 : statement.to;
  return callAt(code, value ?? (isDeclaration ? declared.value : { from: statement.from, to }));
}

/** The calls that a body makes for their effect or result: outermost ones, and no logging. */
export function stepsIn(code: Code, body: Span): Construct<'call'>[] {
  return ownIn(code, body, 'call').filter((call) => {
    const statement = placeOf(code, call)?.statement;
    return statement && callOfStatement(code, statement) === call && !isLogging(code, call);
  });
}

/** A statement's code without its closing semicolon. */
export function statementText(code: Code, statement: Span): string {
  return code.inline(statement).replace(/;$/, '');
}

/** The lower-case words of a name in any naming style. */
export function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase());
}
