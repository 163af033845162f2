import { withoutHandler } from '../../changes/branches';
import { memoPerFile, type AnalyzedFile } from '../../code/analyzed-file';
import { calleeOf, callOfStatement, callsAny, isLogging, stepsIn } from '../../code/calls';
import { exitOf, statementAt, statementsOf, type Exit } from '../../code/control-flow';
import { briefly, isName, isPath, lastName } from '../../code/expressions';
import { ownIn } from '../../code/function-scopes';
import type { ParsedCode } from '../../code/parsed-code';
import { holderName } from '../../code/symbol-lookup';
import type { Construct, Span } from '../../code/syntax-facts';
import { mentions, usesOf } from '../../code/variables';
import type { WordList } from '../../code/words';
import { quoteCallee, quoteHandlers, quoteMessage } from '../../evidence/quotations';
import { listOf, phrase, type Phrase } from '../../wording/phrase';
import { NAMES } from '../lexicon';
import { each, extend, type Find, type Finding } from '../topic';
import { triesAgain } from './retry-loops';

/** A `catch`, or a test of an error value. */
export interface Handler extends Construct<'catch'> {
  /** The code whose failure it deals with. */
  readonly tried: Span;
  /** What is tried, where that is one thing. */
  readonly step?: string;
  /** The types that it names. */
  readonly types: readonly string[];
  /** Its statements, without logging and those that do nothing. */
  readonly work: readonly Span[];
  readonly exit?: Exit;
  /** `contains` is for a real failure that gets no further. */
  readonly response: 'retries' | 'is cancelled' | 'raises' | 'contains' | 'expects';
}

export const LONGEST_STEP = 44;
/** In lines. A longer attempt is not shown with its handler. */
const LONGEST_SITE = 12;

/** Looks at each handler with this response. The finding has the slot `{failure}`. */
export function eachHandler(
  response: Handler['response'],
  refine: (file: AnalyzedFile, handler: Handler) => Partial<Finding> | undefined,
): Find {
  return each('catch', (file, construct) => {
    const { code } = file;
    const handler = handlers(file, construct, () => handlerAt(code, construct));
    const own = handler?.response === response ? refine(file, handler) : undefined;
    if (!handler || !own) return undefined;
    const { tried, body, type, step } = handler;
    const isShort = code.lineOf(handler.to) - code.lineOf(tried.from) < LONGEST_SITE;
    const substitute = substituteIn(code, handler)?.value;
    const shared: Finding = {
      site: { from: isShort ? Math.min(tried.from, handler.from) : handler.from, to: handler.to },
      body,
      identity: [type ? code.inline(type) : '', step ?? holderName(file, handler)],
      storedIdentities: () => (substitute ? [[holderName(file, handler), code.inline(substitute)]] : []),
      slots: { failure: failurePhrase(code, handler) },
      change: () => withoutHandler(file, handler),
      evidence: () => [
        ...quoteMessage(file, body),
        ...ownIn(code, body, 'raise').flatMap((raise) => quoteHandlers(file, raise)),
        ...stepsIn(code, tried)
          .slice(0, 2)
          .flatMap((call) => quoteCallee(file, call)),
      ],
    };
    return extend(shared, own);
  });
}

/** Whether the handler names types, and all of them are in the list. */
export function catches({ types }: Pick<Handler, 'types'>, errors: WordList): boolean {
  return types.length > 0 && types.every((type) => errors.is(lastName(type)));
}

/** The handler's only work, where that returns or assigns another result, which does not come from the error. */
export function substituteIn(
  code: ParsedCode,
  { work: [only, ...more], name }: Handler,
): { value: Span; target?: Span } | undefined {
  if (!only || more.length > 0 || (name && mentions(code, only, code.inline(name)))) return undefined;
  const assign = code.opening(only, 'assign');
  const value = (code.opening(only, 'return') ?? assign)?.value;
  if (!value || assign?.tag || code.exactly(value, 'assign') || callsAny(code, value, NAMES.currentError))
    return undefined;
  return { value, target: assign?.target };
}

const handlers = memoPerFile<Handler | undefined>();

