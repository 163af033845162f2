import { symbolAround } from '../outline/outline';
import { isBlank, linesIn } from '../text/lines';
import { contains, subtract, type LineRange } from '../text/range';
import type { AnalyzedFile } from './file';
import type { Topic } from './wording/catalogue';

/** In lines of code: about a screenful. */
const SHORT_FUNCTION = 40;

/** Topics whose answer a short function mostly has in plain view. */
export const PLAIN_WHEN_SHORT = new Set<Topic>([
  'alternative.reason',
  'concurrency.all',
  'concurrency.check-then-use',
  'concurrency.interrupted',
  'contrast.extra',
  'contrast.routes',
  'data.key',
  'data.last',
  'data.seen',
  'delegation.split',
  'dispatch.open',
  'error.skip',
  'guard.mend',
  'guard.skip',
  'guard.special',
  'idiom.context-manager',
  'idiom.encoding',
  'idiom.ref-cell',
  'idiom.take',
  'loop.search',
  'retry.snapshot',
  'state.pass',
  'state.test',
]);

/** Whether the range is a whole function that the reader has in view at once. */
export function isShortFunction({ outline, code, lines }: AnalyzedFile, range: LineRange): boolean {
  const symbol = symbolAround(outline, range);
  if (symbol?.kind !== 'function' || !contains(range, symbol.range)) return false;
  const span = code.spanOf(range);
  const prose = [...code.within(span, 'docstring'), ...code.within(span, 'comment')].map((each) =>
    code.rangeOf(each),
  );
  const rest = subtract([range], prose).flatMap((part) => linesIn(lines, part));
  return rest.filter((line) => !isBlank(line)).length <= SHORT_FUNCTION;
}
