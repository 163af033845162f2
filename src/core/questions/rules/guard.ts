import type { Code } from '../code/parsed-code';
import { absentIn, briefly, calleeOf, isPath, literalKind, stepsIn, subjectOf } from '../code/expressions';
import { breaksOutOf, exitOf, guardedBy, headOf, holdsWork, statementsOf } from '../code/control-flow';
import { isField, isParameter, writesOf } from '../code/variables';
import { commentsOn } from '../code/comments';
import { aroundInScope, ownIn, setsUp } from '../code/function-scopes';
import { spanning } from '../code/spans';
import { stakeOf } from '../code/dependent-code';
import { symbolOf } from '../code/symbol-lookup';
import { calleeClue } from '../evidence/quotations';
import type { Construct, Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Rule, Verdict } from '../finding';
import type { Slots } from '../wording/catalogue';
import { PLATFORM } from './branch';
import { checkAt, findingAt, originOf, type Check } from './check';
import { returnPhrase } from './phrases';
import {
  isRoutineReturn,
  isRoutineSkip,
  isRoutineStop,
  isSwitch,
  namesValue,
  ROUTINE_WEIGHT,
  testsEmptiness,
  testsPresence,
} from './routine';

type If = Construct<'if'>;

/** A check of the object's state has more behind it than a check of an argument. */
const STATE_BONUS = 5;
const EMPTY_RESULT = /^(\[\]|\{\}|\(\)|Ok\(\w*(\(\))?\)|((nil|false|None|""|0)(, |$)){2,})$/;

/** An `if` that keeps something out by returning, or by leaving a round of a loop. */
export const guards: Rule = (file, span) =>
  file.code.touching(span, 'if').flatMap((branch) => {
    const { code } = file;
    const check = checkAt(code, branch);
    if (!check || check.exit.way === 'raise') return [];
    const { exit } = check;
    const verdict = exit.way === 'return' ? earlyReturn(file, branch, exit) : loopGuard(file, check);
    if (!verdict) return [];
    const isRoutine =
      exit.way === 'return'
        ? isRoutineReturn(file, branch, exit)
        : (exit.way === 'continue' ? isRoutineSkip : isRoutineStop)(code, branch);
    const bonus = isField(file, code.inline(subjectOf(code, branch.condition)), branch) ? STATE_BONUS : 0;
    return findingAt(file, check, {
      ...verdict,
      weight: (isRoutine ? ROUTINE_WEIGHT : verdict.weight) + bonus,
    });
  });

function loopGuard(file: AnalyzedFile, { branch, exit }: Check): Verdict | undefined {
  const { code } = file;
  const loop = aroundInScope(code, branch, 'loop');
  const guarded = guardedBy(code, branch);
  // A `break` that ends the body is a search, unless it only acts on a flag.
  const isOnFlag = exit.way === 'break' && isPath(code.inline(branch.condition));
  if (!loop || (guarded.length === 0 && !isOnFlag)) return undefined;
  const isBare = statementsOf(code, branch.then).length === 1;
  if (exit.way === 'break') {
    // The way out of an endless loop is asked about with the loop.
    return loop.tag !== 'forever' && breaksOutOf(code, exit, loop)
      ? { topic: 'guard.stop', weight: loop.source && !testsEmptiness(code, branch.condition) ? 42 : 35 }
      : undefined;
  }
  // Before a single step, the check is a filter, and what would get through is plain.
  return isBare
    ? {
        topic: 'guard.skip',
        weight:
          holdsWork(code, guarded) &&
          !isTypeTest(code, branch) &&
          !testsPresence(code, branch.condition) &&
          !/ !==? /.test(code.source(branch.condition))
            ? 41
            : 33,
      }
    : { topic: 'guard.divert', weight: 33 };
}

