import type { Code } from '../code/parsed-code';
import { briefly, isLogging, isPath, literalKind } from '../code/expressions';
import { exitOf, isLone, restOfScope, statementsOf } from '../code/control-flow';
import { isWritten, mentions } from '../code/variables';
import { scopeOf } from '../code/function-scopes';
import { subjectClues } from '../evidence/quotations';
import type { Construct, Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';
import { conditionText, whenPhrase } from './phrases';
import { testsPresence } from './routine';

/** In statements. A longer branch is a path of its own. */
const LONGEST_MEND = 2;

/** An `if` that puts a value right before the real work is done on it. */
export const mends: Rule = (file, span) =>
  file.code.touching(span, 'if').flatMap((branch) => mendAt(file, branch) ?? []);

/** `if size < 0: size += len(data)` */
function mendAt(file: AnalyzedFile, branch: Construct<'if'>): Finding | undefined {
  const { code } = file;
  const statements = statementsOf(code, branch.then);
  const write = statements[0] && code.opening(statements[0], 'assign');
  if (!write?.value || branch.tag || branch.setup || statements.length > LONGEST_MEND) return undefined;
  const name = code.source(write.target);
  if (!isPath(name) || !mentions(code, branch.condition, name) || testsPresence(code, branch.condition))
    return undefined;
  // One value that stands for another, or a default that is filled in, has explained itself.
  if (/ (===?|is) |is_none\(/.test(code.source(branch.condition))) return undefined;
  if (!isLone(code, branch) || exitOf(code, branch.then) || !briefly(code, branch.condition))
    return undefined;
  // A running maximum is no mend, and what padding, a wrapping list or waiting is for is plain.
  const value = code.inline(write.value);
  const isRecord = !literalKind(code, write.value) && code.inline(branch.condition).startsWith(`${value} `);
  const isPadding = write.tag === 'update' && literalKind(code, write.value) === 'string';
  const isWrapping = value === `[${name}]` || value === `await ${name}`;
  if (isRecord || isPadding || isWrapping || !isWorkedOn(code, name, branch)) return undefined;
  const step = briefly(code, write);
  if (step === undefined) return undefined;
  return {
    topic: 'guard.mend',
    site: branch,
    body: branch.then,
    slots: { when: whenPhrase(code, branch), step },
    weight: 44,
    identity: [conditionText(code, branch), name],
    clues: () => subjectClues(file, name, branch),
  };
}

/** Whether the function goes on to compute with the value, and does not just hand it back, keep it or show it. */
function isWorkedOn(code: Code, name: string, after: Span): boolean {
  const scope = scopeOf(code, after);
  return (
    scope !== undefined &&
    mentions(code, restOfScope(code, after), name, (use) => {
      const calls = code.allAround(use, 'call').filter(({ from }) => from > scope.body.from);
      const isShown =
        code.around(use, 'raise') !== undefined ||
        calls.some((call) => isLogging(code, call) || /^(append|push|add)$/.test(code.source(call.name)));
      const isOperand =
        calls.length > 0 || (code.around(use, 'compare') ?? code.around(use, 'index')) !== undefined;
      return isOperand && !isShown && !isWritten(code, use);
    })
  );
}
