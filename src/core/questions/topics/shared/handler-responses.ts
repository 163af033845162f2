import type { AnalyzedFile } from '../../code/analyzed-file';
import { commentsOn, docOf } from '../../code/comments';
import { chainOf, exitOf, statementsOf, type Branch } from '../../code/control-flow';
import { ownIn } from '../../code/function-scopes';
import type { ParsedCode } from '../../code/parsed-code';
import { symbolOf } from '../../code/symbol-lookup';
import { NAMES, PROSE } from '../lexicon';
import type { Reasons } from '../topic';
import { catches, type Handler } from './error-handlers';

/** In statements. After a failed lookup, a longer handler is the main path. */
const LONGEST_RESPONSE = 4;

/** The handler's own `if` on which it depends whether, or how, the error goes on. */
export function decidingBranch(code: ParsedCode, { body }: Handler): Branch | undefined {
  return ownIn(code, body, 'if').find(
    (branch) =>
      (ownIn(code, branch, 'raise').length > 0 || exitOf(code, branch.then) !== undefined) &&
      code.around(branch, 'catch')?.body === body &&
      (code.around(branch, 'loop')?.from ?? -1) < body.from,
  );
}

/** Whether the branch only picks the message, or has nothing to do with the error. */
export function failsEitherWay(code: ParsedCode, handler: Handler, branch: Branch): boolean {
  const otherwise = chainOf(code, branch).otherwise?.body ?? handler.body;
  return (
    [branch.then, otherwise].every((part) => exitOf(code, part)?.way === 'raise') ||
    (catches(handler, NAMES.lookupError) && statementsOf(code, handler.body).length > LONGEST_RESPONSE)
  );
}

export function raisesSameError(code: ParsedCode, { exit, name }: Handler): boolean {
  return (
    exit?.way === 'raise' &&
    (!exit.value || (name !== undefined && code.inline(exit.value) === code.inline(name)))
  );
}

/** Whether an earlier handler of the same `try` has taken some errors out, though this one names all or none. */
export function getsOnlyTheRest(code: ParsedCode, handler: Handler, role: 'catch' | 'raise'): boolean {
  const earlier = { from: code.around(handler, 'try')?.body.to ?? handler.from, to: handler.from };
  return (!handler.type || catches(handler, NAMES.everyError)) && ownIn(code, earlier, role).length > 0;
}

/** Why a question on when the handler runs may have been answered already. */
export function toldWhen(file: AnalyzedFile, handler: Handler): Reasons {
  const { code } = file;
  const from = code.around(handler, 'try')?.from ?? handler.from;
  const symbol = symbolOf(file, handler);
  const doc = symbol && docOf(file, symbol);
  return {
    'its comment names the failure': hasTellingComment(code, handler),
    'a comment above says what may fail': commentsOn(file, { from, to: from + 1 }).some(({ text }) =>
      PROSE.failure.isIn(text),
    ),
    'the documentation names the error':
      !catches(handler, NAMES.anyError) && handler.types.some((type) => doc?.text.includes(type)),
  };
}

export function hasTellingComment(code: ParsedCode, handler: Handler): boolean {
  const comment = code.first(handler, 'comment');
  return (
    comment !== undefined &&
    !PROSE.saysNothing.starts(code.source(comment)) &&
    !PROSE.ignored.is(code.source(comment))
  );
}
