import type { Code } from '../code/code';
import {
  callAt,
  calleeOf,
  callOfStatement,
  isLogging,
  literalKind,
  statementText,
  stepsIn,
} from '../code/expressions';
import { exitOf, placeOf, statementsOf } from '../code/flow';
import { usesOf } from '../code/names';
import { isInTest, ownIn } from '../code/scope';
import { encloses } from '../code/spans';
import { calleeClue, messageClue } from '../evidence/clues';
import type { Construct, Span } from '../facts';
import type { AnalyzedFile } from '../file';
import type { Finding, Rule } from '../finding';
import { phrase, type Slot } from '../wording/catalogue';
import { conditionText, holderName, raisePhrase } from './phrases';
import { retryAt } from './retry';

type Verdict = Pick<Finding, 'topic' | 'weight'> & Partial<Pick<Finding, 'slots'>>;

/** What code does with a failure: swallows, converts or passes it on, and what it cleans up. */
export const handlers: Rule = (file, span) => [
  ...file.code.touching(span, 'catch').flatMap((handler) => handlerAt(file, handler) ?? []),
  ...file.code.touching(span, 'finally').flatMap((cleanup) => cleanupAt(file, cleanup) ?? []),
];

function handlerAt(file: AnalyzedFile, handler: Construct<'catch'>): Finding | undefined {
  const { code } = file;
  const tried = triedBy(code, handler);
  if (!tried || isInTest(file, handler)) return undefined;
  const attempt = attemptIn(code, tried);
  const type = handler.type && code.inline(handler.type);
  if (handler.tag === 'value' && attempt === undefined) return undefined;
  const verdict: Verdict | undefined = retryAt(code, handler, tried) ?? verdictOn(code, handler, tried);
  if (!verdict) return undefined;
  const isShort = code.lineOf(handler.to) - code.lineOf(tried.from) < 12;
  return {
    ...verdict,
    site: isShort ? { from: Math.min(tried.from, handler.from), to: handler.to } : handler,
    body: handler.body,
    slots: { failure: failurePhrase(type, attempt, handler.tag === 'value'), ...verdict.slots },
    identity: [type ?? '', attempt ?? holderName(file, handler)],
    clues: () => [
      ...messageClue(file, handler.body),
      ...stepsIn(code, tried)
        .slice(0, 2)
        .flatMap((call) => calleeClue(file, call)),
    ],
  };
}

function verdictOn(code: Code, handler: Construct<'catch'>, tried: Span): Verdict | undefined {
  const { body } = handler;
  const type = handler.type ? code.inline(handler.type) : '';
  const exit = exitOf(code, body);
  const steps = stepsIn(code, body);
  const [step] = steps.filter((call) => !exit || !encloses(exit, call));
  const raises = ownIn(code, body, 'raise');

  if (handler.tag === 'value' && isPassedOn(code, handler)) return undefined;
  if (/^\S*(Cancelled|Canceled|Cancellation|Interrupted)(Error|Exception)$/.test(type)) {
    return { topic: raises.length > 0 ? 'concurrency.interrupted' : 'concurrency.absorbed', weight: 58 };
  }
  if (/^(ImportError|ModuleNotFoundError)$/.test(type) && raises.length === 0) {
    const module = code.within(tried, 'import')[0]?.module;
    if (module) return { topic: 'imports.optional', slots: { module: code.inline(module) }, weight: 46 };
  }
  if (exit?.way === 'raise') {
    const isSame = !exit.value || (handler.name && code.inline(exit.value) === code.inline(handler.name));
    if (!isSame) return { topic: 'error.convert', slots: { fails: raisePhrase(code, exit) }, weight: 48 };
    if (step && raises.length === 1 && ownIn(code, body, 'if').length === 0) {
      return { topic: 'error.undo', slots: { step: calleeOf(code, step) }, weight: 54 };
    }
  }
  const [branch] = ownIn(code, body, 'if');
  if (raises.length > 0) {
    return (
      branch && { topic: 'error.selective', slots: { condition: conditionText(code, branch) }, weight: 54 }
    );
  }
  if (branch && handler.tag === 'value') return undefined;

  const statements = statementsOf(code, body).filter((statement) => {
    const call = callOfStatement(code, statement);
    return !(call && isLogging(code, call)) && !/^(pass|\.\.\.|\{\s*\}|\(\))$/.test(code.source(statement));
  });
  const [only] = statements;
  if (!only) return { topic: 'error.swallow', weight: 54 };
  if (statements.length === 1) {
    if (exit?.way === 'continue') return { topic: 'error.skip', weight: 52 };
    const value = (code.opening(only, 'return') ?? code.opening(only, 'assign'))?.value;
    const fallback = callAt(code, value);
    if (fallback && !(handler.name && usesOf(code, code.inline(handler.name), fallback).length > 0)) {
      return { topic: 'retry.fallback', slots: { fallback: calleeOf(code, fallback) }, weight: 50 };
    }
    if (
      value &&
      (literalKind(code, value) || code.inline(value).length <= 24) &&
      code.inline(value) !== (handler.name && code.inline(handler.name))
    ) {
      return { topic: 'error.default', slots: { statement: statementText(code, only) }, weight: 50 };
    }
  }
  return handler.tag === 'value' && exit?.way === 'return' && !exit.value
    ? undefined
    : { topic: 'error.contain', weight: 47 };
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
  if (call)
    return code.inline(call).length <= 40 && !code.inline(call).includes('`')
      ? code.inline(call)
      : code.within(call, 'call').length === 1
        ? calleeOf(code, call)
        : undefined;
  const value = (code.opening(statement, 'return') ?? code.opening(statement, 'assign'))?.value;
  const isLookup = value && !/[[.]/.test(code.source({ from: statement.from, to: value.from }));
  const text = isLookup ? code.inline(value) : statementText(code, statement);
  return text.length <= 50 && !/[`\n]/.test(code.source(statement)) ? text : undefined;
}

function failurePhrase(type: string | undefined, attempt: string | undefined, isValue: boolean): Slot {
  if (type !== undefined && /^(Base)?Exception$|^Throwable$/.test(type)) {
    return attempt === undefined ? phrase('anyOfType', { type }) : phrase('anyOfTypeFrom', { type, attempt });
  }
  if (attempt === undefined) return type ?? phrase('anyError');
  if (type !== undefined) return phrase('errorFrom', { type, attempt });
  return phrase(isValue ? 'anErrorFrom' : 'anyErrorFrom', { attempt });
}

function cleanupAt(file: AnalyzedFile, cleanup: Construct<'finally'>): Finding | undefined {
  const { code } = file;
  const simple = statementsOf(code, cleanup.body).find(
    (statement) => callOfStatement(code, statement) ?? code.opening(statement, 'assign'),
  );
  const [call] = stepsIn(code, cleanup.body);
  const text = simple && statementText(code, simple);
  const step = text !== undefined && text.length <= 50 ? text : call && calleeOf(code, call);
  if (isInTest(file, cleanup) || /\b(release|unlock)\(\)$/.test(step ?? '')) return undefined;
  const shared = { site: cleanup, body: cleanup.body, weight: 48 };
  return step === undefined
    ? { ...shared, topic: 'error.always', slots: {}, identity: [holderName(file, cleanup)] }
    : {
        ...shared,
        topic: 'error.finally',
        slots: { step },
        identity: [step],
        clues: () => calleeClue(file, call),
      };
}
