import type { Code } from '../code/parsed-code';
import { briefly, callAt, isNegative, isPath, literalKind, operatorOf } from '../code/expressions';
import { chainOf, exitOf, isLone, placeOf, statementsOf } from '../code/control-flow';
import { mentions, usesOf } from '../code/variables';
import { scopeOf } from '../code/function-scopes';
import { nameClues } from '../evidence/quotations';
import type { Construct } from '../code/syntax-facts';
import type { Finding, Rule } from '../finding';

type If = Construct<'if'>;

/** Two sources for one thing, of which the first that is there is used. */
export const precedences: Rule = (file, span) =>
  file.code.touching(span, 'if').flatMap((branch): Finding[] => {
    const { code } = file;
    const first = branch.tag || !scopeOf(code, branch) ? undefined : sourceOf(code, branch);
    const rival = first === undefined ? undefined : rivalOf(code, branch);
    const second = rival && sourceOf(code, rival);
    if (first === undefined || !rival || second === undefined || first === second) return [];
    if (mentions(code, branch.then, second)) return [];
    return [
      {
        topic: 'dispatch.precedence',
        site: { from: branch.from, to: rival.then.to },
        slots: { subject: first, other: second },
        weight: 35,
        identity: [first, second],
        clues: () => [...nameClues(file, first, branch), ...nameClues(file, second, rival)],
      },
    ];
  });

/** The `if` that is reached only when this one is not taken. */
function rivalOf(code: Code, branch: If): If | undefined {
  if (!isLone(code, branch)) return chainOf(code, branch).arms[1];
  if (exitOf(code, branch.then)?.way !== 'return') return undefined;
  const [next, afterNext] = placeOf(code, branch)?.after ?? [];
  const statement =
    next && !code.opening(next, 'if') && code.within(next, 'assign').length > 0 ? afterNext : next;
  const rival = statement && code.opening(statement, 'if');
  return rival && !rival.tag && exitOf(code, rival.then)?.way === 'return' ? rival : undefined;
}

/** Where the value comes from that the `if` finds to be there, and uses. */
function sourceOf(code: Code, branch: If): string | undefined {
  const compare = code.exactly(branch.condition, 'compare');
  if (compare && operatorOf(code, compare) === 'in' && literalKind(code, compare.left) === undefined) {
    const table = code.source(compare.right);
    const isLookedUp = code
      .within(branch.then, 'index')
      .some(({ container }) => code.source(container) === table);
    return isLookedUp ? table : undefined;
  }
  const isPresence =
    compare &&
    isNegative(operatorOf(code, compare)) &&
    (literalKind(code, compare.right) === 'nothing' || code.source(compare.right) === '""');
  const name = code.source(isPresence ? compare.left : branch.condition);
  const isUsed = usesOf(code, name, branch.then).some(({ from }) => code.text[from - 1] !== ':');
  if (!isPath(name) || /^(err|ok)$/.test(name) || !isUsed) return undefined;
  if (statementsOf(code, branch.then).length > 3 || exitOf(code, branch.then)?.way === 'raise')
    return undefined;
  const setup = branch.setup ?? placeOf(code, branch)?.before.at(-1);
  const write = setup && code.within(setup, 'assign').find(({ target }) => code.source(target) === name);
  const call = write && write.to >= setup.to - 1 ? callAt(code, write.value) : undefined;
  return call ? briefly(code, call) : name;
}
