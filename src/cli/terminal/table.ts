import widthOf from 'string-width';
import { withoutControls } from '../../core/text/display-text';
import { colored, textOf, type Line, type ColoredText } from './colored-output';

/** A column's title. A table whose titles are all empty has no heading. */
export type Column = string | { readonly rightAligned: string };

export type Cell = string | ColoredText;

const GAP = '  ';
/** Below this, a cut line says less than a wrapped one. */
const MIN_LAST_WIDTH = 20;

/** Lines up the cells by the columns that they take on a screen. The last is cut short to fit `width`. */
export function table(columns: readonly Column[], rows: readonly Cell[][], width = Infinity): Line[] {
  const titles = columns.map((column) => (typeof column === 'string' ? column : column.rightAligned));
  const heading = titles.some(Boolean) ? [titles.map((title) => colored('dim', title))] : [];
  const cells = [...heading, ...rows].map((row) => row.map(flat));
  const padded = typeof columns.at(-1) === 'object' ? columns.length : columns.length - 1;

  const widths = columns
    .slice(0, padded)
    .map((_, index) => cells.reduce((most, row) => Math.max(most, widthOf(textOf(row[index] ?? ''))), 0));
  const room = widths.reduce((left, each) => left - each - GAP.length, width);
  const isCut = room >= MIN_LAST_WIDTH && room < Infinity;
  return cells.map((row) => {
    const line: Cell[] = [];
    // Spaces are held back until something follows them, so that no line ends in any.
    let spaces = '';
    row.forEach((cell, index) => {
      const text = textOf(cell);
      const padding = index < padded ? ' '.repeat((widths[index] ?? 0) - widthOf(text)) : '';
      const isRight = typeof columns[index] === 'object';
      if (text === '') spaces += padding + GAP;
      else {
        line.push(isRight ? spaces + padding : spaces);
        line.push(index >= padded && isCut ? retext(cell, cut(text, room)) : cell);
        spaces = isRight ? GAP : padding + GAP;
      }
    });
    return line;
  });
}

function cut(text: string, width: number): string {
  let used = 0;
  let lastFit = 0;
  for (const { segment, index } of new Intl.Segmenter().segment(text)) {
    if (used < width) lastFit = index;
    used += widthOf(segment);
    if (used > width) return `${text.slice(0, lastFit)}…`;
  }
  return text;
}

/** On one line, and as it will be shown, so that it can be measured. */
function flat(cell: Cell): Cell {
  return retext(cell, withoutControls(textOf(cell)).replace(/[\t\n]\s*/g, ' '));
}

function retext(cell: Cell, text: string): Cell {
  return typeof cell === 'string' ? text : { ...cell, text };
}
