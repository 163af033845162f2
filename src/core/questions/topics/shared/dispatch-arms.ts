import { comparisonAt, testsType } from '../../code/conditions';
import { isLone, statementAt, type Branch } from '../../code/control-flow';
import { isConstantName, literalKind } from '../../code/expressions';
import type { ParsedCode } from '../../code/parsed-code';
import type { Span } from '../../code/syntax-facts';
import { assignsTo } from '../../code/variables';

export const FEWEST_ARMS = 3;

/** Whether the `if` is one of several in a row that each test the same thing for a different case. */
export function isDispatchArm(code: ParsedCode, branch: Branch): boolean {
  const reach = FEWEST_ARMS - 1;
  return (
    armsBeside(code, branch, 'before', reach).length + armsBeside(code, branch, 'after', reach).length >=
    reach
  );
}

/** The `if`s on one side of this one that test the same thing for other cases, nearest first. */
export function armsBeside(
  code: ParsedCode,
  branch: Branch,
  side: 'before' | 'after',
  most: number,
): Branch[] {
  const own = caseIn(code, branch.condition);
  if (!own || !isLone(code, branch)) return [];
  const arms: Branch[] = [];
  const names = new Set([own.name]);
  for (let last = branch; arms.length < most;) {
    const statement = statementAt(code, last)?.[side].at(side === 'before' ? -1 : 0);
    const next = statement && code.opening(statement, 'if');
    const test = next && caseIn(code, next.condition);
    if (!next || test?.subject !== own.subject || names.has(test.name)) break;
    // After an arm that gives the subject a new value, the next test is of another value.
    if (assignsTo(code, (side === 'before' ? next : last).then, own.subject)) break;
    names.add(test.name);
    arms.push((last = next));
  }
  return arms;
}

/** What the condition tests, and for which one type, string or constant. */
export function caseIn(code: ParsedCode, condition: Span): { subject: string; name: string } | undefined {
  const test = testsType(code, condition) ? code.exactly(condition, 'typetest') : undefined;
  if (test) return { subject: code.inline(test.subject), name: code.inline(test.type) };
  const compare = comparisonAt(code, condition, 'equal');
  if (!compare) return undefined;
  const name = code.inline(compare.right);
  const isCase =
    literalKind(code, compare.right) === 'string' ||
    isConstantName(name) ||
    code.exactly(compare.right, 'member');
  return isCase ? { subject: code.inline(compare.left), name } : undefined;
}
