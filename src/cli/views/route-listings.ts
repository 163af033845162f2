import { progressText, reasonText, routeTitle, stateText } from '../../core/plan/route-wording';
import type { StopState } from '../../core/plan/stop-state';
import type { Reason } from '../../core/plan/suggestion-reason';
import type { Language } from '../../core/text/human-language';
import { formatRange, type LineRange } from '../../core/text/line-range';
import type { PlacedRoute } from '../../study/plan/route-progress';
import { colored, type ColoredText, type Line } from '../terminal/colored-output';
import { table, type Cell } from '../terminal/table';

/** A stop or a suggestion. One whose code is gone has no range. */
interface Listed {
  readonly path: string;
  readonly symbol?: string;
  readonly range?: LineRange;
  readonly depth?: number;
  readonly reason: Reason;
}

const TONES: Record<StopState, ColoredText['tone']> = {
  unread: 'dim',
  begun: 'cyan',
  changed: 'yellow',
  read: 'cyan',
  explained: 'green',
  gone: 'red',
};

/** What `--json` says of a stop or a suggestion. */
export function recordOf({ path, symbol, range, depth, reason }: Listed, language: Language): object {
  const lines = { start: range?.start ?? null, end: range?.end ?? null };
  return {
    path,
    symbol: symbol ?? null,
    ...lines,
    depth,
    reason: reasonText(reason, language),
    kind: reason.kind,
  };
}

/** A numbered tree, with a place that other commands take. Nothing is cut short, since each column may be copied. */
export function stopTable<T extends Listed>(
  stops: readonly T[],
  language: Language,
  statusOf?: (stop: T) => Cell,
): Line[] {
  const rows = stops.map((stop, index) => [
    colored('dim', String(index + 1)),
    ...(statusOf ? [statusOf(stop)] : []),
    colored('bold', '  '.repeat(stop.depth ?? 0) + (stop.symbol ?? '…')),
    stop.range ? `${stop.path}:${formatRange(stop.range)}` : stop.path,
    colored('dim', reasonText(stop.reason, language)),
  ]);
  return table([{ rightAligned: '' }, ...(statusOf ? [''] : []), '', '', ''], rows);
}

export function savedRouteListing(route: PlacedRoute, language: Language): Line[] {
  return [
    [colored('bold', routeTitle(route, language)), `  ${progressText(route.counts, language)}`],
    ...stopTable(route.stops, language, ({ state, tally }) =>
      colored(TONES[state], state === 'begun' ? `${tally.read}/${tally.lines}` : stateText(state, language)),
    ),
  ];
}
