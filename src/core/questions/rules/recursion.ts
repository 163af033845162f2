import { targetOf } from '../code/call-graph';
import type { Code } from '../code/parsed-code';
import { exitOf, headOf } from '../code/control-flow';
import { aroundInScope, ownIn, scopeOf } from '../code/function-scopes';
import { encloses } from '../code/spans';
import { symbolOf } from '../code/symbol-lookup';
import { codeClues, type Clue } from '../evidence/quotations';
import type { Construct, Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import { assignsTo } from '../code/variables';
import type { Finding } from '../finding';
import { subjectFor } from '../wording/function-names';

/** A function that calls itself is a loop too. */
export function recursions(file: AnalyzedFile, span: Span): Finding[] {
  const { code } = file;
  return code.touching(span, 'function').flatMap((fn): Finding[] => {
    const name = code.source(fn.name);
    const calls = code.within(fn.body, 'call').filter((call) => code.source(call.name) === name);
    const mapping = code.within(fn.body, 'call').find((call) => isMapping(code, call, name));
    const symbol = calls.length > 0 || mapping ? symbolOf(file, fn) : undefined;
    const call = calls.find((candidate) => symbol && targetOf(file, candidate) === symbol) ?? mapping;
    const isRebound = assignsTo(code, fn.body, name);
    if (!call || !symbol || isRebound) return [];
    const isBaseCase = ({ then }: Construct<'if'>): boolean => !calls.some((own) => encloses(then, own));
    const clues = (): Clue[] =>
      codeClues(
        file,
        'exit',
        ownIn(code, fn.body, 'if')
          .filter(
            (check) => isBaseCase(check) && (exitOf(code, check.then) !== undefined || encloses(check, call)),
          )
          .map(headOf),
      );
    return [
      {
        topic: 'loop.recursion',
        site: call,
        slots: { fn: subjectFor(file, symbol) },
        // A call for each child is a plain walk over a tree, and one in a callback may never nest.
        weight: call === mapping || aroundInScope(code, call, 'loop') || scopeOf(code, call) !== fn ? 31 : 35,
        identity: [symbol.name],
        clues,
      },
    ];
  });
}

/** `children.forEach(remove)` */
function isMapping(code: Code, { name, arguments: [first] }: Construct<'call'>, callback: string): boolean {
  return (
    first !== undefined &&
    code.source(first) === callback &&
    /^(forEach|map|flatMap)$/.test(code.source(name))
  );
}
