// Which assignments can have given a variable the value that it has at one use. Evidence states this as a fact,
// so where the flow is unclear, as after a labelled `break`, an assignment is left out.
import type { AnalyzedFile } from './analyzed-file';
import { breaksOutOf, casesOf, chainOf, exitOf, labelOf, leadingTo, statementsOf } from './control-flow';
import { firstName } from './expressions';
import { isConstructor } from './function-roles';
import { aroundInScope, ownIn, scopeOf } from './function-scopes';
import type { ParsedCode } from './parsed-code';
import { encloses, sameSpan } from './spans';
import { symbolOf } from './symbol-lookup';
import type { Construct, Span } from './syntax-facts';
import { isField, reachOf, usesOf, writesOf } from './variables';

type Write = Construct<'assign'>;

/** Each is followed through the rest of its function, so all of very many would cost their number squared. */
const MOST_FOLLOWED = 30;

/** For the first read of the path in `at`. Those that lead to it come first, the nearest of them before the others. */
export function writesReaching(file: AnalyzedFile, path: string, at: Span): Write[] {
  const { code } = file;
  const use = readIn(code, path, at);
  const scope = scopeOf(code, use);
  const last = lastReplacement(code, path, use);
  const isShared = isField(file, path, use) || (scope && !encloses(scope, reachOf(file, path, use)));
  const all = writesOf(file, path, use);
  const own = all.filter((write) => scopeOf(code, write) === scope && write.from >= (last?.from ?? 0));
  const earlier = own.filter(({ to }) => to <= use.from).slice(-MOST_FOLLOWED);
  const later = own.filter(({ to }) => to > use.from).slice(0, MOST_FOLLOWED);
  const loops = code
    .allAround(use, 'loop')
    .filter((loop) => scopeOf(code, loop) === scope && loop.tag !== 'once')
    .filter((loop) => encloses(repeatedIn(loop), use) && !(last && encloses(loop, last)));
  const comesRound = (write: Write): boolean =>
    loops.some((loop) => encloses(repeatedIn(loop), write) && survives(code, path, write, loop.to));
  const isInterrupted = isOpenToOthers(code, path, at);
  const comesFromOutside = (write: Write): boolean => {
    const holder = scopeOf(code, write);
    if (holder === scope) return !!isShared && !last;
    if (!last) return true;
    const symbol = symbolOf(file, write);
    return isInterrupted && !!holder && !encloses(holder, use) && !(symbol && isConstructor(symbol));
  };
  const reaching = new Set([
    ...earlier
      .filter((write) => !isInOtherArm(code, write, use) && survives(code, path, write, use.from))
      .reverse(),
    ...[...earlier, ...later].filter(comesRound),
    ...all.filter(comesFromOutside).slice(0, MOST_FOLLOWED),
  ]);
  return [...reaching].filter((write) => isField(file, path, use) || !isShadowed(file, path, write, use));
}

/** Whether what another function assigns can be read in `at`: the path is not set there first, or other code runs since. */
export function isOpenToOthers(code: ParsedCode, path: string, at: Span): boolean {
  const use = readIn(code, path, at);
  const last = lastReplacement(code, path, use);
  if (!last) return true;
  const loop = code.allAround(use, 'loop').findLast(({ from }) => from >= last.to);
  const since = { from: last.to, to: loop?.to ?? use.from };
  return (['call', 'await', 'yield'] as const).some((role) => code.first(since, role));
}

function readIn(code: ParsedCode, path: string, at: Span): Span {
  const isRead = (use: Span): boolean => use.from >= (code.around(use, 'assign')?.value?.from ?? 0);
  return usesOf(code, path, at).find(isRead) ?? { from: at.from, to: at.from + 1 };
}

function repeatedIn({ condition, body, to }: Construct<'loop'>): Span {
  return { from: Math.min(condition?.from ?? Infinity, body.from), to };
}

/** The nearest code that every run passes on its way to the use, and that gives the path a new value. */
function lastReplacement(code: ParsedCode, path: string, use: Span): Span | undefined {
  const loops = code.allAround(use, 'loop');
  const heads = [
    ...code.allAround(use, 'if').flatMap(({ setup, condition }) => [setup ?? [], condition].flat()),
    ...loops.flatMap(({ from, condition }) => (condition ? { from: from + 1, to: condition.to } : [])),
  ];
  const items = loops.flatMap(({ item, body }) =>
    item && encloses(body, use) && binds(code, path, item) ? item : [],
  );
  return [...[...leadingTo(code, use), ...heads].filter((span) => replaces(code, path, span)), ...items]
    .filter((span) => span.to <= use.from && scopeOf(code, span) === scopeOf(code, use))
    .sort((a, b) => b.from - a.from)[0];
}

