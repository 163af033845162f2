import { absentIn, literalKind, subjectOf } from '../code/expressions';
import { bodyOf, exitOf, guardedBy, headOf, isLone, statementsOf } from '../code/control-flow';
import { isField } from '../code/variables';
import { scopeOf } from '../code/function-scopes';
import { messageClue, nameClues } from '../evidence/quotations';
import type { Construct } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule, Verdict } from '../finding';
import { conditionText, whenPhrase } from './phrases';
import { isSwitch, testsEmptiness } from './routine';

type If = Construct<'if'>;

export const PLATFORM =
  /^(?:not |!)?(?:(?:_?sys|process)\.platform|_?os\.name|platform\.system\(\)|runtime\.GOOS|cfg!\((?:unix|windows|target_))/;

/** An `if` that holds work, and is no way out. */
export const branches: Rule = (file, span) =>
  file.code.touching(span, 'if').flatMap((branch): Finding[] => {
    const { code } = file;
    const verdict = branch.tag
      ? undefined
      : (platform(file, branch) ?? wholeBody(file, branch) ?? optionalStep(file, branch));
    if (!verdict) return [];
    const condition = conditionText(code, branch);
    return [
      {
        ...verdict,
        site: branch,
        body: branch.then,
        slots: { when: whenPhrase(code, branch), condition },
        identity: [condition],
        clues: () => [
          ...messageClue(file, branch.then),
          ...nameClues(file, code.inline(subjectOf(code, branch.condition)), headOf(branch)),
        ],
      },
    ];
  });

function platform({ code }: AnalyzedFile, branch: If): Verdict | undefined {
  return PLATFORM.test(code.source(branch.condition)) && scopeOf(code, branch)
    ? { topic: 'contrast.platform', weight: 35 }
    : undefined;
}

/** A guard turned inside out: all of the function's work is in the `if`. */
function wholeBody(file: AnalyzedFile, branch: If): Verdict | undefined {
  const { code } = file;
  const scope = scopeOf(code, branch);
  const [first, second] = scope ? bodyOf(code, scope) : [];
  if (first?.from !== branch.from || second || !isLone(code, branch)) return undefined;
  const subject = code.inline(subjectOf(code, branch.condition));
  // "Does nothing unless it is missing" is a double negative, and mostly a lazy start.
  if (absentIn(code, branch.condition) || isSwitch(subject) || !isField(file, subject, branch))
    return undefined;
  return statementsOf(code, branch.then).length > 1 ? { topic: 'guard.only', weight: 34 } : undefined;
}

/** Any other `if`. It is too light to be asked unless its author left a comment on it. */
function optionalStep({ code }: AnalyzedFile, branch: If): Verdict | undefined {
  const compare = code.exactly(branch.condition, 'compare');
  if (!compare || compare.tag || literalKind(code, compare.right) === 'nothing') return undefined;
  // Using a setting where it is given, or filling it in where it is not, needs no explanation.
  const isGiven = / in |^len\(.*\) (>|!=) 0$| != ""$/.test(code.source(compare));
  if (isGiven || literalKind(code, compare.left) === 'string' || testsEmptiness(code, compare))
    return undefined;
  return scopeOf(code, branch) && !exitOf(code, branch.then) && guardedBy(code, branch).length > 0
    ? { topic: 'guard.branch', weight: 27 }
    : undefined;
}
