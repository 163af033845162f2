import { assuming } from '../../changes/branches';
import type { AnalyzedFile } from '../../code/analyzed-file';
import {
  conditionText,
  findsWrongType,
  operandsOf,
  testedIn,
  testsPresence,
  withoutNot,
} from '../../code/conditions';
import { exitOf, guardedBy, statementsOf, type Branch, type Exit } from '../../code/control-flow';
import { failsAtOnce } from '../../code/dependent-code';
import { isName } from '../../code/expressions';
import { aroundInScope, ownIn } from '../../code/function-scopes';
import type { ParsedCode } from '../../code/parsed-code';
import { spanning } from '../../code/spans';
import type { Span } from '../../code/syntax-facts';
import { isField } from '../../code/variables';
import { quoteHandlers, quoteLaterUses, quoteMessage } from '../../evidence/quotations';
import { whenPhrase } from '../../wording/code-phrases';
import { phrase, type Phrase } from '../../wording/phrase';
import { NAMES } from '../lexicon';
import { each, extend, type Find, type Finding } from '../topic';
import { isDispatchArm } from './dispatch-arms';

/** An `if` that keeps something out, with the way in which it leaves. */
export interface EarlyExit<Way extends Exit['way']> {
  readonly branch: Branch;
  readonly exit: Exit & { readonly way: Way };
  /** The statements that it can keep from running. */
  readonly guarded: readonly Span[];
  /** It tests the object's state, which has more behind it than an argument has. */
  readonly isOnField: boolean;
}

/** In statements. A longer body is a path of its own, and not a way out. */
const LONGEST_BODY = 4;
const LONGEST_CONDITIONS = 110;
const LONGEST_CRYPTIC_NAME = 3;

/** Looks at each `if` that leaves in this way. The finding has the slot `{when}`. */
export function eachEarlyExit<Way extends Exit['way']>(
  way: Way,
  refine: (file: AnalyzedFile, check: EarlyExit<Way>) => Partial<Finding> | undefined,
): Find {
  const isOfWay = (exit: Exit | undefined): exit is Exit & { way: Way } => exit?.way === way;
  return each('if', (file, branch) => {
    const { code } = file;
    const exit = exitOf(code, branch.then);
    if (!isOfWay(exit) || branch.tag === 'value' || statementsOf(code, branch.then).length > LONGEST_BODY)
      return undefined;
    const leavesOtherwise = (['return', 'raise'] as const).some((role) =>
      ownIn(code, branch.then, role).some(({ from }) => from < exit.from),
    );
    if (
      leavesOtherwise ||
      (!branch.setup && isCryptic(code, branch.condition)) ||
      isDispatchArm(code, branch)
    )
      return undefined;
    const tested = testedIn(code, branch.condition);
    const guarded = guardedBy(code, branch);
    const own = refine(file, { branch, exit, guarded, isOnField: isField(file, tested, branch) });
    if (!own) return undefined;
    const when = circumstances(code, branch);
    const raise = code.opening(exit, 'raise');
    const shared: Finding = {
      site: { from: branch.from, to: branch.then.to },
      body: branch.then,
      identity: [conditionText(code, branch), way],
      slots: { when: when ?? whenPhrase(code, branch) },
      obviousWhen: {
        'the question leaves out a part of its circumstances': !when,
        'the next use of the missing value would plainly fail': failsAtOnce(
          code,
          branch.condition,
          spanning(guarded),
        ),
      },
      change: () => assuming(file, branch.condition, false),
      evidence: () => [
        ...quoteMessage(file, branch.then),
        ...(raise ? quoteHandlers(file, raise) : []),
        ...quoteLaterUses(file, tested, branch),
      ],
    };
    return extend(shared, own);
  });
}

/** Whether the check only finds that something other than the object's state is there or not, or has the wrong type. */
export function isInputCheck(code: ParsedCode, { branch, isOnField }: EarlyExit<Exit['way']>): boolean {
  return (
    !isOnField &&
    operandsOf(code, branch.condition, 'or').every(
      (one) => testsPresence(code, one) || findsWrongType(code, one),
    )
  );
}

/** `!ok` means nothing without the line that set it. */
export function isCryptic(code: ParsedCode, condition: Span): boolean {
  const name = code.inline(withoutNot(code, condition));
  return isName(name) && (name.length <= LONGEST_CRYPTIC_NAME || NAMES.outcome.is(name));
}

/** A check inside another `if` applies only under both conditions. Undefined where they cannot be put in a clause. */
function circumstances(code: ParsedCode, branch: Branch): Phrase | undefined {
  const own = whenPhrase(code, branch);
  const outer = code
    .allAround(branch, 'if')
    .find(({ then }) => statementsOf(code, then).some(({ from }) => from === branch.from));
  if (!outer) return aroundInScope(code, branch, 'case') ? undefined : own;
  const length = conditionText(code, outer).length + conditionText(code, branch).length;
  return length <= LONGEST_CONDITIONS
    ? phrase('{first} and {own}', '{first} 且 {own}', { first: whenPhrase(code, outer), own })
    : undefined;
}
