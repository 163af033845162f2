import type { Code } from '../code/parsed-code';
import { calleeOf, stepsIn, subjectOf, wordsOf } from '../code/expressions';
import { chainOf, exitOf, statementsOf } from '../code/control-flow';
import { isParameter, mentions } from '../code/variables';
import { aroundInScope, ownIn } from '../code/function-scopes';
import type { Construct } from '../code/syntax-facts';
import type { Verdict } from '../finding';
import { BROAD, SIGNALS } from './failure';
import { conditionText, raisePhrase } from './phrases';
import { ROUTINE_WEIGHT } from './routine';

/** In statements. */
const LONGEST_RESPONSE = 4;
/** Errors that say "this text is malformed". A reader of text plainly reports them as its own. */
const BAD_TEXT =
  /^(\w+\.)*(\w*(Format|Syntax|Parse|Malformed|[DE][en]code)\w*|ValueError|IllegalArgumentException)$/;

/** What to ask of a handler that can end in an error. */
export function verdictOnRaising(code: Code, { body, name, type }: Construct<'catch'>): Verdict | undefined {
  const exit = exitOf(code, body);
  const branch = ownIn(code, body, 'if').find(
    (each) =>
      (ownIn(code, each, 'raise').length > 0 || exitOf(code, each.then) !== undefined) &&
      code.around(each, 'catch')?.body === body &&
      (code.around(each, 'loop')?.from ?? -1) < body.from,
  );
  // After a miss, the handler is the main path, and its checks have nothing to do with the error.
  if (type && SIGNALS.test(code.inline(type)) && statementsOf(code, body).length > LONGEST_RESPONSE)
    return undefined;
  const decides =
    branch && ['raise', 'return', 'continue'].some((way) => exitOf(code, branch.then)?.way === way);
  // Where every way ends in an error, the test only picks the message.
  const other = branch && (chainOf(code, branch).otherwise?.body ?? body);
  if (branch && other && [branch.then, other].every((part) => exitOf(code, part)?.way === 'raise'))
    return undefined;
  if (branch && (decides === true || exit?.way !== 'raise')) {
    const condition = conditionText(code, branch);
    // An argument that says whether to fail leaves nothing to tell apart.
    const isAsked = isParameter(code, condition.replace(/^(not |!)/, ''), branch);
    // So, mostly, does a setting, or a default that was or was not given.
    const isSetting =
      /^(not |!)?(self|this)\.\w+$/.test(condition) ||
      isParameter(code, code.inline(subjectOf(code, branch.condition)), branch);
    return {
      topic: 'error.selective',
      slots: { condition },
      weight: isAsked ? ROUTINE_WEIGHT : isSetting ? 35 : 54,
    };
  }
  if (exit?.way !== 'raise') return undefined;
  const caught = type ? code.inline(type) : '';
  const thrown = exit.type && code.inline(exit.type);
  if (exit.tag === 'panic' || (thrown === 'AssertionError' && caught !== thrown)) {
    return { topic: 'error.fatal', weight: 44 };
  }
  const isSame = !exit.value || (name !== undefined && code.inline(exit.value) === code.inline(name));
  if (!isSame) {
    // A new error of the type that was caught only rewords the message.
    const isReworded =
      type && code.within(body, 'call').some((call) => code.source(call.name) === code.inline(type));
    // Nobody wants to hear of a failed lookup as such.
    const weight = isReworded
      ? ROUTINE_WEIGHT
      : !exit.type || BAD_TEXT.test(caught)
        ? 29
        : isPlainWrapping(caught, code.inline(exit.type))
          ? 35
          : 42;
    return { topic: 'error.convert', slots: { fails: raisePhrase(code, exit) }, weight };
  }
  // A call whose result is kept, or that is given the error, undoes nothing.
  const step = stepsIn(code, body).find(
    (call) => !aroundInScope(code, call, 'assign') && !(name && mentions(code, call, code.inline(name))),
  );
  if (!step || /check/i.test(code.source(step.name))) return undefined;
  // What is not closed plainly stays open.
  const weight = /^[cC]lose$/.test(code.source(step.name)) || ownIn(code, body, 'if').length > 1 ? 35 : 54;
  return { topic: 'error.undo', slots: { step: calleeOf(code, step) }, weight };
}

/** The new error stands for anything at all, or for something that is not there, or is named after the old one. */
function isPlainWrapping(caught: string, thrown: string): boolean {
  const telling = (type: string): string[] =>
    wordsOf(type).filter((word) => !/^(errors?|exceptions?)$/.test(word));
  return (
    caught === '' ||
    BROAD.test(caught) ||
    /^(Runtime|IllegalArgument|IllegalState)Exception$/.test(thrown) ||
    /^(Attribute|Type|Import)Error$/.test(caught) ||
    telling(caught).every((word) => telling(thrown).includes(word))
  );
}
