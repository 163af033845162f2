import { unitOf, type Definition } from '../../project/indexed-file';
import type { ProjectView } from '../code/analyzed-file';
import { lastName, pathsIn } from '../code/expressions';
import { aroundInScope } from '../code/function-scopes';
import type { ParsedCode } from '../code/parsed-code';
import { certainCallers } from '../code/project-lookup';
import { encloses } from '../code/spans';
import type { Construct, Span } from '../code/syntax-facts';
import { NAMES } from '../topics/lexicon';
import { quoteLines, type Quotation } from './quotations';

const MOST_HOPS = 4;
const MOST_CALLERS = 8;
const QUOTED_LINES = 14;

/** The handlers in callers that the function's error reaches. None if its own function may catch it. */
export function quoteHandlersAbove(
  project: ProjectView,
  code: ParsedCode,
  fn: Definition,
  raise: Construct<'raise'>,
): Quotation[] {
  if (!raise.type || isTried(code, fn, raise)) return [];
  const { resolver } = project.graph;
  const [value] = resolver.valueOf(project.own, raise.type);
  const lineage = value?.kind === 'definition' ? resolver.members.lineageOf(value.definition) : [];
  return nearestHandlers(
    project,
    fn,
    new Set([lastName(code.source(raise.type)), ...lineage.map(({ name }) => name)]),
  ).slice(0, 2);
}

/** Where what a handler catches would go without it. None if its function has another that could take it. */
export function quoteHandlersBeyond(
  project: ProjectView,
  code: ParsedCode,
  fn: Definition,
  handler: Construct<'catch'>,
): Quotation[] {
  const attempt = code.around(handler, 'try');
  const isAlone = attempt && code.within(attempt, 'catch').at(-1) === handler && !isTried(code, fn, attempt);
  if (!isAlone) return [];
  const named = handler.type ? pathsIn(code, handler.type).map((path) => lastName(code.source(path))) : [];
  // An exit, an interrupt or a cancellation is no `Exception`.
  const isError = (name: string): boolean =>
    /(?:Error|Exception)$/.test(name) && !NAMES.cancellation.is(name);
  const general = named.every(isError) ? ['Exception'] : [];
  return nearestHandlers(project, fn, new Set([...named, ...general, 'BaseException', 'Throwable'])).slice(
    0,
    2,
  );
}

function isTried(code: ParsedCode, fn: Definition, span: Span): boolean {
  return code.allAround(span, 'try').some(({ body }) => encloses(fn, body) && encloses(body, span));
}

/** The nearest handlers that name one of the types, along certain calls that no other handler stands in the way of. */
function nearestHandlers(project: ProjectView, start: Definition, types: ReadonlySet<string>): Quotation[] {
  let level = [start];
  for (let hops = 0; hops < MOST_HOPS && level.length > 0; hops++) {
    const links = level.flatMap((fn) => certainCallers(project, fn)).slice(0, MOST_CALLERS);
    level = [];
    const handlers = links.flatMap(({ file, call, caller }) => {
      const mayCatch = /\btry\b/.test(file.source(caller));
      const code = mayCatch ? project.analyzed(file).code : undefined;
      const attempt = code && aroundInScope(code, call, 'try');
      const own =
        attempt && encloses(attempt.body, call)
          ? code.within(attempt, 'catch').filter((each) => code.around(each, 'try') === attempt)
          : [];
      const handler = own.find(
        ({ type }) =>
          !type || (code && pathsIn(code, type).some((path) => types.has(lastName(code.source(path))))),
      );
      if (own.length === 0 && caller === unitOf(caller)) level.push(caller);
      if (!handler || !code) return [];
      const { start, end } = code.rangeOf(handler);
      return {
        ...quoteLines('caught', file, { start, end: Math.min(end, start + QUOTED_LINES - 1) }, end),
        holder: caller.qualifiedName,
      };
    });
    if (handlers.length > 0) return handlers;
  }
  return [];
}
