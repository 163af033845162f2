import { availableParallelism, cpus } from 'node:os';
import { type Measurement, verdictOf } from '../../test/bench/measure';

const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export function describeMachine(): string {
  const processor = cpus()[0]?.model.trim() ?? process.arch;
  return `${processor}, ${availableParallelism()} cores, ${process.platform}, Node ${process.versions.node}.`;
}

export function markdownTable(measurements: readonly Measurement[]): string {
  const rows = measurements.map((measurement) => {
    const { name, value, unit, limit } = measurement;
    const amount = (each: number): string => `${figure.format(each)} ${unit}`.trim();
    const miss = verdictOf(measurement) === 'misses' ? ', **missed**' : '';
    if (!limit) return [name, amount(value), '', ''];
    if ('atMost' in limit) return [name, amount(value), '', amount(limit.atMost) + miss];
    const { baseline, times } = limit;
    const ratio = `${figure.format(value / baseline.value)}× ${baseline.name} (${amount(baseline.value)})`;
    return [name, amount(value), ratio, `${times}×${miss}`];
  });
  return [['Measurement', 'Result', 'Against its baseline', 'Limit'], ['-', '-', '-', '-'], ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

/** Replaces what stands between `<!-- NAME -->` and `<!-- /NAME -->` in a Markdown page. */
export function replaceSection(page: string, name: string, text: string): string {
  const [opening, closing] = [`<!-- ${name} -->`, `<!-- /${name} -->`];
  const [from, to] = [page.indexOf(opening), page.indexOf(closing)];
  if (from < 0 || to < from) throw new Error(`The page needs ${opening} and ${closing} for those figures.`);
  return `${page.slice(0, from)}${opening}\n\n${text}\n\n${page.slice(to)}`;
}
