import type { Construct, Span } from './syntax-facts';
import type { Code } from './parsed-code';
import { aroundInScope, ownIn, scopeOf } from './function-scopes';
import { encloses, firstIndex, sameSpan } from './spans';

export type Exit =
  | ({ readonly way: 'raise' } & Construct<'raise'>)
  | ({ readonly way: 'return' } & Construct<'return'>)
  | ({ readonly way: 'break' | 'continue' } & Span);

/** An `if` with the arms that are chained to it. */
export interface Chain {
  readonly arms: readonly Construct<'if'>[];
  readonly otherwise?: Construct<'else'>;
}

/** How many statements a rule looks back or ahead. Without a bound, a long block would cost its length squared. */
const NEARBY = 100;

/** A body without braces is its own only statement. */
export function statementsOf(code: Code, body: Span): readonly Span[] {
  return code.exactly(body, 'block')?.statements ?? [body];
}

/** How the body's last statement leaves it, if it does. */
export function exitOf(code: Code, body: Span): Exit | undefined {
  const last = statementsOf(code, body).at(-1);
  if (!last) return undefined;
  const raise = code.opening(last, 'raise');
  if (raise) return { way: 'raise', ...raise };
  const returned = code.opening(last, 'return');
  if (returned) return { way: 'return', ...returned };
  const way = (['break', 'continue'] as const).find((role) => code.opening(last, role));
  return way && { way, from: last.from, to: last.to };
}

/** The innermost statement that holds the span, with those near it in its block. */
export function placeOf(
  code: Code,
  span: Span,
): { statement: Span; before: readonly Span[]; after: readonly Span[] } | undefined {
  for (const { statements } of code.allAround(span, 'block')) {
    const index = firstIndex(statements, ({ to }) => to > span.from);
    const statement = statements[index];
    if (statement && encloses(statement, span)) {
      return { statement, before: upTo(statements, index), after: onFrom(statements, index + 1) };
    }
  }
  return undefined;
}

export function chainOf(code: Code, arm: Construct<'if'>): Chain {
  const head = code.allAround(arm, 'if').find(({ tag }) => tag !== 'chained') ?? arm;
  const chain = chains.get(head) ?? chainFrom(code, head);
  chains.set(head, chain);
  return chain;
}

/** By their first arm, since every arm asks for its chain. */
const chains = new WeakMap<Construct<'if'>, Chain>();

function chainFrom(code: Code, head: Construct<'if'>): Chain {
  const arms = [head];
  let end = head.then.to;
  while (end < head.to) {
    const rest = { from: end, to: head.to };
    const next = code.first(rest, 'if');
    const otherwise = code.first(rest, 'else');
    if (otherwise && otherwise.from < (next?.from ?? Infinity)) return { arms, otherwise };
    if (next?.tag !== 'chained') break;
    arms.push(next);
    end = next.then.to;
  }
  return { arms };
}

export function isLone(code: Code, branch: Construct<'if'>): boolean {
  const { arms, otherwise } = chainOf(code, branch);
  return arms.length === 1 && !otherwise;
}

/** The opening of an `if`, up to the end of its condition. */
export function headOf(branch: Construct<'if'>): Span {
  return { from: branch.from, to: branch.condition.to };
}

/** From the end of the span to the end of its function. */
export function restOfScope(code: Code, span: Span): Span {
  return { from: span.to, to: scopeOf(code, span)?.to ?? code.text.length };
}

export function casesOf(code: Code, choice: Construct<'switch'>): Construct<'case'>[] {
  // A block of cases may hold other constructs with cases, such as a select.
  const depth = code.allAround(choice, 'case').length + 1;
  return code.within(choice, 'case').filter((arm) => {
    const owner = code.around(arm, 'switch');
    return owner && sameSpan(owner, choice) && code.allAround(arm, 'case').length === depth;
  });
}

/** In the C family, a plain `break` inside a case leaves only the switch. */
export function breaksOutOf(code: Code, exit: Span, loop: Construct<'loop'>): boolean {
  if (/^break[ \t]+['\w]/.test(code.source(exit))) return true;
  const leavesSwitch =
    code.opening(exit, 'break')?.tag !== 'loop' && (code.around(exit, 'case')?.from ?? -1) > loop.from;
  return code.around(exit, 'loop') === loop && !leavesSwitch;
}

/** The breaks and returns that leave the loop. */
export function exitsOf(code: Code, loop: Construct<'loop'>): Span[] {
  const breaks = ownIn(code, loop.body, 'break').filter((exit) => breaksOutOf(code, exit, loop));
  return [...breaks, ...ownIn(code, loop.body, 'return')].sort((a, b) => a.from - b.from);
}

/** A function's statements, without its docstring. */
export function bodyOf(code: Code, { body }: Construct<'function' | 'lambda'>): readonly Span[] {
  const statements = statementsOf(code, body);
  return statements[0] && code.opening(statements[0], 'docstring') ? statements.slice(1) : statements;
}

/** The statements of its function that every run passes on its way to the span, nearest first. */
export function leadingTo(code: Code, span: Span): Span[] {
  const start = scopeOf(code, span)?.body.from ?? 0;
  return code
    .allAround(span, 'block')
    .filter(({ from }) => from >= start)
    .flatMap(({ statements }) =>
      upTo(
        statements,
        firstIndex(statements, ({ to }) => to > span.from),
      ).reverse(),
    );
}

/** The nearest statements, in the same loop or function, that the `if` can keep from running. */
export function guardedBy(code: Code, branch: Construct<'if'>): readonly Span[] {
  if (!isLone(code, branch)) return [];
  const bound = aroundInScope(code, branch, 'loop') ?? scopeOf(code, branch);
  for (const { statements } of code.allAround(branch, 'block')) {
    if (bound && (statements[0]?.from ?? 0) <= bound.from) break;
    const later = onFrom(
      statements,
      firstIndex(statements, ({ from }) => from >= branch.to),
    );
    // The other cases of a switch are not what follows one of them.
    if (later[0] && !code.opening(later[0], 'case')) return later;
  }
  return [];
}

/** Whether there is more to the statements than one simple step, so that a case can be followed through them. */
export function holdsWork(code: Code, statements: readonly Span[]): boolean {
  const [first] = statements;
  return (
    statements.length > 1 ||
    (first !== undefined && code.within(first, 'block').some(({ from }) => from > first.from))
  );
}

function upTo(statements: readonly Span[], end: number): Span[] {
  return statements.slice(Math.max(0, end - NEARBY), end);
}

export function onFrom(statements: readonly Span[], start: number): Span[] {
  return statements.slice(start, start + NEARBY);
}
