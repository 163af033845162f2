import type { AnalyzedFile } from '../../code/analyzed-file';
import { callsAny, stepsIn } from '../../code/calls';
import {
  absentIn,
  comparesWithNothing,
  comparisonAt,
  emptyIn,
  findsWrongType,
  operandsOf,
  testedIn,
} from '../../code/conditions';
import { exitOf, statementsOf, type Branch } from '../../code/control-flow';
import { dependentOn } from '../../code/dependent-code';
import { briefly, isName, isPath, lastName, pathsIn, stringIn } from '../../code/expressions';
import { aroundInScope, ownIn } from '../../code/function-scopes';
import type { ParsedCode } from '../../code/parsed-code';
import type { Span } from '../../code/syntax-facts';
import { isField, isParameter } from '../../code/variables';
import { NAMES } from '../lexicon';
import type { Reasons } from '../topic';
import type { EarlyExit } from './early-exits';

/** Whether the `if` keeps real work from running, and is not just one of the function's answers. */
export function guardsWork(code: ParsedCode, { branch, guarded }: EarlyExit<'return'>): boolean {
  const [first, second] = guarded;
  const sides = comparisonAt(code, branch.condition, 'equal');
  const isGiven = (side: Span): boolean =>
    NAMES.self.is(code.source(side)) || isParameter(code, code.source(side), branch);
  if (!first || (sides && isGiven(sides.left) && isGiven(sides.right))) return false;
  const works = ownIn(code, first, 'call').length + ownIn(code, first, 'assign').length > 0;
  return (
    second !== undefined ||
    (exitOf(code, first)?.way !== 'raise' && (works || aroundInScope(code, branch, 'loop') !== undefined))
  );
}

/** Whether the branch gets the job done another way, and does not just give up. */
export function hasOwnResult(
  code: ParsedCode,
  { branch: { then }, exit: { value } }: EarlyExit<'return'>,
): boolean {
  // Literals, empty collections and `Ok(())` name no variable.
  const isEmpty =
    !value ||
    ((stringIn(code, value) ?? '').length < 2 &&
      !code.first(value, 'call') &&
      pathsIn(code, value).every((path) => code.text[path.to] === '('));
  const works =
    statementsOf(code, then).length > 1 &&
    (code.first(then, 'assign') ?? code.first(then, 'yield')) !== undefined;
  return !isEmpty || works || stepsIn(code, then).length > 0;
}

/** The later code that would have to cope with the case, unless it is plain how that would end. */
export function skippedUse(file: AnalyzedFile, branch: Branch): string | undefined {
  const { code } = file;
  const isPlain =
    emptyIn(code, branch.condition) !== undefined || briefly(code, branch.condition) === undefined;
  return isPlain ? undefined : dependentOn(file, branch).use;
}

export function routineReturns(
  file: AnalyzedFile,
  { branch: { condition }, exit }: EarlyExit<'return'>,
): Reasons {
  const { code } = file;
  const text = code.inline(condition);
  const result = exit.value ? code.inline(exit.value) : '';
  const absent = absentIn(code, condition);
  const compare = code.exactly(condition, 'compare');
  const compared = compare ? code.inline(compare.right) : '';
  const empty = emptyIn(code, condition);
  const either = operandsOf(code, condition, 'or');
  const isLacking = (operand: Span): boolean =>
    isPath(code.inline(absentIn(code, operand) ?? condition)) ||
    emptyIn(code, operand) !== undefined ||
    findsWrongType(code, operand);
  const isLookup = compare?.tag === 'in' || callsAny(code, condition, NAMES.contains);
  return {
    'an operator declines': NAMES.notImplemented.is(result) || NAMES.notImplemented.is(compared),
    'it is a cache hit': isLookup && NAMES.cache.isIn(text),
    'a null gives a null':
      compare && code.exactly(compare.right, 'member') && NAMES.nothing.is(lastName(compared)),
    'a feature is off': absent
      ? NAMES.option.isIn(code.inline(absent))
      : isPath(text) && NAMES.disabled.starts(lastName(text)),
    'a step that asks to stop is passed on': code.first(condition, 'propagation')?.to === condition.to,
    'the type is wrong': findsWrongType(code, condition),
    'the check says to skip': saysToSkip(code, condition),
    'one of several things is lacking': either.length > 1 && either.every(isLacking),
    'a search found nothing':
      compare &&
      isName(code.source(compare.left)) &&
      (compare.tag === 'equal' ? compared === '-1' : text.endsWith('< 0')),
    'the input is empty': empty !== undefined && !isField(file, empty, condition),
    'an argument is missing':
      absent && isParameter(code, code.inline(absent), condition) && !NAMES.self.is(code.inline(absent)),
    'the answer is at hand':
      !absent &&
      (isPath(text) || comparesWithNothing(code, condition)) &&
      result === testedIn(code, condition),
  };
}

/** The name of what is tested already says why the case is left out. */
export function saysToSkip(code: ParsedCode, condition: Span): boolean {
  const text = code.inline(condition);
  const isCommentLine = code.within(condition, 'literal').some((literal) => stringIn(code, literal) === '#');
  // Beside another test, a word for fitness no longer tells the whole story.
  return (
    isCommentLine || NAMES.skip.isIn(text) || (!code.exactly(condition, 'and') && NAMES.fitness.isIn(text))
  );
}
