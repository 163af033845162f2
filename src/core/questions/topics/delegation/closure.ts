import { memoPerFile } from '../../code/analyzed-file';
import { parametersIn } from '../../code/call-graph';
import { calleeOf } from '../../code/calls';
import { isName } from '../../code/expressions';
import { ownIn, scopeOf } from '../../code/function-scopes';
import type { ParsedCode } from '../../code/parsed-code';
import { encloses } from '../../code/spans';
import { symbolOf } from '../../code/symbol-lookup';
import type { Construct } from '../../code/syntax-facts';
import { mentions, usesOf } from '../../code/variables';
import { quoteDefinition, quoteEach } from '../../evidence/quotations';
import { functionName } from '../../wording/function-names';
import { listOf } from '../../wording/phrase';
import { NAMES } from '../lexicon';
import { each, type Topic } from '../topic';

export const closure: Topic = {
  id: 'delegation.closure',
  finds: "An inner function that uses its holder's variables, and is handed on.",
  why: 'It runs later, at a time that other code chooses.',
  tier: 'detail',
  keyPrefix: 'closure',
  en: {
    ask: '{outer} hands on {inner}, which captures {names}. Who calls it and when, and what does the closure spare that caller from knowing?',
    continuation:
      '{outer} passes {inner} to {callee}, and leaves it to that code to call it. What happens if it never does, or does so twice?',
    hint: 'Follow {inner} to where it is handed over.',
  },
  zh: {
    ask: '{outer} 把捕获了 {names} 的 {inner} 交了出去。它由谁、在什么时候调用？有了这个闭包，调用方就不必知道什么？',
    continuation:
      '{outer} 把 {inner} 传给 {callee}，调不调用由对方决定。如果对方一直不调用，或者调用了两次，会怎样？',
    hint: '跟着 {inner}，看它被交到了哪里。',
  },
  examples: {
    python: `
      def run(hooks, job):
          def rest(): run(hooks[1:], job)
          def finish(): send(job)
          hooks[0].call(rest)
          later(finish)`,
  },
  find: each('function', (file, fn) => {
    const { code } = file;
    const outer = scopeOf(code, fn);
    const [symbol, holder] = outer && 'name' in outer ? [symbolOf(file, fn), symbolOf(file, outer)] : [];
    if (
      !outer ||
      symbol?.kind !== 'function' ||
      !holder ||
      (code.around(fn, 'type')?.from ?? -1) > outer.from
    )
      return undefined;
    const uses = usesOf(code, symbol.name, outer.body).filter((use) => !encloses(fn, use));
    // One that is only called on the spot is a local shorthand.
    if (uses.every((use) => code.around(use, 'call')?.from === use.from)) return undefined;
    const own = new Set([
      ...variablesOf(code, fn),
      ...code.within(fn.body, 'parameter').map(({ name }) => code.source(name)),
    ]);
    const captured = variables(file, outer, () => [...new Set(variablesOf(code, outer))]).filter(
      (name) =>
        !own.has(name) &&
        mentions(code, fn.body, name, (use) => code.around(use, 'entry')?.key.from !== use.from),
    );
    if (!captured[0]) return undefined;
    // One that calls its holder again is the rest of the work, and whoever gets it decides whether that is done.
    const continues = code
      .within(fn.body, 'call')
      .some(({ name, receiver }) => !receiver && code.source(name) === holder.name);
    const [taker] = (continues ? uses : []).flatMap((use) =>
      code.allAround(use, 'call').filter((call) => call.name.to <= use.from),
    );
    return {
      site: { from: fn.from, to: fn.body.from },
      identity: [symbol.name, captured[0]],
      slots: {
        inner: symbol.name,
        outer: functionName(file, holder),
        names: listOf(captured.slice(0, 3)),
        callee: taker && calleeOf(code, taker),
      },
      variant: taker && 'continuation',
      obviousWhen: { 'it is an ordinary callback': !taker },
      evidence: () => [
        ...quoteDefinition(file, symbol).filter(({ form }) => form === 'prose'),
        ...quoteEach(file, 'used', uses),
      ],
    };
  }),
};

const variables = memoPerFile<readonly string[]>();

/** The function's parameters and locals, other than functions. */
function variablesOf(code: ParsedCode, fn: Construct<'function' | 'lambda'>): string[] {
  const parameters = parametersIn(code, { from: fn.from, to: fn.body.from }).map(({ name }) => name);
  const locals = ownIn(code, fn.body, 'assign').flatMap((write) =>
    code.exactly(write, 'function') ? [] : write.target,
  );
  return [...parameters, ...locals]
    .map((span) => code.source(span))
    .filter((name) => isName(name) && name !== '_' && !NAMES.self.is(name));
}
