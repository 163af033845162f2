import { withoutControls } from '../../core/text/spans';
import { painted, textOf, type Line, type Painted } from './screen';

export interface Column {
  readonly title: string;
  readonly align?: 'right';
}

export type Cell = string | Painted;

const GAP = '  ';
/** Below this, a cut line says less than a wrapped one. */
const MIN_LAST_WIDTH = 20;
const PLAIN = /^[ -~]*$/;

interface Ruler {
  widthOf(text: string): number;
  cut(text: string, width: number): string;
}

/** Lines up the cells by the columns that they take on a screen. The last is cut short to fit `width`. */
export async function table(
  columns: readonly Column[],
  rows: readonly Cell[][],
  width: number,
): Promise<Line[]> {
  const titles = columns.some(({ title }) => title)
    ? [columns.map(({ title }) => painted('dim', title))]
    : [];
  const cells = [...titles, ...rows].map((row) => row.map(flat));
  const padded = columns.at(-1)?.align === 'right' ? columns.length : columns.length - 1;
  const measured = width === Infinity ? padded : columns.length;
  const isPlain = cells.every((row) =>
    row.every((cell, index) => index >= measured || PLAIN.test(textOf(cell))),
  );
  const ruler = isPlain ? ASCII : await unicodeRuler();

  const widths = columns
    .slice(0, padded)
    .map((_, index) =>
      cells.reduce((most, row) => Math.max(most, ruler.widthOf(textOf(row[index] ?? ''))), 0),
    );
  const room = widths.reduce((left, each) => left - each - GAP.length, width);
  const isCut = room >= MIN_LAST_WIDTH && room < Infinity;
  return cells.map((row) => {
    const line: Cell[] = [];
    // Spaces are held back until something follows them, so that no line ends in any.
    let spaces = '';
    row.forEach((cell, index) => {
      const text = textOf(cell);
      const padding = index < padded ? ' '.repeat((widths[index] ?? 0) - ruler.widthOf(text)) : '';
      const isRight = columns[index]?.align === 'right';
      if (text === '') spaces += padding + GAP;
      else {
        line.push(isRight ? spaces + padding : spaces);
        line.push(index >= padded && isCut ? retext(cell, ruler.cut(text, room)) : cell);
        spaces = isRight ? GAP : padding + GAP;
      }
    });
    return line;
  });
}

const ASCII: Ruler = {
  widthOf: (text) => text.length,
  cut: (text, width) => (text.length > width ? `${text.slice(0, width - 1)}…` : text),
};

/** Loaded only when needed: Unicode's tables take a good part of a short command's time. */
async function unicodeRuler(): Promise<Ruler> {
  const { default: widthOf } = await import('string-width');
  const graphemes = new Intl.Segmenter();
  const cut = (text: string, width: number): string => {
    let used = 0;
    let lastFit = 0;
    for (const { segment, index } of graphemes.segment(text)) {
      if (used < width) lastFit = index;
      used += widthOf(segment);
      if (used > width) return `${text.slice(0, lastFit)}…`;
    }
    return text;
  };
  return { widthOf, cut };
}

/** On one line, and as it will be shown, so that it can be measured. */
function flat(cell: Cell): Cell {
  const text = textOf(cell);
  return PLAIN.test(text) ? cell : retext(cell, withoutControls(text).replace(/[\t\n]\s*/g, ' '));
}

function retext(cell: Cell, text: string): Cell {
  return typeof cell === 'string' ? text : { ...cell, text };
}
