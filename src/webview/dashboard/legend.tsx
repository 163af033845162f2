import type { JSX } from 'preact';

/** The hatching that tells some series apart without their colour. */
export function Patterns(): JSX.Element {
  return (
    <svg class="patterns" aria-hidden="true">
      {['changed', 'shallow'].map((series) => (
        <pattern
          key={series}
          id={series}
          width="4"
          height="4"
          patternUnits="userSpaceOnUse"
          patternTransform="rotate(45)"
        >
          <rect class={`hatch ground ${series}`} width="4" height="4" />
          <rect class={`hatch ${series}`} width="2" height="4" />
        </pattern>
      ))}
    </svg>
  );
}

/** Each series, with its name. */
type LegendItems = readonly (readonly [string, string])[];

export function Legend({ items, isLines }: { items: LegendItems; isLines?: boolean }): JSX.Element {
  return (
    <ul class="legend">
      {items.map(([series, name]) => (
        <li key={series}>
          <Swatch series={series} isLine={isLines} />
          {name}
        </li>
      ))}
    </ul>
  );
}

export function Swatch({ series, isLine }: { series: string; isLine?: boolean }): JSX.Element {
  const height = heightOf(series, 14);
  return (
    <svg class="swatch" width="16" height="14" aria-hidden="true">
      {isLine ? (
        <path class={`line ${series}`} d="M1 7h14" />
      ) : (
        <rect class={`block ${series}`} x="2" y={14 - height} width="12" height={height} rx="2" />
      )}
    </svg>
  );
}

const HEIGHTS: Partial<Record<string, number>> = { unread: 0.28, read: 0.62, changed: 0.62, explained: 1 };

/** On the map, a line stands taller the better it is known. */
export function heightOf(series: string, full: number): number {
  return Math.round(full * (HEIGHTS[series] ?? 0.86));
}
