import type { Code } from '../code/code';
import {
  callAt,
  calleeOf,
  callOfStatement,
  isLogging,
  literalKind,
  stepsIn,
  wordsOf,
} from '../code/expressions';
import { chainOf, exitOf, placeOf, restOfScope, statementsOf } from '../code/flow';
import { isParameter, mentions, usesOf } from '../code/names';
import { aroundInScope, ownIn, scopeOf } from '../code/scope';
import { calleeClue, catcherClues, messageClue } from '../evidence/clues';
import type { Construct, Span } from '../facts';
import type { AnalyzedFile } from '../file';
import type { Finding, Rule, Verdict } from '../finding';
import { listOf, phrase, type Slot } from '../wording/catalogue';
import { conditionText, holderName, importedBy, raisePhrase } from './phrases';
import { aftermathOf, retryAt } from './retry';
import { ROUTINE_WEIGHT } from './routine';

const LONGEST_ATTEMPT = 44;
/** In statements. */
const LONGEST_RESPONSE = 4;
const BROAD = /^((Base)?Exception|Throwable)$/;
/** Errors by which a library says "not there" or "no more". */
const SIGNALS = /^(\w+\.)*(KeyError|IndexError|LookupError|AttributeError|Stop\w*Iteration|\w*Empty)$/;
/** Errors that say "this text is malformed". A reader of text plainly reports them as its own. */
const BAD_TEXT =
  /^(\w+\.)*(\w*(Format|Syntax|Parse|Malformed|[DE][en]code)\w*|ValueError|IllegalArgumentException)$/;
/** Errors that say "not yet". Unlike those above, they are worth another attempt. */
const NOT_YET = /^\(?(BlockingIOError|InterruptedError)(, (BlockingIOError|InterruptedError))?\)?$/;

