import { lengthOf } from '../../text/range';
import { callersOf, definitionOf, targetOf } from '../code/call-graph';
import { isLogging, literalKind, wordsOf } from '../code/expressions';
import { headOf, placeOf } from '../code/control-flow';
import { isField, isWritten, usesOf } from '../code/variables';
import { uniqueBy } from '../../groups';
import { ownIn, scopeOf } from '../code/function-scopes';
import { encloses } from '../code/spans';
import { symbolOf } from '../code/symbol-lookup';
import { codeClues, definitionClue } from '../evidence/quotations';
import type { Construct, Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule } from '../finding';
import type { Slots } from '../wording/catalogue';
import { raisePhrase } from './phrases';

/** A shorter function holds no surprise. */
const FEWEST_LINES = 10;
/** With fewer, and no other lead, there is too little to predict. */
const FEWEST_CHECKS = 3;
const MOST_CALLERS = 3;
/** Such a name has said when the function fails. */
const ONLY_CHECKS = /^_*(check|validate|ensure|assert|require|verify|expect)/i;

/** A call to a function of this file that has decisions of its own, for a reader who has yet to read it. */
export const predictions: Rule = (file, span) => {
  const { code } = file;
  const calls = code.within(span, 'call').flatMap((call) => {
    const target = targetOf(file, call);
    return target && lengthOf(target.range) >= FEWEST_LINES && scopeOf(code, call) && !isLogging(code, call)
      ? [{ call, target }]
      : [];
  });
  return uniqueBy(calls, ({ target }) => target).flatMap(({ call, target }): Finding[] => {
    const fn = definitionOf(file, target);
    const outermost = code.allAround(call, 'function').at(-1);
    if (!fn || code.hasGap(fn.body) || encloses(span, fn) || (outermost && encloses(outermost, fn)))
      return [];
    // A name of one word, such as `read`, gives nothing to predict from.
    if (wordsOf(target.name).length < 2) return [];
    const checks = ownIn(code, fn.body, 'if');
    if (checks.length === 0 || symbolOf(file, call)?.name === target.name) return [];
    const lead = leadOf(file, call, fn);
    if (!lead && checks.length < FEWEST_CHECKS) return [];
    const decisions = checks.length + ownIn(code, fn.body, 'loop').length;
    return [
      {
        topic: 'predict.call',
        site: call,
        slots: { callee: target.name, ...lead },
        // What a helper of the whole file does is no matter of this call.
        weight:
          lead && callersOf(file, target).length <= MOST_CALLERS
            ? 30 + Math.min(decisions, 5)
            : 26 + Math.min(decisions, 6),
        identity: [target.qualifiedName],
        unlessRead: fn,
        clues: () => [
          ...definitionClue(file, target),
          ...codeClues(file, 'calleeCheck', checks.map(headOf)),
          ...codeClues(file, 'calleeResult', ownIn(code, fn.body, 'return').slice(-1)),
        ],
      },
    ];
  });
};

/** Something about the callee that bears on this call: a field that the caller then reads, a failure, no result. */
function leadOf(
  file: AnalyzedFile,
  call: Construct<'call'>,
  callee: Construct<'function'>,
): Slots | undefined {
  const { code } = file;
  const [next] = placeOf(code, call)?.after ?? [];
  const field = ownIn(code, callee.body, 'assign')
    .map(({ target }) => code.source(target))
    .find(
      (path) =>
        next &&
        isField(file, path, call) &&
        isField(file, path, callee.body) &&
        usesOf(code, path, next).some((use) => !isWritten(code, use)),
    );
  if (field !== undefined) return { field };
  const results = ownIn(code, callee.body, 'return').flatMap(({ value }) => value ?? []);
  const nothing = results.find((value) => literalKind(code, value) === 'nothing');
  // A Go function that returns `nil` alone has mostly succeeded.
  const isOptional =
    nothing && code.source(nothing) !== 'nil' && results.some((value) => !literalKind(code, value));
  if (isOptional && code.opening(placeOf(code, call)?.statement ?? call, 'call') !== call) {
    return { nothing: code.source(nothing) };
  }
  // What is raised inside a `try` may never get out.
  const escapes = (raise: Span): boolean =>
    !code.allAround(raise, 'try').some(({ body }) => encloses(body, raise));
  const raise = ownIn(code, callee.body, 'raise')
    .filter(escapes)
    .find(
      ({ type, tag }) =>
        (type ?? tag === 'panic') && !/Assertion|NotImplemented/.test(code.source(type ?? call)),
    );
  return raise && !ONLY_CHECKS.test(code.source(callee.name))
    ? { fails: raisePhrase(code, raise) }
    : undefined;
}