/** Whether a run can go on from the write to the offset with its value. */
function survives(code: ParsedCode, path: string, write: Write, goal: number): boolean {
  // An error can leave a `try` for its handlers at any point.
  const attempt = code.allAround(write, 'try').findLast(({ body, to }) => body.to <= goal && goal < to);
  let next = Math.max(write.to, attempt?.body.to ?? 0);
  for (const statement of code.allAround(write, 'block').flatMap(({ statements }) => statements)) {
    if (statement.from < next || statement.to > goal || code.opening(statement, 'case')) continue;
    const exit = code.exactly(statement, 'block') ? undefined : exitOf(code, statement);
    if (!exit && replaces(code, path, statement)) return false;
    if (!exit) continue;
    const loop = aroundInScope(code, exit, 'loop');
    if (exit.way === 'goto') next = labelOf(code, exit)?.from ?? Infinity;
    else if (exit.way === 'continue') next = loop?.to ?? Infinity;
    else if (exit.way !== 'break' || code.opening(exit, 'break')?.label) return false;
    else next = (loop && breaksOutOf(code, exit, loop) ? loop : code.around(exit, 'switch'))?.to ?? Infinity;
    // The end of a loop stands for its next turn, which a `break` does not come to.
    if (next > goal || (next === goal && exit.way === 'break')) return false;
  }
  return true;
}

/** Whether no run gets past the statement with the value that the path had before it. */
function replaces(code: ParsedCode, path: string, statement: Span): boolean {
  const stops = (each: Span): boolean =>
    (exitOf(code, each)?.way ?? 'break') !== 'break' || replaces(code, path, each);
  const isCertain = (write: Write): boolean =>
    (['block', 'if', 'loop', 'case', 'ternary', 'and', 'or'] as const).every((role) => {
      const outer = code.around(write, role);
      return !outer || !encloses(statement, outer);
    });
  const assigns = (write: Write): boolean =>
    write.tag !== 'update' && binds(code, path, { from: write.from, to: write.value?.from ?? write.from });
  const ways = waysThrough(code, statement);
  return ways.length > 0
    ? ways.every((way) => statementsOf(code, way).some(stops))
    : ownIn(code, statement, 'assign').some((write) => assigns(write) && isCertain(write));
}

/** The bodies of which the statement always runs one. None if it may run none. */
function waysThrough(code: ParsedCode, statement: Span): Span[] {
  if ((['loop', 'case', 'function', 'type'] as const).some((role) => code.opening(statement, role)))
    return [];
  const branch = code.opening(statement, 'if');
  if (branch) {
    const { arms, otherwise } = chainOf(code, branch);
    return otherwise ? [...arms.map(({ then }) => then), otherwise.body] : [];
  }
  const attempt = code.opening(statement, 'try');
  if (attempt) {
    const handlers = code.within(attempt, 'catch').filter((each) => code.around(each, 'try') === attempt);
    return [attempt.body, ...handlers.map(({ body }) => body)];
  }
  const choice = code.opening(statement, 'switch');
  if (choice) {
    const cases = casesOf(code, choice);
    const isComplete = choice.tag === 'exhaustive' || cases.some(({ pattern }) => !pattern);
    return isComplete
      ? cases.flatMap((arm) => code.first(arm, 'block') ?? arm.pattern ?? choice.subject)
      : [];
  }
  // A bare block, or one under `with` or `synchronized`.
  const block = code.first(statement, 'block');
  const isPlain =
    block?.to === statement.to &&
    !code.opening(statement, 'assign') &&
    scopeOf(code, block) === scopeOf(code, statement);
  return isPlain && !block.statements.some((only) => sameSpan(only, statement)) ? [block] : [];
}

/** Whether the left side of an assignment, or a loop's item, sets the path or its root, alone or among others. */
function binds(code: ParsedCode, path: string, left: Span): boolean {
  return code
    .source(left)
    .replace(/\w[[(].*?[\])]/g, '#')
    .split(/[\s,:=()[\]{}]+/)
    .some((name) => name === path || name === firstName(path));
}

function isInOtherArm(code: ParsedCode, write: Write, use: Span): boolean {
  const arms = [
    ...code.allAround(write, 'if').map((arm) => [arm.then, chainOf(code, arm).arms[0]] as const),
    ...code.allAround(write, 'case').map((arm) => [arm, code.around(arm, 'switch')] as const),
  ];
  return arms.some(
    ([arm, whole]) => whole && encloses(arm, write) && !encloses(arm, use) && encloses(whole, use),
  );
}

/** Whether the write is to another variable of that name, which a block or a function without the use has declared. */
function isShadowed(file: AnalyzedFile, path: string, write: Write, use: Span): boolean {
  const { code } = file;
  const reach = reachOf(file, path, write);
  if (!encloses(reach, use))
    return !usesOf(code, path, reach).some((each) => /^(?:global|nonlocal) /.test(code.excerpt(each)));
  return writesOf(file, path, use).some((other) => {
    if (other.tag !== 'declare' || other.from > write.from) return false;
    const [holder] = (['block', 'if', 'loop'] as const)
      .flatMap((role): Span[] => code.allAround(other, role))
      .sort((a, b) => b.from - a.from);
    return holder && encloses(holder, write) && !encloses(holder, use);
  });
}
