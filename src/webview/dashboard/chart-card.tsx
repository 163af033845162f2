import type { JSX } from 'preact';
import { useCursor, useWidth } from './use-width-and-cursor';
import { Bars, Lines } from './chart-lines-and-bars';
import type { Chart } from './messages';
import { Legend } from './legend';

const PLOT = { height: 170, top: 18, bottom: 20, right: 4 };
/** In pixels: a character of a tick's text, and the room between two ticks. */
const TICK = { character: 6.4, gap: 12 };
/** So many points from one tick to the next. Where points are days, the ticks keep to one weekday. */
const TICK_STEPS = [1, 2, 7, 14, 28, 56, 112];

export function ChartCard({ chart }: { chart: Chart }): JSX.Element {
  const { kind, title, legend, points, summary } = chart;
  return (
    <section class="card chart" aria-label={title}>
      <div class="heading">
        <h2>{title}</h2>
        {legend.length > 0 && <Legend items={legend} isLines={kind === 'lines'} />}
      </div>
      {points.length > 0 ? <Plot chart={chart} /> : <p class="empty quiet">{summary}</p>}
    </section>
  );
}

function Plot({ chart }: { chart: Chart }): JSX.Element {
  const { kind, points } = chart;
  const Marks = kind === 'bars' ? Bars : Lines;
  const [ref, width] = useWidth();
  const { shown, point, attributes } = useCursor(points, chart.today);

  const heights = points.flatMap(({ values }) => {
    const own = Object.values<number | undefined>(values).map((value) => value ?? 0);
    return kind === 'bars' ? own.reduce((sum, value) => sum + value, 0) : own;
  });
  const highest = Math.max(1, ...heights);
  const levels = levelsUpTo(highest);
  const left = 12 + 7 * (levels.at(-1) ?? 0).toLocaleString('en').length;
  const band = Math.max(0, width - left - PLOT.right) / points.length;
  const floor = PLOT.height - PLOT.bottom;
  const x = (index: number): number => left + (index + 0.5) * band;
  const y = (value: number): number => floor - ((floor - PLOT.top) * value) / highest;
  const widest = Math.max(...points.map(({ tick }) => tickWidth(tick)));
  const every = TICK_STEPS.find((step) => step * band >= widest + TICK.gap) ?? points.length;
  const hasTick = (index: number, text: string): boolean =>
    (index - chart.today) % every === 0 &&
    x(index) >= tickWidth(text) / 2 &&
    x(index) <= width + TICK.gap - tickWidth(text) / 2;

  return (
    <>
      <div
        ref={ref}
        class="plot"
        {...attributes}
        aria-label={chart.title}
        onPointerMove={({ clientX, currentTarget }) =>
          point(Math.floor((clientX - currentTarget.getBoundingClientRect().left - left) / band))
        }
      >
        <svg height={PLOT.height} aria-hidden="true">
          {levels.map((level) => (
            <g key={level}>
              <path class="grid" d={`M${left} ${Math.round(y(level)) + 0.5}H${width}`} />
              <text x={left - 8} y={y(level) + 4} text-anchor="end">
                {level.toLocaleString('en')}
              </text>
            </g>
          ))}
          {shown !== undefined && <rect class="band" x={x(shown) - band / 2} width={band} height={floor} />}
          <Marks chart={chart} x={x} y={y} band={band} />
          {points.map(({ tick }, index) =>
            hasTick(index, tick) ? (
              <text
                key={index}
                x={Math.min(x(index), width - tickWidth(tick) / 2)}
                y={PLOT.height - 4}
                text-anchor="middle"
              >
                {tick}
              </text>
            ) : undefined,
          )}
        </svg>
      </div>
      <p class={shown === undefined ? 'readout quiet' : 'readout'}>
        {shown === undefined ? chart.summary : points[shown]?.label}
      </p>
    </>
  );
}

/** A Chinese character takes two columns. */
function tickWidth(text: string): number {
  return TICK.character * text.replace(/\p{Script=Han}/gu, '  ').length;
}

/** Zero, and up to four round whole numbers above it. */
function levelsUpTo(highest: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(highest / 4)));
  const step = power * ([1, 2, 5].find((factor) => highest / (power * factor) < 5) ?? 10);
  return Array.from({ length: Math.floor(highest / step) + 1 }, (_, index) => index * step);
}
