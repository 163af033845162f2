import type { Code } from '../code/code';
import { absentIn, callAt, calleeOf, isPath, literalKind, stepsIn, subjectOf } from '../code/expressions';
import { breaksOutOf, chainOf, exitOf, headOf, isLone, statementsOf, type Exit } from '../code/flow';
import { isField, isParameter, writesOf } from '../code/names';
import { aroundInScope, ownIn, scopeOf } from '../code/scope';
import { firstIndex } from '../code/spans';
import { calleeClue, catcherClues, messageClue, nameClues, subjectClues, type Clue } from '../evidence/clues';
import type { Construct, Span } from '../facts';
import type { AnalyzedFile } from '../file';
import type { Finding, Rule, Verdict } from '../finding';
import { isDispatchArm } from './dispatch';
import { conditionText, raisePhrase, returnPhrase, whenPhrase } from './phrases';
import {
  isRoutineRefusal,
  isRoutineReturn,
  isRoutineSkip,
  isRoutineStop,
  ROUTINE_WEIGHT,
  testsEmptiness,
} from './routine';

type If = Construct<'if'>;

/** A body with more statements is a path of its own, and not a way out. */
const LONGEST_GUARD = 4;
/** A check of the object's state has more behind it than a check of an argument. */
const STATE_BONUS = 5;
/** `!ok` means nothing without the line that set it. */
const SAYS_NOTHING = /^(!|not )?(\w{1,3}|found|exists)$/;
const EMPTY_RESULT = /^(\[\]|\{\}|\(\)|Ok\(\w*(\(\))?\)|((nil|false|None|""|0)(, |$)){2,})$/;

/** An `if` that keeps something out, by leaving or by failing. */
export const guards: Rule = (file, span) =>
  file.code
    .touching(span, 'if')
    .flatMap(
      (branch) => guardAt(file, branch) ?? requirementAt(file, branch) ?? optionalStepAt(file, branch) ?? [],
    );

function guardAt(file: AnalyzedFile, branch: If): Finding | undefined {
  const { code } = file;
  const exit = exitOf(code, branch.then);
  if (!exit || branch.tag === 'value' || statementsOf(code, branch.then).length > LONGEST_GUARD) {
    return undefined;
  }
  const condition = conditionText(code, branch);
  if (SAYS_NOTHING.test(condition) || isDispatchArm(code, branch)) return undefined;

  const subject = code.inline(subjectOf(code, branch.condition));
  const verdict =
    exit.way === 'raise'
      ? rejection(file, branch, exit)
      : exit.way === 'return'
        ? earlyReturn(file, branch, exit)
        : loopGuard(code, branch, exit);
  if (!verdict) return undefined;
  const isRoutine =
    exit.way === 'raise'
      ? isRoutineRefusal(file, branch, exit)
      : exit.way === 'return'
        ? isRoutineReturn(file, branch, exit)
        : (exit.way === 'continue' ? isRoutineSkip : isRoutineStop)(code, branch);
  return {
    topic: verdict.topic,
    site: { from: branch.from, to: branch.then.to },
    body: branch.then,
    slots: { when: whenPhrase(code, branch), ...verdict.slots },
    weight:
      (isRoutine ? ROUTINE_WEIGHT : verdict.weight) + (isField(file, subject, branch) ? STATE_BONUS : 0),
    identity: [condition, exit.way],
    clues: () => [
      ...messageClue(file, branch.then),
      ...(verdict.clues?.() ?? []),
      ...(exit.way === 'raise' ? catcherClues(file, exit) : []),
      ...subjectClues(file, subject, branch),
    ],
  };
}

function rejection(file: AnalyzedFile, branch: If, raise: Construct<'raise'>): Verdict | undefined {
  const { code } = file;
  // Inside a handler, the question is which errors go on.
  if (aroundInScope(code, branch, 'catch')) return undefined;
  // What carrying on without a field would do is plain. How the object came to lack it is not.
  const isState = isField(file, code.inline(absentIn(code, branch.condition) ?? branch.condition), branch);
  return {
    topic: isState ? 'error.state' : 'error.reject',
    slots: { fails: raisePhrase(code, raise) },
    weight: 44,
  };
}

