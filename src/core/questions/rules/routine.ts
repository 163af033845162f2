import type { Code } from '../code/parsed-code';
import {
  absentIn,
  isPath,
  lastName,
  literalKind,
  operandsOf,
  operatorOf,
  subjectOf,
  wordsOf,
} from '../code/expressions';
import { guardedBy } from '../code/control-flow';
import { isField, isParameter } from '../code/variables';
import type { Construct, Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';

type If = Construct<'if'>;

/** The weight of a finding whose line explains itself. Only a comment that gives a reason lifts it in. */
export const ROUTINE_WEIGHT = 20;

/** The weight of a finding that is as likely as not to be obvious. */
export const LIGHT_WEIGHT = 35;

const EMPTY =
  /^len\(.+\) == 0$|^[\w.]+(\.(is_empty|isEmpty)\(\)|\.(length|size)(\(\))? ===? 0| ===? (""|''))$/;
const CACHE_HIT = /(cache|memo)\w*\.(has|contains)|(?<! not) in \S*(cache|memo)/i;
const WRONG_TYPE =
  /^(not callable\(\w+\)|not issubclass\(\w+, \w+\)|typeof \w+ !==? \S+|type\(\w+\) is not \w+)$/;
const SKIPS = /^(skip|ignored?|exclude[ds]?)$/;
const COMMENT_LINE = /(starts_?[wW]ith\(|HasPrefix\(\w+, |\[0?:?[01]\] ===? )b?(['"])#\2/;
const FITNESS = /^(valid|invalid|available|hidden|deprecated)$/;
const SWITCH = /^(options?|opts|config|cfg|settings|debug|debugging|debuglevel|verbose|enabled?|disabled?)$/;

/** `Token.NULL` and the like: a member that stands for no value. */
export function namesNothing(text: string): boolean {
  return isPath(text) && /^(null|nil)$/i.test(lastName(text));
}

/** A setting that turns a feature on or off. */
export function isSwitch(name: string): boolean {
  return wordsOf(name).some((word) => SWITCH.test(word));
}

export function testsEmptiness(code: Code, condition: Span): boolean {
  return EMPTY.test(code.inline(condition));
}

/** Whether all that is asked is if something is set, given or empty. */
export function testsPresence(code: Code, condition: Span): boolean {
  return (
    isPath(code.inline(absentIn(code, condition) ?? condition)) ||
    literalKind(code, code.exactly(condition, 'compare')?.right) === 'nothing' ||
    testsEmptiness(code, condition)
  );
}

/** `kind == CLOSE`: the condition has named its one case. */
export function namesValue(code: Code, condition: Span): boolean {
  const compare = code.exactly(condition, 'compare');
  if (!compare || !/^(===?|is)$/.test(operatorOf(code, compare))) return false;
  const value = code.inline(compare.right);
  return (
    isPath(code.inline(compare.left)) && (/^['"]/.test(value) || /^_*[A-Z]|^missing$/.test(lastName(value)))
  );
}

/** A failure for the obvious reason: a malformed argument, use after closing, or an error that was kept for later. */
export function isRoutineRefusal(file: AnalyzedFile, branch: If, raise: Construct<'raise'>): boolean {
  const { code } = file;
  const { condition } = branch;
  const thrown = raise.value && code.inline(raise.value);
  const type = raise.type ? code.inline(raise.type) : '';
  const isAbsence = absentIn(code, condition) !== undefined;
  if (thrown === code.inline(condition) || type === 'AssertionError') return true;
  if (
    isAbsence &&
    /KeyError|NotFound|NoSuch|NOT_FOUND|\b404\b|not found|['"]No \w+ (named|with)/.test(code.source(raise))
  )
    return true;
  // Too many or too few values for the unpacking that follows.
  const counted = /^len\((\w+)\) != \d$/.exec(code.inline(condition))?.[1];
  const [next] = guardedBy(code, branch);
  if (next && code.source(code.opening(next, 'assign')?.value ?? next) === counted) return true;
  // The list of what is allowed is the whole reason.
  if (/^\w+ not in [\w.]+$/.test(code.inline(condition))) return true;
  if (/^[\w.]*(\b_*c|[iI]s_?[cC])los(ed|ing)(\(\))?$| == [\w.]*CLOSED$/.test(code.inline(condition)))
    return true;
  // A parser that meets the wrong punctuation, or a program that is given too few arguments.
  if (
    / !==? b?(['"])\W\1$|^(len\((sys\.)?arg[sv]\)|arg[sv]\.(len\(\)|length)) [<>!]/.test(
      code.inline(condition),
    )
  )
    return true;
  if (
    isRoutineStop(code, branch) ||
    (/^not (hasattr|is[a-z]+)\([^()]*\)$|^\w{1,3} < 1$| !== 'function'$/.test(code.inline(condition)) &&
      !/^not isinstance\(\w+\./.test(code.inline(condition)))
  )
    return true;
  // What is not there plainly cannot be called.
  if (operandsOf(code, condition, 'or').every((each) => /^not hasattr\(/.test(code.source(each))))
    return true;
  // `x is not None and not isinstance(x, T)` is the same check of an optional argument.
  const both = code.exactly(condition, 'and');
  const isOptional = both && literalKind(code, code.exactly(both.left, 'compare')?.right) === 'nothing';
  const checks = operandsOf(
    code,
    isOptional && isShapeCheck(file, both.right) ? both.right : condition,
    'or',
  );
  return checks.every(
    (check) =>
      isShapeCheck(file, check) ||
      ((absentIn(code, check) !== undefined || testsEmptiness(code, check)) &&
        isOfArgument(file, check, checks.length > 1)),
  );
}

/** Leaving for the obvious reason: nothing was given, a feature is off, or the answer is already at hand. */
export function isRoutineReturn(
  file: AnalyzedFile,
  { condition }: If,
  { value }: Construct<'return'>,
): boolean {
  const { code } = file;
  const result = value && code.inline(value);
  const absent = absentIn(code, condition);
  const compared = code.exactly(condition, 'compare')?.right;
  if (
    result === 'NotImplemented' ||
    (compared && code.source(compared) === 'NotImplemented') ||
    CACHE_HIT.test(code.source(condition))
  )
    return true;
  if (compared && code.exactly(compared, 'member') && namesNothing(code.inline(compared))) return true;
  if (absent ? isSwitch(code.inline(absent)) : /^[\w.]*\b_*[dD]isable\w*$/.test(code.inline(condition)))
    return true;
  if (hasWrongType(code, condition) || saysToSkip(code, condition)) return true;
  const either = operandsOf(code, condition, 'or');
  const isLacking = (operand: Span): boolean =>
    isPath(code.inline(absentIn(code, operand) ?? condition)) ||
    testsEmptiness(code, operand) ||
    hasWrongType(code, operand);
  if (either.length > 1 && either.every(isLacking)) return true;
  if (/^not hasattr\(/.test(code.inline(condition))) return true;
  // A step that fails or asks to stop is passed on.
  if (code.source(condition).endsWith('?')) return true;
  // A search that found nothing.
  if (/^\w+ (===? -1|< 0)$/.test(code.inline(condition))) return true;
  if (testsEmptiness(code, condition)) return !isField(file, valueIn(code, condition), condition);
  if (absent) return isPath(code.inline(absent)) && isOfArgument(file, condition, false);
  const isPresence = compared ? literalKind(code, compared) === 'nothing' : isPath(code.inline(condition));
  return isPresence && result === code.inline(subjectOf(code, condition));
}

/** Passing over an item that is missing, or that says it is to be passed over. */
export function isRoutineSkip(code: Code, { condition }: If): boolean {
  const absent = absentIn(code, condition);
  return (
    (absent !== undefined && /^\w+$/.test(code.inline(absent))) ||
    testsEmptiness(code, condition) ||
    hasWrongType(code, condition) ||
    saysToSkip(code, condition)
  );
}

/** The name of what is tested already says why the case is left out. */
function saysToSkip(code: Code, condition: Span): boolean {
  // Beside another test, a word for fitness no longer tells the whole story.
  const isAlone = !code.exactly(condition, 'and');
  if (COMMENT_LINE.test(code.inline(condition))) return true;
  return wordsOf(code.inline(condition)).some((word) => SKIPS.test(word) || (isAlone && FITNESS.test(word)));
}

/** Stopping because a flag says to stop. */
export function isRoutineStop(code: Code, { condition }: If): boolean {
  const flag = code.inline(condition);
  return isPath(flag) && /^_*(quit|quitting|stop|stopped|done|finished|abort|aborted)$/.test(lastName(flag));
}

/** A local of the wrong type, or an argument outside its plain range. */
function isShapeCheck(file: AnalyzedFile, check: Span): boolean {
  const isOutOfRange =
    /^\w+ (<=? 0|< 1|> [1-4]|not in [([{].*)$/.test(file.code.inline(check)) &&
    isOfArgument(file, check, false);
  return isOutOfRange || hasWrongType(file.code, check);
}

function hasWrongType(code: Code, check: Span): boolean {
  const negated = code.exactly(check, 'not')?.operand;
  const tested = negated && code.exactly(negated, 'typetest')?.subject;
  return tested ? /^\w+$/.test(code.inline(tested)) : WRONG_TYPE.test(code.inline(check));
}

/** What the check finds absent, empty or too small. */
function valueIn(code: Code, check: Span): string {
  return code.inline(absentIn(code, check) ?? subjectOf(code, check));
}

function isOfArgument(file: AnalyzedFile, check: Span, orItsPart: boolean): boolean {
  const { code } = file;
  const value = valueIn(code, check);
  const [root = ''] = value.split('.');
  if (/^(self|cls)$/.test(root) || isField(file, value, check)) return false;
  return (orItsPart || value === root) && isParameter(code, root, check);
}
