import { functionAt, type Outline } from '../outline/outline';
import { isBlank } from '../text/lines';
import {
  anyHasLine,
  eachLine,
  hasLine,
  intersect,
  rangesOfLines,
  subtract,
  type LineRange,
} from '../text/line-range';
import type { Source } from '../text/source';

/** Seconds of attention that one non-blank line costs. */
export const PACES = { skim: 1, read: 3, study: 15 } as const;
export type Pace = keyof typeof PACES;

/** A line that the cursor steps down from costs this share of the price, since pointing at it shows attention. */
const FOLLOWED_SHARE = 1 / 3;
/** The cursor follows while it steps over at most so many lines between two ticks, and leaves at most so many unpaid. */
const FOLLOWING = { step: 2, unpaid: 4 };
/** A scroll of so few lines, after so long a rest, is a reader keeping their place, and no paging. */
const NUDGE = { lines: 5, restMs: 1500 };
const BLOCK_LINES = 30;
const CONFIRM_WITHIN_MS = 10 * 60_000;
const QUIET_AFTER_EDIT_MS = 30_000;
/** Callers tick twice a second. A longer gap than this is sleep or a stall, and earns nothing. */
const LONGEST_TICK_MS = 5000;

/** What the reader has in front of them. */
export interface Viewport {
  readonly source: Source;
  readonly outline: Outline;
  /** The visible lines, without folded ones. */
  readonly visible: readonly LineRange[];
  readonly cursor: number;
  /** The first line of the selection, if there is one. */
  readonly selectedFrom?: number;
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
  /** Where the cursor was at the last tick, and the unpaid lines that it has stepped down from. */
  private pointer: { readonly source: Source; readonly line: number; readonly passed: number[] } | undefined;
  /** When the reader last scrolled or edited, if that was since the last tick. */
  private restartedAt: number | undefined;
  /** The view's top line, and since when it has been that. */
  private rest: { readonly top: number; readonly since: number } | undefined;
  /** The first text that was on screen after the reader's last action. One that replaces it was not asked for. */
  private shown: Source | undefined;
  private lastTick = -Infinity;
  private lastAction = -Infinity;
  private lastEdit = -Infinity;

  get pending(): Credit | undefined {
    if (!this.earned?.lines.length) return undefined;
    const { source, lines, seconds } = this.earned;
    return { source, ranges: rangesOfLines(lines), seconds: Math.round(seconds * 10) / 10 };
  }

  /** Notes that the reader did something, and returns the credit that this confirms. */
  recordAction(now: number, action: UserAction): Credit | undefined {
    const confirmed = now - this.lastAction <= CONFIRM_WITHIN_MS ? this.pending : undefined;
    this.earned = undefined;
    this.shown = undefined;
    this.lastAction = now;
    if (action === 'edit') this.lastEdit = now;
    if (action !== 'other') this.restartedAt = now;
    return confirmed;
  }

  /** Spends the time since the last tick. `viewport` is undefined while no line may be earned. */
  tick(now: number, viewport: Viewport | undefined): void {
    const isQuiet = now - this.lastEdit < QUIET_AFTER_EDIT_MS;
    this.shown ??= viewport?.source;
    const isReplaced =
      viewport?.source.path === this.shown?.path && viewport?.source.hash !== this.shown?.hash;
    const earning = isQuiet || isReplaced ? undefined : viewport;
    // At the edge of the screen each step of the cursor scrolls, which is not paging.
    const [isFollowing, isNudged] = [this.follow(earning), this.isNudged(now, earning)];
    if (!isFollowing && !isNudged && this.restartedAt !== undefined) {
      this.paidMs = 0;
      this.lastTick = this.restartedAt;
    }
    const elapsed = now - this.lastTick;
    this.lastTick = now;
    this.restartedAt = undefined;
    if (now - this.lastAction > CONFIRM_WITHIN_MS) this.drop();
    else if (!earning) this.paidMs = 0;
    else if (elapsed >= 0 && elapsed <= LONGEST_TICK_MS) this.spend(elapsed, earning);
  }

  /** Forgets the pending lines. Nothing is earned until the reader's next action. */
  drop(): void {
    this.earned = undefined;
    this.pointer = undefined;
    this.paidMs = 0;
    this.lastAction = -Infinity;
  }

  /** Keeps the lines that the cursor has passed, and returns whether it has just stepped down at a reader's pace. */
  private follow(viewport: Viewport | undefined): boolean {
    const before = this.pointer;
    this.pointer = viewport && { source: viewport.source, line: viewport.cursor, passed: [] };
    if (!before || !this.pointer || !viewport || !isSameText(before.source, viewport.source)) return false;
    const { source, cursor, visible } = viewport;
    if (cursor < before.line || !anyHasLine(visible, before.line)) return false;
    const stepped = filledLines(source, intersect(visible, [{ start: before.line, end: cursor }]));
    const left = stepped.filter((line) => line < cursor);
    const passed = [...before.passed, ...left].filter((line) => this.isUnpaid(line, viewport));
    if (left.length > FOLLOWING.step || passed.length > FOLLOWING.unpaid) return false;
    this.pointer.passed.push(...passed);
    return cursor > before.line;
  }

  private isNudged(now: number, viewport: Viewport | undefined): boolean {
    const [{ rest }, top] = [this, viewport?.visible[0]?.start];
    if (top !== rest?.top) this.rest = top === undefined ? undefined : { top, since: now };
    return (
      !!rest &&
      top !== undefined &&
      Math.abs(top - rest.top) <= NUDGE.lines &&
      now - rest.since >= NUDGE.restMs
    );
  }

  private isUnpaid(line: number, { visible, read }: Viewport): boolean {
    return anyHasLine(visible, line) && !anyHasLine(read, line) && !this.earned?.lines.includes(line);
  }

  private spend(ms: number, viewport: Viewport): void {
    const { source, outline, secondsPerLine } = viewport;
    const passed = this.pointer?.passed ?? [];
    const waiting = unreadLines(viewport);
    const first = waiting[0] ?? passed[0];
    if (first !== undefined)
      this.earned ??= { source, block: blockAt(outline, first), lines: [], seconds: 0 };
    const { earned } = this;
    this.paidMs += ms;
    if (earned && isSameText(earned.source, source)) {
      const ahead = waiting.filter((line) => hasLine(earned.block, line) && !passed.includes(line));
      for (const line of [...passed, ...ahead].filter((each) => !earned.lines.includes(each))) {
        const seconds = secondsPerLine * (passed.includes(line) ? FOLLOWED_SHARE : 1);
        if (this.paidMs < seconds * 1000) return;
        this.paidMs -= seconds * 1000;
        earned.lines.push(line);
        earned.seconds += seconds;
      }
    }
    // Time cannot be saved up for lines that are not there to be read.
    this.paidMs = 0;
  }
}

export function isSameText(one: Source, other: Source): boolean {
  return one.hash === other.hash && one.path === other.path;
}

/** The visible, unread lines: from the selection or the cursor down if that is visible, and otherwise from the top. */
function unreadLines({ source, visible, cursor, selectedFrom = cursor, read }: Viewport): number[] {
  const start = anyHasLine(visible, selectedFrom) ? selectedFrom : 1;
  return filledLines(source, subtract(intersect(visible, [{ start, end: source.lines.length }]), read));
}

function filledLines({ lines }: Source, ranges: readonly LineRange[]): number[] {
  return ranges.flatMap(eachLine).filter((line) => !isBlank(lines[line - 1]));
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
