import {
  absentIn,
  briefly,
  calleeOf,
  isConstantName,
  isPath,
  lastName,
  literalKind,
  operandsOf,
  operatorOf,
  subjectOf,
} from '../code/expressions';
import { chainOf, exitOf, guardedBy, holdsWork, leadingTo, statementsOf } from '../code/control-flow';
import { fieldWriteIn, isField, mentions } from '../code/variables';
import { aroundInScope, ownIn, scopeOf, setsUp } from '../code/function-scopes';
import { stakeOf } from '../code/dependent-code';
import { symbolOf } from '../code/symbol-lookup';
import { codeClues, messageClue, nameClues } from '../evidence/quotations';
import type { Construct, Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule, Verdict } from '../finding';
import { checkAt, findingAt, originOf } from './check';
import { conditionText, raisePhrase, whenPhrase } from './phrases';
import {
  isRoutineRefusal,
  isRoutineReturn,
  LIGHT_WEIGHT,
  ROUTINE_WEIGHT,
  testsEmptiness,
  testsPresence,
} from './routine';
import { comparesWithLimit } from './threshold';

type If = Construct<'if'>;
type Raise = Construct<'raise'>;

/** A limit, a size or a counter, which has said why it is compared. */
const IS_MEASURE = /limit|max|min|capacity|size|len|count|^.{1,2}$/i;

/** An `if` that fails. Inside a handler, the question is which errors go on, and the handler asks it. */
export const refusals: Rule = (file, span) =>
  file.code.touching(span, 'if').flatMap((branch) => {
    const { code } = file;
    if (aroundInScope(code, branch, 'catch')) return [];
    const check = checkAt(code, branch);
    if (check?.exit.way !== 'raise') return requirementAt(file, branch) ?? [];
    const { exit } = check;
    const verdict =
      midway(file, branch, exit) ?? besideLenience(file, branch, exit) ?? rejection(file, branch, exit);
    return findingAt(file, check, {
      ...verdict,
      slots: { fails: raisePhrase(code, exit), ...verdict.slots },
    });
  });

function rejection(file: AnalyzedFile, branch: If, raise: Raise): Verdict {
  const { code } = file;
  const absent = absentIn(code, branch.condition);
  const topic = isField(file, code.inline(absent ?? branch.condition), branch)
    ? 'error.state'
    : 'error.reject';
  if (isRoutineRefusal(file, branch, raise)) return { topic, weight: ROUTINE_WEIGHT };
  if (topic === 'error.state')
    return { topic, weight: !absent && guardedBy(code, branch).length > 0 ? 42 : 35 };
  const origin = absent && originOf(file, absent, branch);
  if (origin) return { topic, slots: { origin: calleeOf(code, origin) }, weight: 31 };
  // What becomes of a missing value further down is no mystery.
  if ((absent && !code.exactly(absent, 'call')) || testsEmptiness(code, branch.condition))
    return { topic, weight: 25 };
  // Without a limit it plainly goes on, and a field of the wrong type plainly fails where it is used.
  const compare = code.exactly(branch.condition, 'compare');
  const isLimit =
    compare !== undefined && /^[<>]/.test(operatorOf(code, compare)) && comparesWithLimit(code, compare);
  if (
    (isLimit && aroundInScope(code, branch, 'loop')) ||
    /timeout/i.test(code.source(branch.condition)) ||
    (absent && code.exactly(absent, 'typetest'))
  )
    return { topic, weight: LIGHT_WEIGHT };
  const stake = stakeOf(file, branch.condition, guardedBy(code, branch));
  // An option that is refused would only be ignored, and the message has said so.
  if (operandsOf(code, branch.condition, 'and').every((each) => testsPresence(code, each)))
    return { topic, slots: stake, weight: 33 };
  if (stake) return { topic, slots: stake, weight: 45 };
  if (isRelation(file, branch)) return { topic: 'error.relation', weight: 46 };
  if (/^\w+$/.test(code.source(branch.condition))) return { topic, weight: 25 };
  // With little left to run, there is nothing to follow the case through.
  return { topic, weight: holdsWork(code, guardedBy(code, branch)) ? 41 : 33 };
}

