import type { Code } from '../code/parsed-code';
import { calleeOf, isLogging, stepsIn } from '../code/expressions';
import { exitOf } from '../code/control-flow';
import { usesOf } from '../code/variables';
import { commentsOn, docOf } from '../code/comments';
import { aroundInScope, ownIn, scopeOf } from '../code/function-scopes';
import { symbolOf } from '../code/symbol-lookup';
import { calleeClue, catcherClues, messageClue } from '../evidence/quotations';
import type { Construct, Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule, Verdict } from '../finding';
import { phrase } from '../wording/catalogue';
import { verdictOnContaining } from './containing';
import { attemptIn, BROAD, failurePhrase, LONGEST_ATTEMPT, SIGNALS, triedBy } from './failure';
import { holderName, importedBy } from './phrases';
import { verdictOnRaising } from './raising';
import { aftermathOf, retryAt } from './retry';
import { LIGHT_WEIGHT } from './routine';

/** Topics that ask when the handler runs, which its author may have said. */
const ASKS_WHEN = /^error\.(swallow|default|skip|broad|convert|fatal)$|^retry\.fallback$/;
const SPEAKS_OF_FAILURE =
  /\b(fail|error|rais|throw|ignor|invalid|may not|not (be )?(available|defined|supported))/i;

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
  const isReported =
    /^(error\.default|retry\.fallback)$/.test(verdict.topic) &&
    code.within(handler.body, 'call').some((call) => isLogging(code, call));
  const isTold = namesCase(code, handler) || isAnnounced(file, handler) || isReported;
  const isShort = code.lineOf(handler.to) - code.lineOf(tried.from) < 12;
  return {
    ...verdict,
    weight: isTold && ASKS_WHEN.test(verdict.topic) ? Math.min(verdict.weight, LIGHT_WEIGHT) : verdict.weight,
    site: isShort ? { from: Math.min(tried.from, handler.from), to: handler.to } : handler,
    body: handler.body,
    slots: {
      failure: failurePhrase(type, attempt, handler.tag === 'value'),
      ...(namesCase(code, handler) && { comment: phrase('itsComment') }),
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

/** Whether a comment above the attempt, or the function's documentation of that error, has said when it fails. */
function isAnnounced(file: AnalyzedFile, handler: Construct<'catch'>): boolean {
  const { code } = file;
  const start = code.around(handler, 'try')?.from ?? handler.from;
  const above = commentsOn(file, { from: start, to: start + 1 });
  if (above.some(({ gist }) => SPEAKS_OF_FAILURE.test(gist))) return true;
  const symbol = symbolOf(file, handler);
  const type = handler.type && code.inline(handler.type);
  return (
    type !== undefined && !BROAD.test(type) && (symbol && docOf(file, symbol)?.gist.includes(type)) === true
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
    return verdictOnCancellation(code, handler, tried, raises);
  }
  if (raises) return verdictOnRaising(code, handler);
  const module = /^(ImportError|ModuleNotFoundError)$/.test(type)
    ? code.within(tried, 'import')[0]
    : undefined;
  if (module) return { topic: 'imports.optional', slots: { module: importedBy(code, module) }, weight: 35 };
  return verdictOnContaining(code, handler, type, tried);
}

function verdictOnCancellation(
  code: Code,
  handler: Construct<'catch'>,
  tried: Span,
  raises: boolean,
): Verdict | undefined {
  const { body, name } = handler;
  if (/\binterrupt\(\)/.test(code.source(body))) return undefined;
  // Asking a finished task for its error is no wait, so it is not this function that was cancelled.
  if (/^[^\n]*\.exception\(\)$/.test(code.source(tried).trim())) return undefined;
  const writes = ownIn(code, body, 'assign');
  if (raises) {
    const doesMore = writes.length > 0 || ownIn(code, body, 'call').length > 0;
    return doesMore ? { topic: 'concurrency.interrupted', weight: 58 } : undefined;
  }
  // An error that is kept may be raised later.
  if (name && writes.some(({ value }) => value && code.source(value) === code.source(name))) return undefined;
  // A function that cancels a task itself, or that cancels again, has plainly not lost the news.
  const isOwn = code.source(scopeOf(code, handler) ?? handler).includes('.cancel(');
  return { topic: 'concurrency.absorbed', weight: isOwn ? LIGHT_WEIGHT : 58 };
}

/** Where errors are values, handing one to the caller is routine. */
function isPassedOn(code: Code, { name, body }: Construct<'catch'>): boolean {
  if (code.within(body, 'raise').some(({ tag }) => tag === 'error')) return true;
  const uses = name ? usesOf(code, code.inline(name), body) : [];
  return uses.some((use) => !code.allAround(use, 'call').some((call) => isLogging(code, call)));
}
