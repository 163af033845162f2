import { calleeOf, isLogging } from '../../code/calls';
import { briefly, literalKind } from '../../code/expressions';
import { scopeOf } from '../../code/function-scopes';
import { holderName } from '../../code/symbol-lookup';
import { quoteCallee, quoteLaterUses } from '../../evidence/quotations';
import { NAMES } from '../lexicon';
import { each, type Find } from '../topic';

/** Looks at each call that allows for input from outside. The finding has the slots `{callee}` and `{subject}`. */
export function eachPrecaution(isPrecaution: (name: string) => boolean): Find {
  return each('call', (file, call) => {
    const { code } = file;
    const name = code.source(call.name);
    if (!isPrecaution(name) || !scopeOf(code, call)) return undefined;
    // A writer comes first, and what is written to it second.
    const argument = call.arguments.find((one) => !NAMES.output.is(code.source(one)));
    const value = argument ?? call.receiver;
    const subject = value && briefly(code, value);
    if (subject === undefined || NAMES.self.is(subject) || literalKind(code, value)) return undefined;
    // A message is only read, and a function that is named for the precaution has no other business.
    const isForShow =
      code.around(call, 'raise') ?? code.allAround(call, 'call').find((outer) => isLogging(code, outer));
    if (isForShow || NAMES.aboutEscaping.isIn(holderName(file, call))) return undefined;
    return {
      site: call,
      identity: [subject, name],
      slots: { subject, callee: argument ? calleeOf(code, call) : name },
      evidence: () => [...quoteCallee(file, call), ...quoteLaterUses(file, subject, call)],
    };
  });
}
