import type { OutlineSymbol } from '../../outline/outline';
import { parametersIn } from '../code/call-graph';
import type { Code } from '../code/parsed-code';
import { callAt, calleeOf } from '../code/expressions';
import { bodyOf } from '../code/control-flow';
import { usesOf } from '../code/variables';
import { ownIn, scopeOf } from '../code/function-scopes';
import { encloses } from '../code/spans';
import { symbolOf } from '../code/symbol-lookup';
import { codeClues, definitionClue } from '../evidence/quotations';
import type { Construct, Span } from '../code/syntax-facts';
import { memoPerFile, type AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';
import { subjectFor } from '../wording/function-names';
import { listOf } from '../wording/catalogue';

type Fn = Construct<'function'>;

/** Functions that outlive the call that makes them, and what they take along. */
export const closures: Rule = (file, span) =>
  file.code.touching(span, 'function').flatMap((fn) => {
    const symbol = symbolOf(file, fn);
    if (symbol?.kind !== 'function') return [];
    return [closure(file, fn, symbol), factory(file, fn)].flatMap((finding) => finding ?? []);
  });

const outerNames = memoPerFile<readonly string[]>();

/** A function inside another, which uses that one's parameters or locals. */
function closure(file: AnalyzedFile, fn: Fn, symbol: OutlineSymbol): Finding | undefined {
  const { code } = file;
  const outer = scopeOf(code, fn);
  const outerSymbol = outer && 'name' in outer ? symbolOf(file, outer) : undefined;
  const isMethod =
    (code.around(fn, 'type')?.from ?? -1) > (outer?.from ?? 0) ||
    /^(@|public |private |protected )/.test(code.source(fn));
  if (!outer || !outerSymbol || isMethod) return undefined;
  const namesOf = (scope: Construct<'function' | 'lambda'>): string[] =>
    [
      ...parametersIn(code, { from: scope.from, to: scope.body.from }).map(({ name }) => name),
      ...ownIn(code, scope.body, 'assign')
        .filter((write) => !code.exactly(write, 'function'))
        .map(({ target }) => target),
    ].map((name) => code.source(name));
  const shadowing = code.within(fn.body, 'parameter').map(({ name }) => code.source(name));
  const own = new Set([...namesOf(fn), ...shadowing, 'self', 'cls', '_']);
  const captured = outerNames(file, outer, () => [...new Set(namesOf(outer))]).filter(
    (name) =>
      /^\w+$/.test(name) &&
      !own.has(name) &&
      usesOf(code, name, fn.body).some((use) => !/^[=:]\S|^: /.test(code.text.slice(use.to, use.to + 2))),
  );
  const uses = usesOf(code, symbol.name, outer.body).filter((use) => !encloses(fn, use));
  // One that is only called on the spot is a local shorthand.
  const escapes = uses.some((use) => !/[(.]/.test(code.text.charAt(use.to)));
  if (captured.length === 0 || !escapes) return undefined;
  // One that calls its holder again is the rest of the work, and whoever gets it decides whether that is done.
  const continues = code
    .within(fn.body, 'call')
    .some(({ name, receiver }) => !receiver && code.source(name) === outerSymbol.name);
  const taker = continues
    ? uses.flatMap(
        (use) =>
          code
            .allAround(use, 'call')
            .find((call) => call.arguments.some((argument) => encloses(argument, use))) ?? [],
      )[0]
    : undefined;
  return {
    topic: 'delegation.closure',
    site: { from: fn.from, to: fn.body.from },
    slots: {
      inner: symbol.name,
      outer: subjectFor(file, outerSymbol),
      names: listOf(captured.slice(0, 3)),
      ...(taker && { callee: calleeOf(code, taker) }),
    },
    // A closure that is only returned is a decorator or a factory, and those are all alike.
    weight: taker ? 46 : uses.every((use) => code.around(use, 'return')?.value?.from === use.from) ? 32 : 35,
    identity: [symbol.name, captured[0] ?? ''],
    clues: () => [
      ...definitionClue(file, symbol).filter(({ form }) => form === 'prose'),
      ...codeClues(file, 'used', uses),
    ],
  };
}

/** A function that prepares something once, and returns a function that uses it. */
function factory(file: AnalyzedFile, fn: Fn): Finding | undefined {
  const { code } = file;
  const statements = bodyOf(code, fn);
  const last = statements.at(-1);
  const result = last && code.opening(last, 'return')?.value;
  const made = result ? functionsIn(code, result) : [];
  if (!last || made.length === 0) return undefined;
  for (const write of ownIn(code, { from: fn.body.from, to: last.from }, 'assign')) {
    const name = code.source(write.target);
    const call = callAt(code, write.value);
    const isText = call && /^(replace|trim|toLowerCase|join)$/.test(code.source(call.name));
    const isBuilt = write.value && !isText && (call ?? code.exactly(write.value, 'container'));
    const uses = isBuilt && /^\w+$/.test(name) ? made.flatMap(({ body }) => usesOf(code, name, body)) : [];
    if (uses.length === 0) continue;
    return {
      topic: 'delegation.factory',
      site: write,
      slots: { name },
      weight: 35,
      identity: [code.source(fn.name), name],
      clues: () => codeClues(file, 'used', uses),
    };
  }
  return undefined;
}

/** The function that the value is, or the methods of the object that it makes. */
function functionsIn(code: Code, value: Span): Construct<'function' | 'lambda'>[] {
  const own = code.exactly(value, 'lambda') ?? code.exactly(value, 'function');
  if (own) return [own];
  return /^(new |\{)/.test(code.source(value)) ? code.within(value, 'function') : [];
}
