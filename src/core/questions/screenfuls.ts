import { symbolAround } from '../outline/outline';
import { isBlank, linesIn } from '../text/lines';
import { contains, subtract, type LineRange } from '../text/range';
import type { AnalyzedFile } from './code/analyzed-file';
import type { Topic } from './wording/catalogue';

/** In lines of code. */
const SCREENFUL = 40;

/** Topics whose answer is mostly in plain view in a function of one screenful. */
export const PLAIN_WHEN_SHORT = new Set<Topic>([
  'alternative.choice',
  'alternative.reason',
  'concurrency.all',
  'concurrency.check-then-use',
  'concurrency.interrupted',
  'concurrency.select',
  'contrast.extra',
  'data.evict',
  'data.key',
  'data.last',
  'data.seen',
  'delegation.split',
  'dispatch.open',
  'error.fatal',
  'guard.mend',
  'guard.skip',
  'guard.special',
  'guard.stop',
  'idiom.encoding',
  'idiom.ref-cell',
  'idiom.take',
  'loop.search',
  'ordering.before-call',
  'ordering.detach',
  'retry.fallback',
  'retry.snapshot',
  'state.call',
  'state.upkeep',
  'threshold.shift',
]);

/** How long the function is without its prose, or undefined if the range is not a whole function. */
export function screenfulsOf({ outline, code, lines }: AnalyzedFile, range: LineRange): number | undefined {
  const symbol = symbolAround(outline, range);
  if (symbol?.kind !== 'function' || !contains(range, symbol.range)) return undefined;
  const span = code.spanOf(range);
  const prose = [...code.within(span, 'docstring'), ...code.within(span, 'comment')].map((each) =>
    code.rangeOf(each),
  );
  const rest = subtract([range], prose).flatMap((part) => linesIn(lines, part));
  return rest.filter((line) => !isBlank(line)).length / SCREENFUL;
}
