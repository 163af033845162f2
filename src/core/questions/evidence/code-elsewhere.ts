import { unitOf, type Definition } from '../../project/indexed-file';
import type { Link } from '../../project/project-graph';
import { splitName } from '../../project/resolve/split-name';
import { lengthOf } from '../../text/line-range';
import type { AnalyzedFile, ProjectView } from '../code/analyzed-file';
import { docOf } from '../code/comments';
import { statementAt } from '../code/control-flow';
import { lastName, pathsIn } from '../code/expressions';
import { isConstructor } from '../code/function-roles';
import type { ParsedCode } from '../code/parsed-code';
import { certainCallers, definitionAround, isProductCode, symbolFor } from '../code/project-lookup';
import type { Span } from '../code/syntax-facts';
import { isOpenToOthers } from '../code/reaching-writes';
import { mentions } from '../code/variables';
import type { Label } from './labels';
import { quoteLines, quoteWritesAndTests, type Quotation } from './quotations';

const QUOTED_BODY_LINES = 30;
const QUOTED_CALL_LINES = 20;
const LINES_BEFORE = 4;
const SHORT_FUNCTION = 14;
/** A shorter function does what its name says. */
const SHORTEST_CALLEE = 5;
/** What more functions call is a tool of the whole project, and says nothing of these lines. */
const MOST_CALLERS = 5;
/** Which of more writers matters here is anyone's guess. */
const MOST_WRITERS = 3;

/** The start of the function's code, after its docstring. */
export function quoteBody(project: ProjectView, label: Label, fn: Definition): Quotation {
  const file = project.analyzed(fn.file);
  const symbol = symbolFor(file, fn);
  const doc = symbol && docOf(file, symbol);
  const first = doc?.form === 'docstring' ? file.code.rangeOf(doc).end + 1 : fn.range.start;
  const start = lengthOf(fn.range) > QUOTED_BODY_LINES ? Math.max(first, fn.signatureEnd) : fn.range.start;
  const range = { start, end: Math.min(fn.range.end, start + QUOTED_BODY_LINES - 1) };
  return { ...quoteLines(label, fn.file, range, fn.range.end), holder: fn.qualifiedName };
}

/** The statement with the call, and the next ones as far as they use its result. */
export function quoteCall(project: ProjectView, { file, call, caller }: Link): Quotation {
  const { code } = project.analyzed(file);
  const holder = caller && unitOf(caller);
  const statement = statementAt(code, call)?.statement ?? call;
  // The check that the call stands under says when it is made.
  const check = code
    .allAround(call, 'if')
    .findLast(({ from }) => code.lineOf(call.from) - code.lineOf(from) <= LINES_BEFORE);
  const start = Math.max(code.lineOf((check ?? statement).from), code.lineOf(call.from) - LINES_BEFORE);
  const end = Math.min(
    code.rangeOf(statementsUsing(code, call).at(-1) ?? statement).end,
    start + QUOTED_CALL_LINES - 1,
  );
  const range = holder && lengthOf(holder.range) <= SHORT_FUNCTION ? holder.range : { start, end };
  return { ...quoteLines('caller', file, range), holder: holder?.qualifiedName };
}

/** The statements after the call that use the variable it is assigned to, as far as they can be quoted with it. */
export function statementsUsing(code: ParsedCode, call: Span): Span[] {
  const assign = code.around(call, 'assign');
  const targets =
    assign?.value?.to === call.to ? pathsIn(code, { from: assign.from, to: assign.value.from }) : [];
  const names = targets.map((path) => code.source(path));
  const last = code.lineOf(call.from) + QUOTED_CALL_LINES - 1;
  return (statementAt(code, call)?.after ?? []).filter(
    (next) => code.lineOf(next.from) < last && names.some((name) => mentions(code, next, name)),
  );
}

/** One line of another function says little, so a short one is quoted whole. */
export function withItsFunction(project: ProjectView, quotation: Quotation): Quotation {
  const { within, label, form } = quotation;
  const holder = within && form === 'code' ? definitionAround(project, within) : undefined;
  if (!holder || lengthOf(holder.range) > SHORT_FUNCTION) return quotation;
  return { ...quoteLines(label, project.own, holder.range), within };
}

/** The code of the first function that the span certainly calls, if all of it can be shown. */
export function quoteCalledCode(project: ProjectView, span: Span): Quotation[] {
  const link = project.graph.linksIn(project.own, span).find(({ isCertain, target, caller }) => {
    const isOther = !caller || unitOf(caller) !== unitOf(target);
    const hasSubstance =
      target.kind === 'function' && !isConstructor(target) && lengthOf(target.range) >= SHORTEST_CALLEE;
    const isWanted = isCertain && isOther && hasSubstance && !target.isStub && isProductCode(target);
    return isWanted && certainCallers(project, target).length <= MOST_CALLERS;
  });
  const quotation = link && quoteBody(project, 'calledCode', link.target);
  return quotation && !quotation.moreLines ? [quotation] : [];
}

/** For what a reader's own question names in these lines: the code of a function, and where a variable is set and tested. */
export function quoteNamed(
  file: AnalyzedFile,
  project: ProjectView,
  span: Span,
  names: readonly string[],
): Quotation[] {
  const { code } = file;
  const links = project.graph
    .linksIn(project.own, span)
    .filter(({ isCertain, target }) => isCertain && !target.isStub);
  return names.flatMap((name) => {
    const called = links.find(({ target }) => target.name === name);
    if (called) return [quoteBody(project, 'calledCode', called.target)];
    const path = pathsIn(code, span).find((each) => lastName(code.source(each)) === name);
    return path
      ? [...quoteWritersElsewhere(file, project, path), ...quoteWritesAndTests(file, code.source(path), path)]
      : [];
  });
}

/** Where other files assign to the fields that the span reads. */
export function quoteWritersElsewhere(
  { code }: AnalyzedFile,
  { graph, own }: ProjectView,
  span: Span,
): Quotation[] {
  return pathsIn(code, span)
    .slice(0, 4)
    .flatMap((path) => {
      const { name, receiver } = splitName(own, path) ?? {};
      const [value, other] = receiver ? graph.resolver.valueOf(own, receiver) : [];
      if (!name || other || value?.kind !== 'instance') return [];
      if (!isOpenToOthers(code, code.source(path), path)) return [];
      const writers = graph.writesTo(value.definition, own.source(name)).flatMap(({ file, target }) => {
        const holder = file.definitionAround(target);
        return holder && isProductCode(holder) ? { file, holder, line: file.lineOf(target.from) } : [];
      });
      return (writers.length <= MOST_WRITERS ? writers : [])
        .filter(({ file }) => file !== own)
        .map(({ file, holder, line }) => ({
          ...quoteLines('set', file, { start: line, end: line }),
          holder: holder.qualifiedName,
        }));
    });
}