function loopGuard(code: Code, branch: If, exit: Exit): Verdict | undefined {
  const { way } = exit;
  const loop = aroundInScope(code, branch, 'loop');
  // A `break` that ends the body is a search, unless it only acts on a flag.
  const isOnFlag = way === 'break' && isPath(code.inline(branch.condition));
  if (!loop || (guardedBy(code, branch).length === 0 && !isOnFlag)) return undefined;
  if (way === 'break') {
    // The way out of an endless loop is asked about with the loop.
    return loop.tag !== 'forever' && breaksOutOf(code, exit, loop)
      ? { topic: 'guard.stop', weight: 44 }
      : undefined;
  }
  return statementsOf(code, branch.then).length === 1
    ? { topic: 'guard.skip', weight: 44 }
    : { topic: 'guard.divert', weight: 38 };
}

function earlyReturn(file: AnalyzedFile, branch: If, exit: Construct<'return'>): Verdict | undefined {
  const { code } = file;
  const guarded = guardedBy(code, branch);
  const last = guarded.at(-1);
  if (!last || isIdentityCheck(code, branch)) return undefined;
  const rest = { from: guarded[0]?.from ?? last.from, to: last.to };
  const calls = ownIn(code, rest, 'call').length;
  const onlyExit = guarded.length === 1 ? exitOf(code, last)?.way : undefined;
  // With only a failure or a plain value left, the `if` is the function's answer and guards nothing.
  const isAnswer =
    guarded.length === 1 &&
    calls === 0 &&
    ownIn(code, rest, 'assign').length === 0 &&
    !aroundInScope(code, branch, 'loop');
  if (isAnswer || onlyExit === 'raise') return undefined;
  const isMatch = code.exactly(branch.condition, 'compare')?.tag === 'pattern';
  if (hasOwnResult(code, branch, exit)) {
    // Another type plainly needs another path, and in a list of answers none is the main one.
    const isOneOfMany = isMatch || isTypeTest(code, branch) || areAnswers(code, guarded);
    return calls >= 2 && !isOneOfMany ? { topic: 'guard.special', weight: 38 } : undefined;
  }

  const leaves = returnPhrase(code, exit);
  const absent = absentIn(code, branch.condition);
  const origin = absent && originOf(file, absent, branch);
  if (origin) {
    const slots = { leaves, origin: calleeOf(code, origin) };
    return { topic: 'guard.absent', slots, weight: 41, clues: () => calleeClue(file, origin) };
  }
  // Without a check for nothing, the next use would simply crash: the question is when it happens.
  const isNothing = (absent !== undefined && isPath(code.inline(absent))) || onlyExit === 'return';
  // A branch with work of its own has not found that there is nothing to do.
  if (isNothing && stepsIn(code, branch.then).length > 0) return undefined;
  return isNothing
    ? { topic: 'guard.nothing', slots: { leaves }, weight: 39 }
    : { topic: 'guard.exit', slots: { leaves }, weight: 43 };
}

function isTypeTest(code: Code, { condition }: If): boolean {
  return (
    code.exactly(condition, 'typetest') !== undefined ||
    /^(typeof \S+ ===? \S+|issubclass\([^()]*\))$/.test(code.inline(condition))
  );
}

/** Further `if`s that each leave, and then a last way out. */
function areAnswers(code: Code, statements: readonly Span[]): boolean {
  const leaves = (statement: Span): boolean =>
    exitOf(code, code.opening(statement, 'if')?.then ?? statement) !== undefined;
  return statements.length > 2 && statements.every(leaves);
}

/** The nearest statements, in the same loop or function, that the `if` can keep from running. */
function guardedBy(code: Code, branch: If): readonly Span[] {
  if (!isLone(code, branch)) return [];
  const bound = aroundInScope(code, branch, 'loop') ?? scopeOf(code, branch);
  for (const { statements } of code.allAround(branch, 'block')) {
    if (bound && (statements[0]?.from ?? 0) <= bound.from) break;
    const later = statements.slice(firstIndex(statements, ({ from }) => from >= branch.to));
    // The other cases of a switch are not what follows one of them.
    if (later[0] && !code.opening(later[0], 'case')) return later;
  }
  return [];
}

