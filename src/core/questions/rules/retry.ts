import type { Code } from '../code/code';
import { exitOf, placeOf, restOfScope } from '../code/flow';
import { aroundInScope, ownIn } from '../code/scope';
import { codeClue, codeClues, type Clue } from '../evidence/clues';
import type { Construct, Span } from '../facts';
import type { AnalyzedFile } from '../file';
import type { Verdict } from '../finding';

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
  const leavesNext =
    onFailure === 'continue' && next && ['return', 'break'].includes(exitOf(code, next)?.way ?? '');
  const leavesAtOnce = ['return', 'break'].includes(exitOf(code, tried)?.way ?? '');
  const isCounted = /attempt|retr|tries/i.test(code.source({ from: loop.from, to: loop.body.from }));
  if (!isCounted && !leavesAtOnce && !leavesNext && !leaves(afterwards)) return undefined;
  return { topic: loop.tag === 'forever' ? 'retry.endless' : 'retry.bounded', weight: 60 };
}

/** The loop's heading, which holds its limit, and what runs when the attempts are spent. */
export function aftermathOf(file: AnalyzedFile, handler: Construct<'catch'>): Clue[] {
  const { code } = file;
  const loop = aroundInScope(code, handler, 'loop');
  if (!loop) return [];
  const rest = restOfScope(code, loop);
  const endings = [...ownIn(code, rest, 'raise'), ...ownIn(code, rest, 'return')];
  return [
    ...codeClues(file, 'afterLoop', endings, 1),
    codeClue(file, 'loop', { from: loop.from, to: loop.from + 1 }),
  ];
}
