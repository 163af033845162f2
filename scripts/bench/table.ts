import { availableParallelism, cpus } from 'node:os';
import { type Measurement, verdictOf } from '../../test/bench/measure';

const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** A Markdown table under a line naming the machine, so that it can be pasted into the docs. */
export function tableOf(measurements: Measurement[]): string {
  const header = ['Measurement', 'Result', 'Limit', 'Verdict'];
  const rows = measurements.map((row) => [row.name, resultOf(row), limitOf(row), verdictOf(row)]);
  const widths = header.map((title, column) =>
    Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  const lines = [header, widths.map((width) => '-'.repeat(width)), ...rows].map(
    (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`,
  );
  const machine = `${cpus()[0]?.model ?? process.arch}, ${availableParallelism()} cores, ${process.platform}, Node ${process.versions.node}`;
  return [machine, '', ...lines].join('\n');
}

function resultOf({ value, unit, limit }: Measurement): string {
  const ratio = limit && 'baseline' in limit ? ` (${figure.format(value / limit.baseline.value)}×)` : '';
  return `${figure.format(value)} ${unit}${ratio}`;
}

function limitOf({ unit, limit }: Measurement): string {
  if (!limit) return '';
  if ('atMost' in limit) return `${figure.format(limit.atMost)} ${unit}`;
  return `${limit.times}× ${limit.baseline.name} (${figure.format(limit.baseline.value)} ${unit})`;
}
