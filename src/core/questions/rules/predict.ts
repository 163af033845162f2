import { lengthOf } from '../../text/range';
import { definitionOf, targetOf } from '../code/callees';
import { isLogging, wordsOf } from '../code/expressions';
import { headOf } from '../code/flow';
import { uniqueBy } from '../../groups';
import { ownIn, scopeOf, symbolOf } from '../code/scope';
import { encloses } from '../code/spans';
import { codeClues, definitionClue } from '../evidence/clues';
import type { Finding, Rule } from '../finding';

/** A shorter function holds no surprise. */
const FEWEST_LINES = 15;
const FEWEST_CHECKS = 3;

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
    if (!fn || encloses(span, fn) || (outermost && encloses(outermost, fn))) return [];
    // A name of one word, such as `read`, gives nothing to predict from.
    if (wordsOf(target.name).length < 2) return [];
    const checks = ownIn(code, fn.body, 'if');
    if (checks.length < FEWEST_CHECKS || symbolOf(file, call)?.name === target.name) return [];
    return [
      {
        topic: 'predict.call',
        site: call,
        slots: { callee: target.name },
        weight: 27 + Math.min(checks.length, 7),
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
