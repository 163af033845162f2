import type { Code } from '../code/parsed-code';
import { callAt, calleeOf, subjectOf } from '../code/expressions';
import { exitOf, statementsOf, type Exit } from '../code/control-flow';
import { writesOf } from '../code/variables';
import { aroundInScope, ownIn, scopeOf } from '../code/function-scopes';
import { catcherClues, messageClue, subjectClues } from '../evidence/quotations';
import type { Construct, Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Verdict } from '../finding';
import { phrase, type Slot } from '../wording/catalogue';
import { isDispatchArm } from './dispatch';
import { conditionText, whenPhrase } from './phrases';
import { LIGHT_WEIGHT } from './routine';

/** An `if` that keeps something out, with how it leaves. */
export interface Check<E extends Exit = Exit> {
  readonly branch: Construct<'if'>;
  readonly exit: E;
}

/** A body with more statements is a path of its own, and not a way out. */
const LONGEST_CHECK = 4;
const LONGEST_CONDITIONS = 110;
/** `!ok` means nothing without the line that set it. */
const SAYS_NOTHING = /^(!|not )?(\w{1,3}|found|exists)$/;

export function checkAt(code: Code, branch: Construct<'if'>): Check | undefined {
  const exit = exitOf(code, branch.then);
  if (!exit || branch.tag === 'value' || statementsOf(code, branch.then).length > LONGEST_CHECK) {
    return undefined;
  }
  // A branch that can also leave another way is no single way out.
  if (ownIn(code, branch.then, 'return').some(({ from }) => from < exit.from)) return undefined;
  return SAYS_NOTHING.test(conditionText(code, branch)) || isDispatchArm(code, branch)
    ? undefined
    : { branch, exit };
}

export function findingAt(file: AnalyzedFile, { branch, exit }: Check, verdict: Verdict): Finding {
  const { code } = file;
  const when = circumstances(code, branch);
  return {
    topic: verdict.topic,
    site: { from: branch.from, to: branch.then.to },
    body: branch.then,
    slots: { when: when ?? whenPhrase(code, branch), ...verdict.slots },
    // With a part of its circumstances left out, a question misleads on a card.
    weight: when ? verdict.weight : Math.min(verdict.weight, LIGHT_WEIGHT),
    identity: [conditionText(code, branch), exit.way],
    clues: () => [
      ...messageClue(file, branch.then),
      ...(verdict.clues?.() ?? []),
      ...(exit.way === 'raise' ? catcherClues(file, exit) : []),
      ...subjectClues(file, code.inline(subjectOf(code, branch.condition)), branch),
    ],
  };
}

/** A check inside another `if` applies only under both conditions. Undefined where they cannot be put in a clause. */
function circumstances(code: Code, branch: Construct<'if'>): Slot | undefined {
  const own = whenPhrase(code, branch);
  const outer = code
    .allAround(branch, 'if')
    .find(({ then }) => statementsOf(code, then).some(({ from }) => from === branch.from));
  if (!outer) return aroundInScope(code, branch, 'case') ? undefined : own;
  const length = conditionText(code, outer).length + conditionText(code, branch).length;
  return length <= LONGEST_CONDITIONS
    ? phrase('both', { first: whenPhrase(code, outer), second: own })
    : undefined;
}

/** The call whose result a local holds, if it is set in one place only. */
export function originOf(file: AnalyzedFile, name: Span, branch: Span): Construct<'call'> | undefined {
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