/** There is only one way in which these fail. */
const PLAIN_ATTEMPT = /^(int|float|index|parseInt|parseLong)$/;
const ASKS_WHEN = /^error\.(swallow|default|skip|broad|convert|fatal)$|^retry\.fallback$/;
const SHOWS_TRACEBACK = /traceback|exc_info|\.exception\(|StackTrace/i;

/** What code does with a failure: swallows, converts or passes it on. */
export const handlers: Rule = (file, span) =>
  file.code.touching(span, 'catch').flatMap((handler) => handlerAt(file, handler) ?? []);

function handlerAt(file: AnalyzedFile, handler: Construct<'catch'>): Finding | undefined {
  const { code } = file;
  const tried = triedBy(code, handler);
  if (!tried) return undefined;
  const opensResource =
    handler.tag !== 'value' &&
    code.within({ from: code.around(handler, 'try')?.from ?? tried.from, to: tried.from }, 'call').length > 0;
  const attempt = opensResource ? undefined : attemptIn(code, tried);
  const type = handler.type && code.inline(handler.type);
  if (handler.tag === 'value' && attempt === undefined) return undefined;
  const retry = SIGNALS.test(type ?? '') ? undefined : retryAt(code, handler, tried);
  const verdict = retry ?? verdictOn(code, handler, tried);
  // A handler inside another cannot be told from it unless its attempt is named.
  if (
    !verdict ||
    (/^error\.(contain|broad)$/.test(verdict.topic) &&
      attempt === undefined &&
      aroundInScope(code, tried, 'catch'))
  ) {
    return undefined;
  }
  // Inside another handler, it is that one which decides whether the function goes on.
  const outer = verdict.topic === 'error.swallow' ? aroundInScope(code, tried, 'catch') : undefined;
  if (outer && exitOf(code, outer.body)?.way === 'raise') return undefined;
  // It is not left with every error, as an earlier handler has dealt with some.
  const isForAll =
    /^error\.(broad|swallow|undo)$/.test(verdict.topic) && (type ?? 'BaseException') === 'BaseException';
  if (isForAll && followsOther(code, handler, verdict.topic === 'error.undo' ? 'catch' : 'raise'))
    return undefined;
  // Where both ways call one function, naming it does not tell them apart.
  if (verdict.topic === 'retry.fallback' && isSameCallee(code, tried, handler.body)) return undefined;
  // A comment in the handler has mostly said when it runs.
  const isTold = namesCase(code, handler);
  const isShort = code.lineOf(handler.to) - code.lineOf(tried.from) < 12;
  return {
    ...verdict,
    weight: isTold && ASKS_WHEN.test(verdict.topic) ? Math.min(verdict.weight, 35) : verdict.weight,
    site: isShort ? { from: Math.min(tried.from, handler.from), to: handler.to } : handler,
    body: handler.body,
    slots: {
      failure: failurePhrase(type, attempt, handler.tag === 'value'),
      ...(isTold && { comment: phrase('itsComment') }),
      ...verdict.slots,
    },
    identity: verdict.identity
      ? [holderName(file, handler), ...verdict.identity]
      : [type ?? '', attempt ?? holderName(file, handler)],
    clues: () => [
      ...messageClue(file, handler.body),
      ...(retry ? aftermathOf(file, handler) : []),
      ...ownIn(code, handler.body, 'raise').flatMap((raise) => catcherClues(file, raise)),
      ...stepsIn(code, tried)
        .slice(0, 2)
        .flatMap((call) => calleeClue(file, call)),
    ],
  };
}

function namesCase(code: Code, handler: Construct<'catch'>): boolean {
  const [comment] = code.within(handler, 'comment');
  return (
    comment !== undefined &&
    !/^\W*(do nothing|nothing|no-?op|ok|fall|ignored?\W*$|pylint|noqa|pragma|type:|eslint)/i.test(
      code.source(comment),
    )
  );
}

function followsOther(code: Code, handler: Construct<'catch'>, role: 'catch' | 'raise'): boolean {
  const from = code.around(handler, 'try')?.body.to ?? handler.from;
  return ownIn(code, { from, to: handler.from }, role).length > 0;
}

function isSameCallee(code: Code, tried: Span, response: Span): boolean {
  const [first, second] = [tried, response].map((span) => ownIn(code, span, 'call')[0]);
  const isLong = second !== undefined && code.inline(second).length > LONGEST_ATTEMPT;
  return isLong && first !== undefined && calleeOf(code, first) === calleeOf(code, second);
}

function verdictOn(code: Code, handler: Construct<'catch'>, tried: Span): Verdict | undefined {
  const type = handler.type ? code.inline(handler.type) : '';
  const raises = ownIn(code, handler.body, 'raise').length > 0;
  if (handler.tag === 'value' && isPassedOn(code, handler)) return undefined;
  if (/^\S*(CancelledError|CancellationException|InterruptedException)$/.test(type)) {
    if (code.within(handler.body, 'idiom').some(({ tag }) => tag === 'concurrency.reinterrupt')) {
      return undefined;
    }
    if (raises) {
      const doesMore = (['call', 'assign'] as const).some(
        (role) => ownIn(code, handler.body, role).length > 0,
      );
      return doesMore ? { topic: 'concurrency.interrupted', weight: 58 } : undefined;
    }
    // A function that cancels a task itself, or that cancels again, has plainly not lost the news.
    const isOwn = code.source(scopeOf(code, handler) ?? handler).includes('.cancel(');
    return { topic: 'concurrency.absorbed', weight: isOwn ? 35 : 58 };
  }
  if (raises) return verdictOnRaising(code, handler);
  const module = /^(ImportError|ModuleNotFoundError)$/.test(type)
    ? code.within(tried, 'import')[0]
    : undefined;
  if (module) return { topic: 'imports.optional', slots: { module: importedBy(code, module) }, weight: 35 };
  return verdictOnContaining(code, handler, type, tried);
}

function verdictOnRaising(code: Code, { body, name, type }: Construct<'catch'>): Verdict | undefined {
  const exit = exitOf(code, body);
  const branch = ownIn(code, body, 'if').find(
    (each) =>
      (ownIn(code, each, 'raise').length > 0 || exitOf(code, each.then) !== undefined) &&
      code.around(each, 'catch')?.body === body,
  );
  // After a miss, the handler is the main path, and its checks have nothing to do with the error.
  if (type && SIGNALS.test(code.inline(type)) && statementsOf(code, body).length > LONGEST_RESPONSE)
    return undefined;
  const decides =
    branch && ['raise', 'return', 'continue'].some((way) => exitOf(code, branch.then)?.way === way);
  // Where every way ends in an error, the test only picks the message.
  const other = branch && (chainOf(code, branch).otherwise?.body ?? body);
  if (branch && other && [branch.then, other].every((part) => exitOf(code, part)?.way === 'raise'))
    return undefined;
  if (branch && (decides === true || exit?.way !== 'raise')) {
    const condition = conditionText(code, branch);
    // An argument that says whether to fail leaves nothing to tell apart.
    const isAsked = isParameter(code, condition.replace(/^(not |!)/, ''), branch);
    return { topic: 'error.selective', slots: { condition }, weight: isAsked ? ROUTINE_WEIGHT : 54 };
  }
  if (exit?.way !== 'raise') return undefined;
  const caught = type ? code.inline(type) : '';
  const thrown = exit.type && code.inline(exit.type);
  if (exit.tag === 'panic' || (thrown === 'AssertionError' && caught !== thrown)) {
    return { topic: 'error.fatal', weight: 44 };
  }
  const isSame = !exit.value || (name !== undefined && code.inline(exit.value) === code.inline(name));
  if (!isSame) {
    // A new error of the type that was caught only rewords the message.
    const isReworded =
      type && code.within(body, 'call').some((call) => code.source(call.name) === code.inline(type));
    // Nobody wants to hear of a failed lookup as such.
    const weight = isReworded
      ? ROUTINE_WEIGHT
      : !exit.type || BAD_TEXT.test(caught)
        ? 29
        : isPlainWrapping(caught, code.inline(exit.type))
          ? 35
          : 42;
    return { topic: 'error.convert', slots: { fails: raisePhrase(code, exit) }, weight };
  }
  // A call whose result is kept, or that is given the error, undoes nothing.
  const step = stepsIn(code, body).find(
    (call) => !aroundInScope(code, call, 'assign') && !(name && mentions(code, call, code.inline(name))),
  );
  return step ? { topic: 'error.undo', slots: { step: calleeOf(code, step) }, weight: 54 } : undefined;
}

/** The new error stands for anything at all, or for a missing attribute, or is named after the old one. */
function isPlainWrapping(caught: string, thrown: string): boolean {
  const telling = (type: string): string[] =>
    wordsOf(type).filter((word) => !/^(errors?|exceptions?)$/.test(word));
  return (
    caught === '' ||
    BROAD.test(caught) ||
    /^(Attribute|Type)Error$/.test(caught) ||
    telling(caught).every((word) => telling(thrown).includes(word))
  );
}

function verdictOnContaining(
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
    substitute?.topic === 'error.default' &&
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
    // With nothing left to run, all that a report leaves undone is what it reports.
    const isLast = !/\w/.test(code.source(restOfScope(code, code.around(handler, 'try') ?? handler)));
    const isPlain = report ? isLast : /\b(remove|unlink|int)\(/.test(code.source(tried));
    return {
      topic: 'error.swallow',
      slots: report && { report: calleeOf(code, report) },
      weight: isPlain ? 35 : 54,
    };
  }
  if (more.length === 0 && exit?.way === 'continue') return { topic: 'error.skip', weight: 52 };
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
  const result = code.opening(statement, 'try')
    ? undefined
    : (code.opening(statement, 'return') ?? assign)?.value;
  if (!result || assign?.tag || code.exactly(result, 'assign')) return undefined;
  const value = code.inline(result);
  const call = callAt(code, result);
  if (call && code.source(call.name) === 'exc_info') return undefined;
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

/** Where errors are values, handing one to the caller is routine. */
function isPassedOn(code: Code, { name, body }: Construct<'catch'>): boolean {
  if (code.within(body, 'raise').some(({ tag }) => tag === 'error')) return true;
  const uses = name ? usesOf(code, code.inline(name), body) : [];
  return uses.some((use) => !code.allAround(use, 'call').some((call) => isLogging(code, call)));
}

function triedBy(code: Code, handler: Construct<'catch'>): Span | undefined {
  if (handler.tag !== 'value') return code.around(handler, 'try')?.body;
  return handler.attempt ?? placeOf(code, handler)?.before.at(-1);
}

/** What is tried, where that is one thing. */
function attemptIn(code: Code, tried: Span): string | undefined {
  const [statement, ...others] = statementsOf(code, tried);
  if (!statement || others.length > 0) return undefined;
  const call = callOfStatement(code, statement);
  const value = (code.opening(statement, 'return') ?? code.opening(statement, 'assign'))?.value;
  const isLookup =
    value &&
    code.within(statement, 'call').length === 0 &&
    (code.exactly(value, 'index') !== undefined || /^\w+\.[\w.]+$/.test(code.source(value)));
  const text = call ? code.inline(call) : isLookup ? code.inline(value) : undefined;
  if (text !== undefined && text.length <= LONGEST_ATTEMPT && !text.includes('`')) return text;
  // A call or a lookup among the arguments may be what fails.
  return call && code.within(call, 'call').length + code.within(call, 'index').length === 1
    ? calleeOf(code, call)
    : undefined;
}

function failurePhrase(caught: string | undefined, attempt: string | undefined, isValue: boolean): Slot {
  const names = caught
    ?.replace(/^\((.*)\)$/s, '$1')
    .split(/\s*[,|]\s*/)
    .filter((name) => name !== '');
  if (!names) {
    return attempt === undefined
      ? phrase('anyError')
      : phrase(isValue ? 'anErrorFrom' : 'anyErrorFrom', { attempt });
  }
  const type = BROAD.test(names.join()) ? phrase('anyOfType', { type: names.join() }) : listOf(names, 'or');
  return attempt === undefined ? type : phrase('errorFrom', { type, attempt });
}
