import { oneLine, withoutControls } from '../../core/text/spans';
import { painted, type Line, type Painted } from './screen';

export interface Column {
  readonly title: string;
  readonly align?: 'right';
}

export type Cell = string | Painted;

const GAP = 2;
/** Below this, a cut line says less than a wrapped one. */
const MIN_LAST_WIDTH = 20;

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
  const cells = [...titles, ...rows].map((row) => row.map((cell) => retext(cell, flat(textOf(cell)))));
  const last = columns.length - 1;
  const isPadded = (index: number): boolean => index < last || columns[index]?.align === 'right';
  const measured = cells.flatMap((row) => row.filter((_, index) => isPadded(index) || width < Infinity));
  const ruler = measured.every((cell) => /^[ -~]*$/.test(textOf(cell))) ? ASCII : await unicodeRuler();

  const widths = columns.map((_, index) =>
    isPadded(index) ? cells.reduce((most, row) => Math.max(most, ruler.widthOf(textOf(row[index]))), 0) : 0,
  );
  const room = width - widths.reduce((sum, each) => sum + each, GAP * last);
  return cells.map((row) =>
    row.slice(0, row.findLastIndex((cell) => textOf(cell) !== '') + 1).flatMap((cell, index, kept) => {
      if (!isPadded(index)) {
        return room < MIN_LAST_WIDTH || room === Infinity
          ? cell
          : retext(cell, ruler.cut(textOf(cell), room));
      }
      const padding = ' '.repeat((widths[index] ?? 0) - ruler.widthOf(textOf(cell)));
      const gap = index === kept.length - 1 ? undefined : ' '.repeat(GAP);
      if (columns[index]?.align === 'right') return [padding, cell, gap ?? ''];
      return gap ? [cell, padding, gap] : cell;
    }),
  );
}

const ASCII: Ruler = {
  widthOf: (text) => text.length,
  cut: (text, width) => (text.length > width ? `${text.slice(0, width - 1)}…` : text),
};

/** Loaded only when needed: Unicode's tables take a good part of a short command's time. */
async function unicodeRuler(): Promise<Ruler> {
  const [width, truncate] = await Promise.all([import('string-width'), import('cli-truncate')]);
  return { widthOf: width.default, cut: truncate.default };
}

/** Keeps the indentation that sets a function under its file. */
function flat(text: string): string {
  return (/^ */.exec(text)?.[0] ?? '') + oneLine(withoutControls(text));
}

function textOf(cell: Cell | undefined): string {
  return typeof cell === 'object' ? cell.text : (cell ?? '');
}

function retext(cell: Cell, text: string): Cell {
  return typeof cell === 'string' ? text : { ...cell, text };
}
