import type { AnalyzedFile } from '../../code/analyzed-file';
import { exitOf, restOfScope, statementAt } from '../../code/control-flow';
import { aroundInScope, ownIn } from '../../code/function-scopes';
import type { ParsedCode } from '../../code/parsed-code';
import type { Construct, Span } from '../../code/syntax-facts';
import { quoteEach, type Quotation } from '../../evidence/quotations';
import { NAMES } from '../lexicon';

export function countsAttempts(code: ParsedCode, loop: Construct<'loop'>): boolean {
  return NAMES.attempts.isIn(code.source({ from: loop.from, to: loop.body.from }));
}

/** Whether the handler's loop makes the same attempt again: success leaves the loop, and failure does not. */
export function triesAgain(code: ParsedCode, handler: Construct<'catch'>, tried: Span): boolean {
  const loop = aroundInScope(code, handler, 'loop');
  const onFailure = exitOf(code, handler.body)?.way;
  const isOverItems = !loop?.tag || loop.tag === 'reverse' || loop.tag === 'async';
  if (!loop || isOverItems || (onFailure && onFailure !== 'continue')) return false;
  const whole = (handler.tag === 'value' ? undefined : code.around(handler, 'try')) ?? handler;
  const leaves = (body: Span | undefined): boolean =>
    ['return', 'break'].includes((body && exitOf(code, body)?.way) ?? '');
  const afterwards = { from: handler.to, to: whole.to };
  return (
    countsAttempts(code, loop) ||
    leaves(tried) ||
    ownIn(code, afterwards, 'return').length + ownIn(code, afterwards, 'break').length > 0 ||
    // A loop with a condition may as well be going on to its next item.
    (onFailure === 'continue' && loop.tag !== 'while' && leaves(statementAt(code, whole)?.after.at(-1)))
  );
}

/** What runs when the attempts are spent. */
export function quoteEnding(file: AnalyzedFile, loop: Construct<'loop'>): Quotation[] {
  const { code } = file;
  // Python's `else` is a part of the loop. A `return` under a condition would be quoted without it.
  const rest = { from: loop.body.to, to: restOfScope(code, loop).to };
  const after = statementAt(code, loop)?.after ?? [];
  const returns = ownIn(code, rest, 'return').filter(({ from }) => after.some((each) => each.from === from));
  return quoteEach(file, 'afterLoop', [...ownIn(code, rest, 'raise'), ...returns], 1);
}
