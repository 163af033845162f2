import type { IndexedFile } from '../../project/indexed-file';
import { splitOutsideBrackets } from '../../project/resolve/read-type';
import { scopesOf } from '../../project/resolve/scopes';
import { statementAt } from './control-flow';
import { firstName, isOfSelf, pathsIn, stringIn } from './expressions';
import type { ParsedCode } from './parsed-code';
import { localKind } from './project-lookup';
import { encloses } from './spans';
import type { Span } from './syntax-facts';
import { mentions } from './variables';
import { NAMES } from '../topics/lexicon';
import { callOfStatement } from './calls';

export const ASSERTION =
  /\b(?:assert\w*|expect|raises|warns|require\.\w+|t\.(?:Error|Fatal)\w*|should)\b|\/\/ Output:/;

/** What a test does around one call, without what it expects. */
export interface Scenario {
  /** The statements that make the input, each on one line. The call's own is among them if `observed` is not it. */
  readonly steps: readonly string[];
  /** The call, or the expression that the test looks at afterwards. */
  readonly observed: string;
  readonly isCall: boolean;
  /** Where the expectation is written: in an assertion, or in a row of a table. */
  readonly expectation: Span;
}

/** The assertion on a call comes within this many statements of it. */
const NEARBY = 3;

/** Undefined unless an assertion follows from the call, and all of the input is written out in the test. */
export function scenarioAround(
  code: ParsedCode,
  file: IndexedFile,
  test: Span,
  call: Span,
): Scenario | undefined {
  const isAssertion = (span: Span): boolean =>
    ASSERTION.test(
      code.source(
        code.opening(span, 'if')
          ? span
          : { ...span, to: code.spanOf({ start: code.lineOf(span.from), end: code.lineOf(span.from) }).to },
      ),
    );
  const localsIn = (span: Span): string[] =>
    pathsIn(code, span)
      .filter((path) => code.around(path, 'entry')?.key.from !== path.from)
      .map((path) => firstName(code.source(path)))
      .filter(
        (name) => !NAMES.testHandle.is(name) && localKind(file, name, { from: span.from, to: span.from }),
      );

  let found = statementAt(code, call);
  // `with raises(…):` asserts what its body does.
  const outer = found && statementAt(code, { from: found.statement.from - 1, to: found.statement.to });
  if (outer && /^with .*\b(raises|warns|assertRaises\w*)\(/.test(code.source(outer.statement))) found = outer;
  if (!found || code.around(call, 'loop') || !encloses(test, found.statement)) return undefined;
  const { statement, before, after } = found;
  const assertion = [statement, ...after.slice(0, NEARBY)].find(isAssertion);
  if (!assertion) return undefined;

  const touched = new Set([...localsIn(statement), ...namesSetIn(code, statement)]);
  const observed =
    assertion === statement
      ? call
      : observedIn(code, assertion, (span) => localsIn(span).some((name) => touched.has(name)));
  if (!observed || (observed !== call && code.first(observed, 'lambda'))) return undefined;
  const isResult =
    namesSetIn(code, statement).includes(code.source(observed)) &&
    code.around(call, 'assign')?.value?.to === call.to;
  const isCall = observed === call || isResult;
  const upTo =
    assertion === statement || isCall
      ? before
      : [...before, statement, ...after.slice(0, after.indexOf(assertion))];

  // A statement may change an object that turns out to matter only further up, so the search goes round again.
  const involved = new Set(localsIn(isCall ? call : observed));
  const candidates = upTo.filter((each) => !isAssertion(each));
  // A bare call can set up anything, such as the environment.
  const isForEffect = (each: Span): boolean =>
    callOfStatement(code, each) !== undefined && namesSetIn(code, each).length === 0;
  const isStep = (each: Span): boolean =>
    each === statement || isForEffect(each) || [...involved].some((name) => mentions(code, each, name));
  let steps: Span[] = [];
  for (let more = candidates.filter(isStep); more.length > steps.length; more = candidates.filter(isStep)) {
    steps = more;
    for (const name of steps.flatMap(localsIn)) involved.add(name);
  }
  const bound = steps.flatMap((step) => namesSetIn(code, step));
  const needed = new Set([...involved].filter((name) => !bound.includes(name)));
  const row = needed.size > 0 ? tableRow(code, test, needed) : undefined;
  if ((needed.size > 0 && !row) || [observed, call, ...steps].some((span) => usesFixture(code, file, span)))
    return undefined;
  return {
    steps: [...(row?.steps ?? []), ...steps.map((step) => code.inline(step).replace(/;$/, ''))],
    observed: code.inline(isCall ? call : observed),
    isCall,
    expectation: row?.span ?? assertion,
  };
}

/** Whether the code names something that its file sets up elsewhere, which the reader would not be shown. */
function usesFixture(code: ParsedCode, file: IndexedFile, span: Span): boolean {
  const { names } = scopesOf(file).top;
  const isSetUp = (name: string): boolean =>
    file.role === 'test' && names.get(name)?.some(({ kind }) => kind !== 'import') === true;
  return pathsIn(code, span).some(
    (path) => isOfSelf(code.source(path)) || isSetUp(firstName(code.source(path))),
  );
}

/** The part of an assertion that the test has worked out, as against what it expects. */
function observedIn(
  code: ParsedCode,
  assertion: Span,
  isWorkedOut: (span: Span) => boolean,
): Span | undefined {
  const condition = code.opening(assertion, 'assert')?.condition ?? code.opening(assertion, 'if')?.condition;
  const compare = condition && code.exactly(condition, 'compare');
  const checking = code
    .within(assertion, 'call')
    .findLast((call) => call.from === assertion.from && call.arguments.length > 0);
  const parts = compare
    ? [compare.left, compare.right]
    : condition
      ? [code.exactly(condition, 'not')?.operand ?? condition]
      : checking?.arguments;
  return parts?.find(isWorkedOut);
}

/** The variables, or the function, that the statement gives a value. */
function namesSetIn(code: ParsedCode, statement: Span): string[] {
  const fn = code.first(statement, 'function');
  if (fn?.to === statement.to) return [code.source(fn.name)];
  const assign = code.first(statement, 'assign');
  if (
    !assign?.value ||
    assign.tag === 'update' ||
    code.lineOf(assign.from) > code.lineOf(statement.from) ||
    /[.[]/.test(code.source(assign.target))
  )
    return [];
  return pathsIn(code, { from: assign.from, to: assign.value.from }).map((path) => code.source(path));
}

/** The names' values in the last row of a `parametrize` table. Tables start with the plain case, and go on to telling ones. */
function tableRow(
  code: ParsedCode,
  test: Span,
  names: ReadonlySet<string>,
): { span: Span; steps: string[] } | undefined {
  const table = code.within(test, 'call').find(({ name }) => code.source(name) === 'parametrize');
  const [heading, rows] = table?.arguments ?? [];
  if (!heading || !rows || !code.exactly(rows, 'collection')) return undefined;
  const columns: string[] = (stringIn(code, heading) ?? code.source(heading)).match(/\w+/g) ?? [];
  const span = code
    .within(rows, 'collection')
    .findLast((row) => code.allAround(row, 'collection').length === 2 && !code.allAround(row, 'call')[1]);
  const cells = span ? splitOutsideBrackets(code.inline(span).slice(1, -1), ',') : [];
  if (!span || cells.length !== columns.length || ![...names].every((name) => columns.includes(name)))
    return undefined;
  return {
    span,
    steps: columns.flatMap((column, index) => (names.has(column) ? `${column} = ${cells[index] ?? ''}` : [])),
  };
}
