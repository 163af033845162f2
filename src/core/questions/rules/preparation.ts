import { definitionOf, targetOf } from '../code/call-graph';
import { briefly, callOfStatement, isLogging } from '../code/expressions';
import { bodyOf, headOf } from '../code/control-flow';
import { isField, usesOf } from '../code/variables';
import { ownIn, setsUp } from '../code/function-scopes';
import { symbolOf } from '../code/symbol-lookup';
import { codeClues, definitionClue } from '../evidence/quotations';
import type { Construct, Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';

/** A call of this file's own that takes nothing and gives nothing, ahead of a function's real work. */
export const preparations: Rule = (file, span) =>
  file.code.touching(span, 'function').flatMap((fn) => {
    const symbol = symbolOf(file, fn);
    if (!symbol || setsUp(symbol)) return [];
    const calls = bodyOf(file.code, fn)
      .slice(0, -1)
      .flatMap((statement) => {
        const call = callOfStatement(file.code, statement);
        const isBare = call?.arguments.length === 0 && !file.code.around(call, 'assign');
        return isBare && !isLogging(file.code, call) ? call : [];
      });
    // A run of such calls is the work itself.
    if (calls.length > 1) return [];
    const isOnly = (call: Span): boolean => usesOf(file.code, file.code.source(call), fn.body).length === 1;
    return calls.filter(isOnly).flatMap((call) => preparationAt(file, call) ?? []);
  });

function preparationAt(file: AnalyzedFile, call: Construct<'call'>): Finding | undefined {
  const { code } = file;
  const target = targetOf(file, call);
  const callee = target && definitionOf(file, target);
  const step = briefly(code, call);
  if (!target || !callee || step === undefined) return undefined;
  // What always does the same has said so in its name.
  const checks = ownIn(code, callee.body, 'if');
  const writes = ownIn(code, callee.body, 'assign').filter((write) =>
    isField(file, code.source(write.target), write),
  );
  const refuses = ownIn(code, callee.body, 'raise').length > 0;
  if (checks.length === 0 || (!refuses && writes.length === 0)) return undefined;
  return {
    topic: writes.length === 0 ? 'guard.call' : 'state.call',
    site: call,
    slots: { step },
    weight: 41,
    identity: [target.qualifiedName],
    clues: () => [
      ...definitionClue(file, target).filter(({ form }) => form === 'prose'),
      ...codeClues(file, 'calleeCheck', checks.map(headOf)),
      ...codeClues(file, 'set', writes),
    ],
  };
}
