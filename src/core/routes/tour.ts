import type { Stop } from './route';

/** The editor takes a position past the end of a line for its end. */
const END_OF_LINE = 1000;

/** The text of a CodeTour file with a step for each stop. Descriptions are Markdown. CodeTour ignores `depth`. */
export function tourOf(
  title: string,
  stops: readonly (Omit<Stop, 'reason'> & { readonly description: string })[],
): string {
  const steps = stops.map(({ path, symbol, range: { start, end }, depth, description }) => ({
    file: path,
    line: start,
    selection: { start: { line: start, character: 1 }, end: { line: end, character: END_OF_LINE } },
    title: symbol,
    description,
    depth,
  }));
  return `${JSON.stringify({ $schema: 'https://aka.ms/codetour-schema', title, steps }, undefined, 2)}\n`;
}
