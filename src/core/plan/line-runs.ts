import type { Coverage } from '../reading/coverage';
import { intersect, subtract, type LineRange } from '../text/line-range';
import type { Unit } from './reading-units';

/** Lines of one unit that are in one state. */
export interface Run extends LineRange {
  readonly state: 'unread' | 'read' | 'changed' | 'explained';
  readonly symbol?: string;
}

/** All the lines of a file, in order and each once. Blank lines go with the unit above them. */
export function runsOf(
  lines: number,
  units: readonly Unit[],
  { read, changed }: Coverage,
  explained: readonly LineRange[],
): Run[] {
  const states = [
    ['explained', explained],
    ['changed', subtract(changed, explained)],
    ['read', subtract(read, explained)],
    ['unread', subtract([{ start: 1, end: lines }], [...read, ...changed, ...explained])],
  ] as const;
  const starts = [1, ...units.slice(1).map(({ range }) => range.start)];
  return starts
    .flatMap((start, index) => {
      const whole = { start, end: (starts[index + 1] ?? lines + 1) - 1 };
      const symbol = units[index]?.symbol;
      return states.flatMap(([state, ranges]) =>
        intersect([whole], ranges).map((range) => ({ ...range, state, symbol })),
      );
    })
    .sort((a, b) => a.start - b.start);
}
