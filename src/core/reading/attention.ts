import { functionAt, type Outline } from '../outline/outline';
import { isBlank } from '../text/lines';
import { hasLine, intersect, rangesOfLines, subtract, type LineRange } from '../text/line-range';
import type { Source } from '../text/source';

/** Seconds of attention that one non-blank line costs. */
export const PACES = { skim: 1, read: 3, study: 15 } as const;
export type Pace = keyof typeof PACES;

const BLOCK_LINES = 30;
const CONFIRM_WITHIN_MS = 10 * 60_000;
const QUIET_AFTER_EDIT_MS = 30_000;
/** Callers tick about once a second. A longer gap than this is sleep or a stall, and earns nothing. */
const LONGEST_TICK_MS = 5000;

/** What the reader has in front of them. */
export interface Viewport {
  readonly source: Source;
  readonly outline: Outline;
  /** The visible lines, without folded ones. */
  readonly visible: readonly LineRange[];
  readonly cursor: number;
  readonly read: readonly LineRange[];
  readonly secondsPerLine: number;
}

/** Lines that attention has earned as read, in the text on which they were earned. */
export interface Credit {
  readonly source: Source;
  readonly ranges: readonly LineRange[];
  readonly seconds: number;
}

export type UserAction = 'scroll' | 'edit' | 'other';

/** What has been earned since the reader's last action. */
interface Earned {
  readonly source: Source;
  readonly block: LineRange;
  readonly lines: number[];
  seconds: number;
}

/**
 * Turns time in front of code into read lines, at so many seconds a line. Earned lines are pending until the reader's
 * next action shows that they were there.
 */
export class Attention {
  private earned: Earned | undefined;
  private paidMs = 0;
  private lastTick = -Infinity;
  private lastAction = -Infinity;
  private lastEdit = -Infinity;

  get pending(): Credit | undefined {
    if (!this.earned?.lines.length) return undefined;
    const { source, lines, seconds } = this.earned;
    return { source, ranges: rangesOfLines(lines), seconds };
  }

  /** Notes that the reader did something, and returns the credit that this confirms. */
  recordAction(now: number, action: UserAction): Credit | undefined {
    const confirmed = now - this.lastAction <= CONFIRM_WITHIN_MS ? this.pending : undefined;
    this.earned = undefined;
    this.lastAction = now;
    if (action === 'edit') this.lastEdit = now;
    if (action !== 'other') {
      this.paidMs = 0;
      this.lastTick = now;
    }
    return confirmed;
  }

  /** Spends the time since the last tick. `viewport` is undefined while no line may be earned. */
  tick(now: number, viewport: Viewport | undefined): void {
    const elapsed = now - this.lastTick;
    this.lastTick = now;
    if (now - this.lastAction > CONFIRM_WITHIN_MS) this.drop();
    else if (!viewport || now - this.lastEdit < QUIET_AFTER_EDIT_MS) this.paidMs = 0;
    else if (elapsed >= 0 && elapsed <= LONGEST_TICK_MS) this.spend(elapsed, viewport);
  }

  /** Forgets the pending lines. Nothing is earned until the reader's next action. */
  drop(): void {
    this.earned = undefined;
    this.paidMs = 0;
    this.lastAction = -Infinity;
  }

  private spend(ms: number, viewport: Viewport): void {
    const waiting = unreadLines(viewport);
    const first = waiting[0];
    if (first !== undefined) {
      this.earned ??= {
        source: viewport.source,
        block: blockAt(viewport.outline, first),
        lines: [],
        seconds: 0,
      };
    }
    const { earned } = this;
    const payable =
      earned?.source.hash === viewport.source.hash && earned.source.path === viewport.source.path
        ? waiting.filter((line) => hasLine(earned.block, line) && !earned.lines.includes(line))
        : [];
    const price = viewport.secondsPerLine * 1000;
    const bought = payable.slice(0, Math.floor((this.paidMs + ms) / price));
    // Time cannot be saved up for lines that are not there to be read.
    this.paidMs = bought.length === payable.length ? 0 : this.paidMs + ms - bought.length * price;
    if (earned) {
      earned.lines.push(...bought);
      earned.seconds += bought.length * viewport.secondsPerLine;
    }
  }
}

/** The visible, unread lines that are not blank: from the cursor down if it is visible, and otherwise from the top. */
function unreadLines({ source, visible, cursor, read }: Viewport): number[] {
  const start = visible.some((range) => hasLine(range, cursor)) ? cursor : 1;
  const lines: number[] = [];
  for (const range of subtract(intersect(visible, [{ start, end: source.lines.length }]), read)) {
    for (let line = range.start; line <= range.end; line++) {
      if (!isBlank(source.lines[line - 1])) lines.push(line);
    }
  }
  return lines;
}

/** The visible lines without those under sticky scroll, which pins a row for each definition that began above. */
export function belowStickyRows(
  visible: readonly LineRange[],
  outline: Outline,
  mostRows: number,
): LineRange[] {
  const top = visible[0]?.start ?? 1;
  const rows = outline.filter(({ range }) => range.start < top && top < range.end).length;
  return subtract(visible, [{ start: 0, end: top + Math.min(rows, mostRows) - 1 }]);
}

/** The function that holds the line or, outside any, a block that stops short of the next one. */
export function blockAt(outline: Outline, line: number): LineRange {
  const holder = functionAt(outline, line);
  if (holder) return holder.range;
  const next = outline.find((symbol) => symbol.kind === 'function' && symbol.range.start > line);
  return { start: line, end: Math.min(line + BLOCK_LINES, next?.range.start ?? Infinity) - 1 };
}