function handlerAt(code: ParsedCode, construct: Construct<'catch'>): Handler | undefined {
  const isValue = construct.tag === 'value';
  const whole = isValue ? undefined : code.around(construct, 'try');
  const tried = isValue ? (construct.attempt ?? statementAt(code, construct)?.before.at(-1)) : whole?.body;
  if (!tried) return undefined;
  const opensResource = whole && code.first({ from: whole.from, to: tried.from }, 'call');
  const step = opensResource ? undefined : stepIn(code, tried);
  if (isValue && step === undefined) return undefined;
  const work = statementsOf(code, construct.body).filter((statement) => {
    const call = callOfStatement(code, statement);
    return !(call && isLogging(code, call)) && !code.exactly(statement, 'noop');
  });
  const known = {
    ...construct,
    tried,
    step,
    work,
    types: typesOf(code, construct),
    exit: exitOf(code, construct.body),
  };
  return { ...known, response: responseOf(code, known) };
}

function responseOf(code: ParsedCode, handler: Omit<Handler, 'response'>): Handler['response'] {
  const isLookup = catches(handler, NAMES.lookupError);
  if (!isLookup && triesAgain(code, handler, handler.tried)) return 'retries';
  if (handler.tag === 'value' && isPassedOn(code, handler)) return 'expects';
  if (catches(handler, NAMES.cancellation)) return 'is cancelled';
  if (ownIn(code, handler.body, 'raise').length > 0) return 'raises';
  const isOptionalImport = catches(handler, NAMES.importError) && code.first(handler.tried, 'import');
  return isLookup || isOptionalImport || catches(handler, NAMES.notYetError) ? 'expects' : 'contains';
}

/** Where errors are values, handing one to the caller is routine. */
function isPassedOn(code: ParsedCode, handler: Construct<'catch'>): boolean {
  const { name, body } = handler;
  if (code.within(body, 'raise').some(({ tag }) => tag === 'error')) return true;
  const next = statementAt(code, handler)?.after[0];
  const spans = next && code.opening(next, 'return') ? [body, next] : [body];
  const uses = name ? spans.flatMap((span) => usesOf(code, code.inline(name), span)) : [];
  return uses.some((use) => !code.allAround(use, 'call').some((call) => isLogging(code, call)));
}

/** Types that are computed are named as they are written. */
function typesOf(code: ParsedCode, { type }: Construct<'catch'>): string[] {
  if (!type) return [];
  const names = code
    .inline(type)
    .split(/[\s(),|]+/)
    .filter(Boolean);
  return names.every(isPath) && !code.first(type, 'call') ? names : [code.inline(type)];
}

function stepIn(code: ParsedCode, tried: Span): string | undefined {
  const [statement, ...others] = statementsOf(code, tried);
  if (!statement || others.length > 0) return undefined;
  const call = callOfStatement(code, statement);
  const value = (code.opening(statement, 'return') ?? code.opening(statement, 'assign'))?.value;
  const isMember = value && isPath(code.source(value)) && !isName(code.source(value));
  const isLookup =
    value && !code.first(statement, 'call') && (isMember === true || code.exactly(value, 'index'));
  const text = call ? briefly(code, call) : isLookup ? briefly(code, value) : undefined;
  if (text !== undefined && text.length <= LONGEST_STEP) return text;
  // A call or a lookup among the arguments may be what fails.
  return call && code.within(call, 'call').length + code.within(call, 'index').length === 1
    ? calleeOf(code, call)
    : undefined;
}

function failurePhrase(code: ParsedCode, handler: Handler): Phrase {
  const { types, tag, tried } = handler;
  // Where the result is unpacked, it may be the unpacking that fails.
  const target = code.first(tried, 'assign')?.target;
  const step =
    target && !isPath(code.source(target)) && !code.exactly(target, 'index') && tag !== 'value'
      ? undefined
      : (handler.step ?? shortStatement(code, tried));
  if (types.length === 0) {
    if (step === undefined) return phrase('any error', '任何错误');
    return tag === 'value'
      ? phrase('an error from {step}', '{step} 的错误', { step })
      : phrase('any error from {step}', '{step} 的任何错误', { step });
  }
  const listed = listOf(types, 'or');
  const type = catches(handler, NAMES.anyError)
    ? phrase('any {listed}', '任何 {listed}', { listed })
    : listed;
  return step === undefined ? type : phrase('{type} from {step}', '{step} 抛出的 {type}', { type, step });
}

/** An attempt that calls nothing, such as `del names[key]`, can still be named whole. */
function shortStatement(code: ParsedCode, tried: Span): string | undefined {
  const [only, ...others] = statementsOf(code, tried);
  const text = only && others.length === 0 && !code.first(only, 'call') ? code.source(only) : '';
  return text && text.length <= LONGEST_STEP && !text.includes('\n') ? text.replace(/;$/, '') : undefined;
}
