import type { AnalyzedFile } from '../../code/analyzed-file';
import { callAt, calleeOf } from '../../code/calls';
import {
  absentIn,
  comparesWithNothing,
  comparisonAt,
  emptyIn,
  findsWrongType,
  operandsOf,
  testsPresence,
  testsType,
  type Compare,
} from '../../code/conditions';
import { holdsWork } from '../../code/control-flow';
import { dependentOn } from '../../code/dependent-code';
import {
  firstName,
  isConstantName,
  isName,
  isOfSelf,
  isPath,
  lastName,
  measuredIn,
  stringIn,
} from '../../code/expressions';
import { aroundInScope, scopeOf } from '../../code/function-scopes';
import type { ParsedCode } from '../../code/parsed-code';
import type { Span } from '../../code/syntax-facts';
import { isField, isParameter, writesOf } from '../../code/variables';
import { wordsOf } from '../../code/words';
import { raisePhrase } from '../../wording/code-phrases';
import { NAMES } from '../lexicon';
import { eachEarlyExit, isCryptic, type EarlyExit } from '../shared/early-exits';
import { namesLimit } from '../shared/limits';
import type { Reasons, Topic } from '../topic';

/** A bound up to this is a sign check or a count of parts. */
const SMALL_NUMBER = 4;

export const rejectedCase: Topic = {
  id: 'error.rejected-case',
  finds: 'An `if` that fails.',
  why: 'Without the check the case either fails later anyway or goes wrong quietly, and the difference matters.',
  tier: 'detail',
  keyPrefix: 'check',
  en: {
    ask: '{fn} {fails} when {when}. Suppose that check were deleted, and follow such a case on: would it fail sooner or later anyway, or go wrong quietly?',
    use: '{fn} {fails} when {when}. If that case got through to {use}, would it fail sooner or later anyway, or go wrong quietly?',
    store:
      '{fn} {fails} when {when}, before it sets {store}. Would any later code trip over such a value, and how would that show?',
    origin:
      'After calling {origin}, {fn} {fails} when {when}. What must have happened earlier for that to occur, and why is it an error and not an ordinary outcome?',
    relation:
      '{fn} {fails} when {when}. Why must the two values be the other way round, and what would misbehave if they were not?',
    hint: 'Follow the rejected case through the code that comes after the check.',
  },
  zh: {
    ask: '当 {when} 时，{fn} {fails}。假如删掉这个检查，让这种情况继续往下走：是迟早也会报错，还是会悄悄出错？',
    use: '当 {when} 时，{fn} {fails}。如果让这种情况走到 {use}，是迟早也会报错，还是会悄悄出错？',
    store:
      '当 {when} 时，{fn} 不设置 {store}，而是 {fails}。如果存下了这样的值，之后有代码会出问题吗？会表现成什么样？',
    origin:
      '{fn} 调用 {origin} 之后，若 {when} 就 {fails}。之前发生了什么才会这样？为什么这算错误，而不是一种正常的结果？',
    relation: '当 {when} 时，{fn} {fails}。为什么这两个值的大小关系必须反过来？否则哪里会出问题？',
    hint: '带着被拒绝的那种情况，走一遍检查之后的代码。',
  },
  examples: {
    python: `
      def resize(self, item, size):
          if item.size % 2: raise Odd()
          halve(item.size)
          if size % 8: raise Odd()
          self.size = size
          row = self.lookup(item)
          if row is None: raise Corrupt()
          if self.low >= self.high: raise Disorder()
          if self.busy: raise Busy()`,
  },
  find: eachEarlyExit('raise', (file, check) => {
    const { code } = file;
    const { branch, exit, guarded } = check;
    const { condition } = branch;
    // Inside a handler the question is which errors go on, and the handler asks it.
    if (aroundInScope(code, branch, 'catch')) return undefined;
    const absent = absentIn(code, condition);
    const text = code.inline(condition);
    const isState = isField(file, code.inline(absent ?? condition), branch);
    const origin = absent && originOf(file, absent);
    const order = comparisonAt(code, condition, 'order');
    const isMissing = (absent && !code.exactly(absent, 'call')) ?? emptyIn(code, condition);
    const { use, store } = isState || isMissing ? {} : dependentOn(file, branch);
    const isRelation = order !== undefined && areSettings(code, order);
    const isVague = !use && !store && !isRelation && !isState;
    return {
      slots: { fails: raisePhrase(code, exit), use, store, origin },
      variant: origin ? 'origin' : use ? 'use' : store ? 'store' : isRelation ? 'relation' : undefined,
      routineWhen: {
        ...routineRejections(file, check),
        'a local is missing or set': !isState && !origin && (Boolean(isMissing) || (isVague && isName(text))),
      },
      obviousWhen: {
        'something is missing':
          absent && (!code.exactly(absent, 'call') || origin !== undefined || testsType(code, absent)),
        'without a limit it plainly goes on':
          NAMES.timeout.isIn(text) ||
          (order &&
            aroundInScope(code, branch, 'loop') &&
            [order.left, order.right].some((side) => namesLimit(code, side))),
        'an option would only be ignored':
          !isState && operandsOf(code, condition, 'and').every((one) => testsPresence(code, one)),
        'little is left to follow the case through': isState
          ? guarded.length === 0
          : isVague && !holdsWork(code, guarded),
      },
    };
  }),
};

