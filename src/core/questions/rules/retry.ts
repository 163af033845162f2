import type { Code } from '../code/parsed-code';
import { briefly } from '../code/expressions';
import { exitOf, exitsOf, placeOf, restOfScope } from '../code/control-flow';
import { aroundInScope, ownIn } from '../code/function-scopes';
import { codeClue, codeClues, nameClues, type Clue } from '../evidence/quotations';
import type { Construct, Span } from '../code/syntax-facts';
import type { AnalyzedFile } from '../code/analyzed-file';
import type { Finding, Rule, Verdict } from '../finding';

const COUNTS_ATTEMPTS = /attempt|retr(y|ies)|(?<!en)tries/i;

/** A loop that counts its attempts, and learns of success from a result and not from an error. */
export const attempts: Rule = (file, span) =>
  file.code.touching(span, 'loop').flatMap((loop): Finding[] => {
    const { code } = file;
    const heading =
      loop.tag?.startsWith('count') || loop.tag === 'while' ? (loop.source ?? loop.condition) : undefined;
    const limit = heading && briefly(code, heading);
    const isCounted = COUNTS_ATTEMPTS.test(code.source({ from: loop.from, to: loop.body.from }));
    if (limit === undefined || !isCounted || exitsOf(code, loop).length === 0) return [];
    if (ownIn(code, loop.body, 'catch').length > 0) return [];
    const clues = (): Clue[] => [
      ...endingOf(file, loop),
      ...nameClues(file, /\w+(?=\W*$)/.exec(limit)?.[0] ?? limit, loop),
    ];
    return [
      {
        topic: 'retry.limit',
        site: loop,
        body: loop.body,
        slots: { limit },
        weight: 56,
        identity: [limit],
        clues,
      },
    ];
  });

/** A handler after which its loop makes the same attempt again: success leaves the loop, and failure does not. */
export function retryAt(code: Code, handler: Construct<'catch'>, tried: Span): Verdict | undefined {
  const loop = aroundInScope(code, handler, 'loop');
  const onFailure = exitOf(code, handler.body)?.way;
  if (!loop?.tag || loop.tag === 'reverse' || (onFailure && onFailure !== 'continue')) return undefined;
  const whole = handler.tag === 'value' ? handler : code.around(handler, 'try');
  const afterwards = { from: handler.to, to: whole?.to ?? handler.to };
  const leaves = (span: Span): boolean =>
    ownIn(code, span, 'return').length + ownIn(code, span, 'break').length > 0;
  const next = whole && placeOf(code, whole)?.after.at(-1);
  // A loop with a condition may as well be going on to its next item.
  const leavesNext =
    onFailure === 'continue' &&
    loop.tag !== 'while' &&
    next &&
    ['return', 'break'].includes(exitOf(code, next)?.way ?? '');
  const leavesAtOnce = ['return', 'break'].includes(exitOf(code, tried)?.way ?? '');
  const isCounted = COUNTS_ATTEMPTS.test(code.source({ from: loop.from, to: loop.body.from }));
  if (!isCounted && !leavesAtOnce && !leavesNext && !leaves(afterwards)) return undefined;
  return { topic: loop.tag === 'forever' ? 'retry.endless' : 'retry.bounded', weight: 60 };
}

/** The loop's heading, which holds its limit, and what runs when the attempts are spent. */
export function aftermathOf(file: AnalyzedFile, handler: Construct<'catch'>): Clue[] {
  const { code } = file;
  const loop = aroundInScope(code, handler, 'loop');
  return loop
    ? [...endingOf(file, loop), codeClue(file, 'loop', { from: loop.from, to: loop.from + 1 })]
    : [];
}

function endingOf(file: AnalyzedFile, loop: Construct<'loop'>): Clue[] {
  const { code } = file;
  const rest = restOfScope(code, loop);
  return codeClues(file, 'afterLoop', [...ownIn(code, rest, 'raise'), ...ownIn(code, rest, 'return')], 1);
}
