import type { AnalyzedFile } from '../../code/analyzed-file';
import { commentsOn } from '../../code/comments';
import { absentIn } from '../../code/conditions';
import { exitOf, headOf, holdsWork } from '../../code/control-flow';
import { isPath, literalKind } from '../../code/expressions';
import { setsUp } from '../../code/function-roles';
import { spanning } from '../../code/spans';
import { symbolOf } from '../../code/symbol-lookup';
import type { Span } from '../../code/syntax-facts';
import { assignsTo, isField, writesOf } from '../../code/variables';
import { returnPhrase } from '../../wording/code-phrases';
import { NAMES } from '../lexicon';
import { eachEarlyExit } from '../shared/early-exits';
import { guardsWork, hasOwnResult, routineReturns, skippedUse } from '../shared/early-returns';
import type { Topic } from '../topic';

export const earlyReturn: Topic = {
  id: 'guard.early-return',
  finds: "An `if` that gives up before the function's work is done.",
  why: 'What the rest of the function would do with that case is seldom plain from the check.',
  tier: 'detail',
  keyPrefix: 'check',
  en: {
    ask: '{fn} {leaves} when {when}. Suppose that check were deleted: would a caller get a different outcome, and in which situation?',
    use: '{fn} {leaves} when {when}. Without the check, follow that case on from {use}: would it fail, give a wrong result, or only waste work?',
    flag: '{fn} {leaves} when {flag} is set, and otherwise goes on to change it. How could it come to be called in that state, and what harm would going ahead do?',
    missing:
      '{fn} {leaves} when {when}. Which sequence of events leads there, and does the caller need to know that the rest was skipped?',
    hint: 'Take one input that meets the condition, and follow it through the lines after the check.',
  },
  zh: {
    ask: '当 {when} 时，{fn} {leaves}。假如删掉这个检查，调用方得到的结果会不同吗？在什么情形下？',
    use: '当 {when} 时，{fn} {leaves}。假设没有这个检查，让这种情况从 {use} 继续往下走：会报错、算错，还是只是白做？',
    flag: '{flag} 为真时，{fn} {leaves}，否则随后会修改它。它怎么会在这种状态下被调用？照常执行有什么害处？',
    missing: '当 {when} 时，{fn} {leaves}。经过怎样的过程会出现这种情况？调用方需要知道后面的事没做吗？',
    hint: '找一个满足条件的输入，带着它走一遍检查之后的代码。',
  },
  examples: {
    python: `
      def send(self, item):
          if item.size == 3: return
          pack(item.size)
          if self.link is None: return
          if self.busy: return
          self.busy = True
          if item.kind > self.kind: return
          flush()
          count()`,
  },
  find: eachEarlyExit('return', (file, check) => {
    const { code } = file;
    const { branch, exit, guarded, isOnField } = check;
    if (!guardsWork(code, check) || hasOwnResult(code, check)) return undefined;
    const condition = code.inline(branch.condition);
    const isMissing = isPath(code.inline(absentIn(code, branch.condition) ?? branch));
    const compare = code.exactly(branch.condition, 'compare');
    const isLacking =
      isMissing ||
      compare?.tag === 'not-in' ||
      (compare?.tag === 'equal' && code.source(compare.right) === '0' && NAMES.count.isIn(condition)) ||
      NAMES.hasNext.ends(condition);
    const onlyReturns = guarded.length === 1 && exitOf(code, spanning(guarded)) !== undefined;
    const flag =
      isField(file, condition, branch) && assignsTo(code, spanning(guarded), condition)
        ? condition
        : undefined;
    const use = isLacking ? undefined : skippedUse(file, branch);
    const isVague = flag === undefined && use === undefined;
    return {
      slots: { leaves: returnPhrase(code, exit), flag, field: flag, use },
      variant: isMissing || onlyReturns ? 'missing' : flag ? 'flag' : use && 'use',
      routineWhen: {
        ...routineReturns(file, check),
        'it is one clause of a yes or no': literalKind(code, exit.value) === 'boolean',
        'a local is lacking': isLacking && !isOnField,
      },
      obviousWhen: {
        'without it the rest would plainly fail': isLacking,
        'little work follows': onlyReturns || (isVague && !holdsWork(code, guarded)),
        'it tests a size, an option or the platform':
          isVague &&
          ([NAMES.size, NAMES.option, NAMES.platform].some((names) => names.isIn(condition)) ||
            isOnlySetUp(file, condition, branch)),
        'its comment has mostly told': isVague && commentsOn(file, headOf(branch), branch.then).length > 0,
      },
    };
  }),
};

/** A field that is only ever set up is an option, whatever its name. */
function isOnlySetUp(file: AnalyzedFile, path: string, at: Span): boolean {
  const writers = isField(file, path, at)
    ? writesOf(file, path, at).map((write) => symbolOf(file, write))
    : [];
  return (
    writers.length > 0 &&
    writers.every(
      (writer) => writer?.kind !== 'function' || setsUp(writer) || NAMES.setter.starts(writer.name),
    )
  );
}
