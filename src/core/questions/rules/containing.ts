import type { Code } from '../code/parsed-code';
import { callAt, calleeOf, callOfStatement, isLogging, literalKind, stepsIn } from '../code/expressions';
import { exitOf, restOfScope, statementsOf } from '../code/control-flow';
import { mentions } from '../code/variables';
import { ownIn } from '../code/function-scopes';
import type { Construct, Span } from '../code/syntax-facts';
import type { Verdict } from '../finding';
import { phrase } from '../wording/catalogue';
import { BROAD, LONGEST_ATTEMPT, SIGNALS } from './failure';
import { ROUTINE_WEIGHT } from './routine';

/** Errors that say "not yet". Unlike those that say "not there", they are worth another attempt. */
const NOT_YET = /^\(?(BlockingIOError|InterruptedError)(, (BlockingIOError|InterruptedError))?\)?$/;
/** There is only one way in which these fail. */
const PLAIN_ATTEMPT = /(^|_)(int|float|index)$|^[pP]arse([A-Z]\w*)?$|^Atoi$/;
const SHOWS_TRACEBACK = /traceback|exc_info|\.exception\(|StackTrace/i;

/** What to ask of a handler that the error does not get past. */
export function verdictOnContaining(
  code: Code,
  handler: Construct<'catch'>,
  type: string,
  tried: Span,
): Verdict | undefined {
  const { body, name } = handler;
  const exit = exitOf(code, body);
  const [only, ...more] = statementsOf(code, body).filter((statement) => {
    const call = callOfStatement(code, statement);
    return !(call && isLogging(code, call)) && !/^(pass|\.\.\.|\{\s*\}|\(\))$/.test(code.source(statement));
  });
  const usesError = name !== undefined && only !== undefined && mentions(code, only, code.inline(name));
  const substitute = only && more.length === 0 && !usesError ? substituteIn(code, only) : undefined;
  // A default for a key that is not there is only a lookup, spelled out.
  const isLookup =
    substitute !== undefined &&
    (SIGNALS.test(type) ||
      ownIn(code, tried, 'call').every(({ name }) => PLAIN_ATTEMPT.test(code.source(name))));
  // Where success is only a yes, the error is only the no.
  const isTest = substitute && literalKind(code, ownIn(code, tried, 'return').at(-1)?.value) === 'boolean';
  if (substitute) return isLookup || isTest ? { ...substitute, weight: 29 } : substitute;
  if (SIGNALS.test(type) || NOT_YET.test(type))
    return exit?.way === 'break'
      ? undefined
      : { topic: 'error.expected', weight: /cache|memo/i.test(code.source(tried)) ? ROUTINE_WEIGHT : 35 };
  if (!only) {
    const [report] = code.within(body, 'call');
    if (report && /^(Fatal|Panic)/.test(code.source(report.name))) return undefined;
    // With nothing left to run, all that a report leaves undone is what it reports.
    const isLast = !/\w/.test(code.source(restOfScope(code, code.around(handler, 'try') ?? handler)));
    const isPlain = report ? isLast : /\b(remove|unlink|int)\(/.test(code.source(tried));
    return {
      topic: 'error.swallow',
      slots: report && { report: calleeOf(code, report) },
      weight: isPlain ? 35 : 54,
    };
  }
  if (more.length === 0 && exit?.way === 'continue')
    return { topic: 'error.skip', weight: ownIn(code, body, 'call').length > 0 ? 35 : 52 };
  const isRoutine = handler.tag === 'value' && (ownIn(code, body, 'if').length > 0 || exit?.way === 'return');
  const failsIndirectly = stepsIn(code, body).some((call) =>
    /^_*(raise|throw|fail|die)/i.test(code.source(call.name)),
  );
  const isBroad = handler.tag !== 'value' && (type === '' || BROAD.test(type));
  return isRoutine || failsIndirectly || (more.length === 0 && exit?.way === 'break')
    ? undefined
    : {
        topic: isBroad ? 'error.broad' : 'error.contain',
        // A handler that shows the traceback plainly hides nothing.
        weight:
          isBroad && !SHOWS_TRACEBACK.test(code.source(body)) && ownIn(code, tried, 'call').length > 1
            ? 42
            : 35,
      };
}

/** A handler's only statement, where it supplies another result. */
function substituteIn(code: Code, statement: Span): Verdict | undefined {
  const assign = code.opening(statement, 'assign');
  const result = (code.opening(statement, 'return') ?? assign)?.value;
  if (!result || assign?.tag || code.exactly(result, 'assign')) return undefined;
  const value = code.inline(result);
  const call = callAt(code, result);
  // The end of a chain of calls does not name the other way, and asking for the error is none.
  if (
    call &&
    (code.source(call.name) === 'exc_info' ||
      (value.length > LONGEST_ATTEMPT && code.within(call, 'call').length > 1))
  )
    return undefined;
  if (call && !/^([A-Z]|(set|list|dict|tuple|new|empty\w*)$)/.test(code.source(call.name))) {
    return {
      topic: 'retry.fallback',
      slots: { fallback: value.length <= LONGEST_ATTEMPT ? value : calleeOf(code, call) },
      weight: 50,
    };
  }
  const answers = assign
    ? phrase('setsTo', { target: code.inline(assign.target), value })
    : phrase('returns', { value });
  return value.length <= LONGEST_ATTEMPT
    ? { topic: 'error.default', slots: { answers }, weight: 50, identity: [value] }
    : undefined;
}