function earlyReturn(file: AnalyzedFile, branch: If, exit: Construct<'return'>): Verdict | undefined {
  const { code } = file;
  const guarded = guardedBy(code, branch);
  const last = guarded.at(-1);
  if (!last || isIdentityCheck(code, branch)) return undefined;
  const rest = spanning(guarded);
  const calls = ownIn(code, rest, 'call').length;
  const onlyExit = guarded.length === 1 ? exitOf(code, last)?.way : undefined;
  // With only a failure or a plain value left, the `if` is the function's answer and guards nothing.
  const isAnswer =
    guarded.length === 1 &&
    calls === 0 &&
    ownIn(code, rest, 'assign').length === 0 &&
    !aroundInScope(code, branch, 'loop');
  if (isAnswer || onlyExit === 'raise') return undefined;
  if (hasOwnResult(code, branch, exit)) {
    // Another type plainly needs another path, and in a list of answers none is the main one.
    const isMatch = code.exactly(branch.condition, 'compare')?.tag === 'pattern';
    if (calls < 2 || isMatch || isTypeTest(code, branch) || areAnswers(code, guarded)) return undefined;
    const slots = useIn(file, branch, guarded);
    // A flag or a missing value selects a mode, and a longer branch is one. Neither is a short cut.
    const isChoice = !isFlagTest(code, branch) && statementsOf(code, branch.then).length <= 2;
    return {
      topic: 'guard.special',
      slots,
      weight: !isChoice ? 24 : 'use' in slots && !namesValue(code, branch.condition) ? 43 : 29,
    };
  }

  const leaves = returnPhrase(code, exit);
  const absent = absentIn(code, branch.condition);
  const origin = absent && originOf(file, absent, branch);
  if (origin) {
    const slots = { leaves, origin: calleeOf(code, origin) };
    return { topic: 'guard.absent', slots, weight: 28, clues: () => calleeClue(file, origin) };
  }
  const isVerdict = literalKind(code, exit.value) === 'boolean';
  // Without a check for nothing, the next use would simply crash: the question is when it happens.
  if ((absent !== undefined && isPath(code.inline(absent))) || onlyExit === 'return') {
    return {
      topic: 'guard.nothing',
      slots: { leaves },
      weight: isVerdict ? ROUTINE_WEIGHT : absent ? 28 : 30,
    };
  }
  // With nothing to work on or to look up, the rest plainly does nothing or plainly fails.
  if (
    /([sS]ize|[cC]ount|[lL]en\w*)(\(\))? ===? 0$|hasNext\(\)$|:= .* is None$|\w not in [\w.]+$/.test(
      code.source(branch.condition),
    )
  ) {
    return { topic: 'guard.exit', slots: { leaves }, weight: 28 };
  }
  const slots = { ...useIn(file, branch, guarded), leaves };
  // In a function that answers yes or no, each check is one clause of its definition.
  if (isVerdict) return { topic: 'guard.exit', slots, weight: 24 };
  const flag = code.inline(branch.condition);
  if (
    ownIn(code, rest, 'assign').some(({ target }) => code.source(target) === flag) &&
    isField(file, flag, branch)
  ) {
    return { topic: 'guard.exit', slots: { leaves, flag, field: flag }, weight: 40 };
  }
  // What comes of going on with nothing, on the wrong platform or against an option is plain, and a comment has mostly said it.
  const isOpen =
    holdsWork(code, guarded) &&
    !/len\(|\.length\b/.test(flag) &&
    !PLATFORM.test(flag) &&
    !isSwitch(flag) &&
    !isConfigured(file, flag, branch) &&
    commentsOn(file, headOf(branch), branch.then).length === 0;
  return { topic: 'guard.exit', slots, weight: 'use' in slots ? 43 : isOpen ? 40 : 30 };
}

/** A field that is only ever set up is an option, whatever its name. */
function isConfigured(file: AnalyzedFile, path: string, at: Span): boolean {
  const writers = isField(file, path, at)
    ? writesOf(file, path, at).map((write) => symbolOf(file, write))
    : [];
  return (
    writers.length > 0 &&
    writers.every((writer) => writer?.kind !== 'function' || setsUp(writer) || /^set[A-Z_]/.test(writer.name))
  );
}

/** The later code that would have to cope with the case, unless it is plain how that would end. */
function useIn(file: AnalyzedFile, branch: If, guarded: readonly Span[]): Slots {
  const stake =
    !testsEmptiness(file.code, branch.condition) &&
    briefly(file.code, branch.condition) &&
    stakeOf(file, branch.condition, guarded);
  return stake && 'use' in stake ? stake : {};
}

function isFlagTest(code: Code, { condition }: If): boolean {
  const compared = code.exactly(condition, 'compare')?.right;
  const text = code.inline(condition);
  return (
    literalKind(code, compared) === 'nothing' ||
    absentIn(code, condition) !== undefined ||
    isPath(text) ||
    / != ""$|^typeof | is None and /.test(text)
  );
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

/** Whether the branch gets the job done another way, and does not just give up. */
function hasOwnResult(code: Code, { then }: If, { value }: Construct<'return'>): boolean {
  const text = value && code.inline(value);
  const isEmpty =
    text === undefined ||
    EMPTY_RESULT.test(text) ||
    (literalKind(code, value) !== undefined && !/^['"`]..+['"`]$/.test(text));
  const works =
    statementsOf(code, then).length > 1 &&
    (['assign', 'yield'] as const).some((role) => code.within(then, role).length > 0);
  return !isEmpty || works || stepsIn(code, then).length > 0;
}

/** `a === b` at the top of a comparison. */
function isIdentityCheck(code: Code, branch: If): boolean {
  const sides = /^(\w+) (?:===?|is) (\w+)$/.exec(code.source(branch.condition))?.slice(1);
  return sides?.every((name) => name === 'this' || isParameter(code, name, branch)) ?? false;
}
