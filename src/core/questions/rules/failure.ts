import type { Code } from '../code/parsed-code';
import { calleeOf, callOfStatement } from '../code/expressions';
import { placeOf, statementsOf } from '../code/control-flow';
import type { Construct, Span } from '../code/syntax-facts';
import { listOf, phrase, type Slot } from '../wording/catalogue';

export const LONGEST_ATTEMPT = 44;
export const BROAD = /^((Base)?Exception|Throwable)$/;
/** Errors by which a library says "not there" or "no more". */
export const SIGNALS = /^(\w+\.)*(KeyError|IndexError|LookupError|AttributeError|Stop\w*Iteration|\w*Empty)$/;

/** The code whose failure the handler deals with. */
export function triedBy(code: Code, handler: Construct<'catch'>): Span | undefined {
  if (handler.tag !== 'value') return code.around(handler, 'try')?.body;
  return handler.attempt ?? placeOf(code, handler)?.before.at(-1);
}

/** What is tried, where that is one thing. */
export function attemptIn(code: Code, tried: Span): string | undefined {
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

export function failurePhrase(
  caught: string | undefined,
  attempt: string | undefined,
  isValue: boolean,
): Slot {
  // Types that are computed are named as they are written.
  const names = /[+(].*[,(]/s.test(caught?.slice(1) ?? '')
    ? [caught ?? '']
    : caught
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