function routineRejections(
  file: AnalyzedFile,
  { branch: { condition }, exit, guarded: [next] }: EarlyExit<'raise'>,
): Reasons {
  const { code } = file;
  const text = code.inline(condition);
  const compare = code.exactly(condition, 'compare');
  const counted = compare && measuredIn(code, compare.left);
  const unpacked = next && code.opening(next, 'assign')?.value;
  const last = code.within(condition, 'compare').at(-1);
  const mark = last?.tag === 'unequal' ? stringIn(code, last.right) : undefined;
  // `x is not None and not isinstance(x, T)` is the same check of an optional argument.
  const both = code.exactly(condition, 'and');
  const isOptional = both && comparesWithNothing(code, both.left) && !testsPresence(code, both.right);
  const checks = operandsOf(code, isOptional ? both.right : condition, 'or');
  const isArgument = (value: string): boolean =>
    !isOfSelf(value) &&
    !isField(file, value, condition) &&
    isParameter(code, checks.length > 1 ? firstName(value) : value, condition);
  const isMalformed = (check: Span): boolean => {
    const absent = absentIn(code, check);
    const range = code.exactly(check, 'compare');
    const isOutOfRange =
      range?.tag === 'not-in'
        ? code.exactly(range.right, 'collection')
        : range?.tag === 'order' && Math.abs(Number(code.source(range.right))) <= SMALL_NUMBER;
    const value = absent
      ? code.inline(absent)
      : range && isOutOfRange
        ? code.inline(range.left)
        : emptyIn(code, check);
    return findsWrongType(code, check) || (value !== undefined && isArgument(value));
  };
  return {
    'it raises an error that was kept': exit.value && code.inline(exit.value) === text,
    'it is an assertion': exit.type && NAMES.assertionError.is(code.inline(exit.type)),
    'a lookup found nothing': absentIn(code, condition) && NAMES.notFound.isIn(code.source(exit)),
    'the next line unpacks that many': unpacked && code.source(unpacked) === counted,
    'the list of what is allowed is the reason':
      compare?.tag === 'not-in' && isName(code.source(compare.left)) && isPath(code.source(compare.right)),
    'the object is closed':
      !code.exactly(condition, 'not') && checks.length === 1 && !both && NAMES.closed.ends(text),
    'a parser meets the wrong punctuation': mark?.length === 1 && wordsOf(mark).length === 0,
    'the command line is too short': counted !== undefined && NAMES.commandLine.ends(counted),
    'a flag says to stop': isPath(text) && NAMES.stop.is(lastName(text)),
    'an argument is malformed': checks.every(isMalformed),
  };
}

/** The function whose result a local holds, if it is set in one place only. */
function originOf(file: AnalyzedFile, name: Span): string | undefined {
  const { code } = file;
  const [write, another] = isName(code.source(name)) ? writesOf(file, code.source(name), name) : [];
  const isLocal = write && !another && write.to <= name.from && scopeOf(code, write) === scopeOf(code, name);
  const call = isLocal ? callAt(code, write.value) : undefined;
  return call && wordsOf(calleeOf(code, call)).length > 1 ? calleeOf(code, call) : undefined;
}

/** One setting must stay on one side of another. A limit, a size or a counter has said why it is compared. */
function areSettings(code: ParsedCode, { left, right }: Compare): boolean {
  const isSetting = (side: Span): boolean => {
    const text = code.inline(side);
    const isMeasure = [NAMES.bound, NAMES.count].some((names) => names.isIn(lastName(text)));
    return isPath(text) && !isConstantName(text) && !isMeasure && !isCryptic(code, side);
  };
  // An argument that is held against a field is only being checked for size.
  return isSetting(left) && isSetting(right) && isName(code.inline(left)) === isName(code.inline(right));
}