/** Whether the branch gets the job done another way, and does not just give up. */
function hasOwnResult(code: Code, { then }: If, { value }: Construct<'return'>): boolean {
  const text = value && code.inline(value);
  const isEmpty =
    text === undefined ||
    EMPTY_RESULT.test(text) ||
    (literalKind(code, value) !== undefined && !text.includes('{'));
  return !isEmpty || statementsOf(code, then).length > 2;
}

/** A guard turned inside out: the work is in the `if`, and otherwise the function fails or does nothing. */
function requirementAt(file: AnalyzedFile, branch: If): Finding | undefined {
  const { code } = file;
  const condition = conditionText(code, branch);
  if (branch.tag || condition.length < 6) return undefined;
  const { arms, otherwise } = chainOf(code, branch);
  if (arms.length > 1) return undefined;
  const subject = code.inline(subjectOf(code, branch.condition));
  const shared = { site: branch, body: branch.then, identity: [condition] };
  const when = whenPhrase(code, branch);
  if (otherwise) {
    const exit = statementsOf(code, otherwise.body).length === 1 ? exitOf(code, otherwise.body) : undefined;
    if (exit?.way !== 'raise' || aroundInScope(code, branch, 'catch')) return undefined;
    // "Unless it is not null" is hard to read, and asks only about a failed lookup.
    if (literalKind(code, code.exactly(branch.condition, 'compare')?.right) === 'nothing') return undefined;
    const clues = (): Clue[] => [...messageClue(file, exit), ...nameClues(file, subject, branch)];
    return {
      ...shared,
      topic: 'error.unless',
      slots: { when, fails: raisePhrase(code, exit) },
      weight: 40,
      clues,
    };
  }
  const body = scopeOf(code, branch)?.body;
  const statements = body
    ? statementsOf(code, body).filter((statement) => !code.opening(statement, 'docstring'))
    : [];
  const isWholeBody = statements.length === 1 && statements[0]?.from === branch.from;
  // "Does nothing unless it is missing" is a double negative, and mostly a lazy start.
  if (absentIn(code, branch.condition)) return undefined;
  if (!isWholeBody || statementsOf(code, branch.then).length < 2 || !isField(file, subject, branch)) {
    return undefined;
  }
  return {
    ...shared,
    topic: 'guard.only',
    slots: { when },
    weight: 40,
    clues: () => nameClues(file, subject, headOf(branch)),
  };
}

/** Any other `if`. It is too light to be asked unless its author left a comment on it. */
function optionalStepAt(file: AnalyzedFile, branch: If): Finding | undefined {
  const { code } = file;
  const compare = code.exactly(branch.condition, 'compare');
  if (branch.tag || !compare || compare.tag || literalKind(code, compare.right) === 'nothing') {
    return undefined;
  }
  // Using a setting where it is given, or filling it in where it is not, needs no explanation.
  if (literalKind(code, compare.left) === 'string' || testsEmptiness(code, compare)) return undefined;
  if (!scopeOf(code, branch) || exitOf(code, branch.then) || guardedBy(code, branch).length === 0) {
    return undefined;
  }
  const subject = code.inline(subjectOf(code, branch.condition));
  return {
    topic: 'guard.branch',
    site: branch,
    body: branch.then,
    slots: { when: whenPhrase(code, branch) },
    weight: 27,
    identity: [conditionText(code, branch)],
    clues: () => [...messageClue(file, branch.then), ...nameClues(file, subject, branch)],
  };
}

/** The call whose result a local holds, if it is set in one place only. */
function originOf(file: AnalyzedFile, name: Span, branch: Span): Construct<'call'> | undefined {
  const { code } = file;
  const text = code.inline(name);
  if (!/^\w+$/.test(text)) return undefined;
  const writes = writesOf(file, text, branch);
  const [write] = writes;
  const isLocal =
    write && writes.length === 1 && write.to <= branch.from && scopeOf(code, write) === scopeOf(code, branch);
  const call = isLocal ? callAt(code, write.value) : undefined;
  return call && calleeOf(code, call).length > 7 ? call : undefined;
}

/** `a === b` at the top of a comparison. */
function isIdentityCheck(code: Code, branch: If): boolean {
  const sides = /^(\w+) (?:===?|is) (\w+)$/.exec(code.source(branch.condition))?.slice(1);
  return sides?.every((name) => name === 'this' || isParameter(code, name, branch)) ?? false;
}
