import { uniqueBy } from '../group-by';
import { hasLine, type LineRange } from '../text/line-range';
import { outcomeOf, type TracedCall } from './traced-call';

const MOST_CALLS = 5;
/** In characters of arguments: what any call costs its reader, and what each part that was left out adds. */
const COST = { call: 100, ellipsis: 20 };

/**
 * A few calls that take different paths. Each is the one that adds the most lines for the least reading. Calls in
 * failing tests, and those that never ended, count only where there are no others. The first runs a line of `asked`, if any does.
 */
export function chooseCalls(recorded: readonly TracedCall[], asked: LineRange): TracedCall[] {
  const hasEnded = (call: TracedCall): boolean => outcomeOf(call) !== 'unfinished';
  const best = preferring(
    preferring(recorded, ({ hasFailed }) => !hasFailed),
    hasEnded,
  );
  const yields = (call: TracedCall): number => (hasEnded(call) ? 0 : (call.yielded?.length ?? 0));
  const left = uniqueBy(
    best.toSorted((a, b) => yields(b) - yields(a) || costOf(a) - costOf(b) || a.test.localeCompare(b.test)),
    ({ lines, raised }) => `${lines.join()} ${raised === undefined}`,
  );
  const chosen: TracedCall[] = [];
  const worthOf = (call: TracedCall): number =>
    call.lines.filter((line) => !chosen.some(({ lines }) => lines.includes(line))).length / costOf(call);
  while (chosen.length < MOST_CALLS && left.length > 0) {
    const wanted = preferring(
      left,
      ({ lines }) => chosen.length > 0 || lines.some((line) => hasLine(asked, line)),
    );
    const worths = left.map((call) => (wanted.includes(call) ? worthOf(call) : -1));
    chosen.push(...left.splice(worths.indexOf(Math.max(...worths)), 1));
  }
  return chosen;
}

function preferring(
  calls: readonly TracedCall[],
  isGood: (call: TracedCall) => boolean,
): readonly TracedCall[] {
  return calls.some(isGood) ? calls.filter(isGood) : calls;
}

function costOf(call: TracedCall): number {
  const text = Object.values({ ...call.arguments, ...call.captured }).join('');
  return COST.call + text.length + COST.ellipsis * (text.split('…').length - 1);
}
