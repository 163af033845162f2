import { symbolAround, topFunctions } from '../../core/outline/outline';
import { unitsOf, type Unit } from '../../core/plan/reading-units';
import { unreadIn } from '../../core/reading/coverage';
import { MAX_EXPLAINED_LINES } from '../../core/reading/rated-lines';
import {
  countLines,
  hasLine,
  lengthOf,
  overlaps,
  subtract,
  type LineRange,
} from '../../core/text/line-range';
import type { Passage, Source } from '../../core/text/source';
import type { Outlines } from '../files/outlines';
import type { Marks } from '../reading/marks';

/** Splitting takes time for every line, so a longer unit is split in windows of this many lines. */
const WINDOW_LINES = 2000;

/** A function, or a natural part of a long one, in today's text. */
export interface Segment {
  readonly path: string;
  readonly range: LineRange;
  readonly symbol?: string;
  /** The part's number, counted from 1. It is absent for a whole function. */
  readonly part?: { readonly number: number; readonly of: number };
  /** What is left to read of it. */
  readonly unread: readonly LineRange[];
  /** With the blank ones between, as every tally counts them. */
  readonly unreadLines: number;
}

/** Splits files into the segments in which they are read. One answer can explain a whole segment. */
export class Segments {
  constructor(
    private readonly marks: Marks,
    private readonly outlines: Outlines,
  ) {}

  /**
   * The segment at the line, within `stop` if that is given, and otherwise within the file's own unit there. Undefined
   * for a blank line between two segments.
   */
  async at(source: Source, line: number, stop?: Unit): Promise<Segment | undefined> {
    const unit =
      stop ?? unitsOf(source.lines, await this.outlines.of(source)).find(({ range }) => hasLine(range, line));
    if (!unit) return undefined;
    if (lengthOf(unit.range) <= MAX_EXPLAINED_LINES) return this.over(source, unit.range, unit.symbol);

    const start = line - ((line - unit.range.start) % WINDOW_LINES);
    const window = { start, end: Math.min(unit.range.end, start + WINDOW_LINES - 1) };
    const parts = await this.outlines.analyze(source, 'parts', window, MAX_EXPLAINED_LINES);
    const range = parts.find((part) => hasLine(part, line));
    if (!range) return undefined;
    const isNumbered = unit.symbol !== undefined && lengthOf(unit.range) <= WINDOW_LINES;
    const part = isNumbered ? { number: parts.indexOf(range) + 1, of: parts.length } : undefined;
    return { ...(await this.over(source, range, unit.symbol)), part };
  }

  /** The one function that the lines touch, or else the definition that holds them. */
  async symbolOf({ source, range }: Passage): Promise<string | undefined> {
    const outline = await this.outlines.of(source);
    const around = symbolAround(outline, range);
    if (around?.kind === 'function') return around.qualifiedName;
    const [only, another] = topFunctions(outline).filter((symbol) => overlaps(symbol.range, range));
    return (only && !another ? only : around)?.qualifiedName;
  }

  async unread(source: Source, within: LineRange): Promise<LineRange[]> {
    return unreadIn(source.lines, (await this.marks.coverageOf(source)).read, within);
  }

  private async over(source: Source, range: LineRange, symbol: string | undefined): Promise<Segment> {
    const { read } = await this.marks.coverageOf(source);
    const unread = unreadIn(source.lines, read, range);
    const unreadLines = unread.length > 0 ? countLines(subtract([range], read)) : 0;
    return { path: source.path, range, symbol, unread, unreadLines };
  }
}
