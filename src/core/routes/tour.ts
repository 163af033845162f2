import type { Stop } from './route';

/** The text of a CodeTour file that has a step for each stop. */
export function tourOf(
  title: string,
  stops: readonly (Pick<Stop, 'path' | 'symbol' | 'range'> & { readonly description: string })[],
): string {
  const steps = stops.map(({ path, symbol, range, description }) => ({
    file: path,
    line: range.start,
    title: symbol,
    description,
  }));
  return `${JSON.stringify({ $schema: 'https://aka.ms/codetour-schema', title, steps }, undefined, 2)}\n`;
}
