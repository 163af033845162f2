import type { JSX } from 'preact';
import type { Chart } from './messages';

const WIDEST_BAR = 34;
const NOTE_WIDTH = 20;

interface MarksProps {
  readonly chart: Chart;
  /** The middle of a point's band, which is `band` pixels wide. */
  readonly x: (index: number) => number;
  readonly y: (value: number) => number;
  readonly band: number;
}

/** A line for each series. Those that end today are filled below, and end in a dot. */
export function Lines({ chart: { legend, points, today }, x, y }: MarksProps): JSX.Element {
  return (
    <>
      {legend.map(([series]) => {
        const corners = points.flatMap(({ values }, index) => {
          const value = values[series];
          return value === undefined ? [] : { index, at: `${x(index)} ${y(value)}`, value };
        });
        const path = `M${corners.map(({ at }) => at).join('L')}`;
        const last = corners.at(-1);
        const isFact = corners[0]?.index === 0 && last?.index === today && series !== 'goal';
        return (
          <g key={series}>
            {isFact && <path class={`area ${series}`} d={`${path}V${y(0)}H${x(0)}Z`} />}
            <path class={`line ${series}`} d={path} />
            {isFact && <circle class={`block ${series}`} cx={x(today)} cy={y(last.value)} r="3.5" />}
          </g>
        );
      })}
    </>
  );
}

/** A bar for each point, stacked in the legend's order. */
export function Bars({ chart: { legend, points }, x, y, band }: MarksProps): JSX.Element {
  const width = Math.min(WIDEST_BAR, band * 0.68);
  return (
    <>
      {points.map(({ values, note }, index) => {
        let total = 0;
        const blocks = legend.map(([series]) => {
          const value = values[series] ?? 0;
          total += value;
          const height = Math.max(1, y(0) - y(value) - 1.5);
          return value > 0 ? (
            <rect
              key={series}
              class={`block ${series}`}
              x={x(index) - width / 2}
              y={y(total)}
              width={width}
              height={height}
              rx="2"
            />
          ) : undefined;
        });
        return (
          <g key={index}>
            {blocks}
            {note && band >= NOTE_WIDTH && (
              <text class="note" x={x(index)} y={y(total) - 5} text-anchor="middle">
                {note}
              </text>
            )}
          </g>
        );
      })}
    </>
  );
}