/** One setting or quantity must stay on one side of another. */
function isRelation({ code }: AnalyzedFile, { condition }: If): boolean {
  const compare = code.exactly(condition, 'compare');
  const sides = compare && /^[<>]=?$/.test(operatorOf(code, compare)) ? [compare.left, compare.right] : [];
  const isVariable = (side: Span): boolean => {
    const text = code.inline(side);
    return (
      isPath(text) && !literalKind(code, side) && !isConstantName(text) && !IS_MEASURE.test(lastName(text))
    );
  };
  // An argument that is held against a field is only being checked for size.
  const dotted = sides.filter((side) => code.inline(side).includes('.'));
  return sides.length > 0 && sides.every(isVariable) && dotted.length !== 1;
}

/** The object has been changed by the time the check fails, and nothing here puts it back. */
function midway(file: AnalyzedFile, branch: If, raise: Raise): Verdict | undefined {
  const { code } = file;
  const symbol = symbolOf(file, branch);
  if (!symbol || setsUp(symbol) || raise.tag === 'panic' || aroundInScope(code, branch, 'try'))
    return undefined;
  const [write] = leadingTo(code, branch).flatMap((statement) => fieldWriteIn(file, statement) ?? []);
  const field = write && code.source(write.target);
  if (!write || field === undefined || mentions(code, { from: write.to, to: branch.to }, field))
    return undefined;
  return {
    topic: 'error.midway',
    slots: { field },
    weight: 35,
    clues: () => codeClues(file, 'set', [write]),
  };
}

/** The check right beside this one answers another bad case with nothing, and no error. */
function besideLenience(file: AnalyzedFile, branch: If, raise: Raise): Verdict | undefined {
  const { code } = file;
  const scope = scopeOf(code, branch);
  if (
    !scope ||
    raise.tag === 'error' ||
    !briefly(code, branch.condition) ||
    isRoutineRefusal(file, branch, raise)
  )
    return undefined;
  for (const statement of [...leadingTo(code, branch).slice(0, 2), ...guardedBy(code, branch).slice(0, 2)]) {
    const other = code.opening(statement, 'if');
    const exit = other && statementsOf(code, other.then).length === 1 ? exitOf(code, other.then) : undefined;
    if (!other || exit?.way !== 'return' || !exit.value || literalKind(code, exit.value) !== 'nothing')
      continue;
    const hasResult = ownIn(code, scope.body, 'return').some(
      ({ value }) => value && !literalKind(code, value),
    );
    if (!hasResult || !briefly(code, other.condition) || isRoutineReturn(file, other, exit)) continue;
    return {
      topic: 'contrast.outcomes',
      slots: { other: whenPhrase(code, other), value: code.inline(exit.value) },
      weight: 48,
      clues: () => codeClues(file, 'tested', [other.condition]),
    };
  }
  return undefined;
}

/** A check turned inside out: the work is in the `if`, and otherwise the function fails. */
function requirementAt(file: AnalyzedFile, branch: If): Finding | undefined {
  const { code } = file;
  const { arms, otherwise } = chainOf(code, branch);
  if (branch.tag || arms.length > 1 || !otherwise) return undefined;
  const exit = statementsOf(code, otherwise.body).length === 1 ? exitOf(code, otherwise.body) : undefined;
  const condition = conditionText(code, branch);
  if (exit?.way !== 'raise' || condition.length < 6) return undefined;
  // "Unless it is not null" is hard to read, and asks only about a failed lookup.
  if (literalKind(code, code.exactly(branch.condition, 'compare')?.right) === 'nothing') return undefined;
  return {
    topic: 'error.unless',
    site: branch,
    body: branch.then,
    slots: { when: whenPhrase(code, branch), fails: raisePhrase(code, exit) },
    weight: 27,
    identity: [condition],
    clues: () => [
      ...messageClue(file, exit),
      ...nameClues(file, code.inline(subjectOf(code, branch.condition)), branch),
    ],
  };
}
