import { describe, expect, it } from 'vitest';
import type { Outline } from '../../../src/core/outline/outline';
import {
  Attention,
  belowStickyRows,
  type Viewport,
  type UserAction,
} from '../../../src/core/reading/attention';
import { formatRange, merge, type LineRange } from '../../../src/core/text/line-range';

const lines = Array.from({ length: 200 }, (_, index) =>
  [13, 21].includes(index + 1) ? '' : `line ${index + 1}`,
);
const source = { path: 'a.py', text: lines.join('\n'), lines, hash: 'first' };
const outline: Outline = [
  [10, 20],
  [22, 60],
].map(([start, end]) => ({
  kind: 'function',
  name: 'f',
  qualifiedName: 'f',
  range: { start, end },
  signatureEnd: start,
}));

/** A reader in front of lines 10 to 49, who has just arrived. */
function reader(changes: Partial<Viewport> = {}) {
  const attention = new Attention();
  let now = 0;
  let read: LineRange[] = [];
  let viewport = {
    source,
    outline,
    visible: [{ start: 10, end: 49 }],
    cursor: 1,
    secondsPerLine: 3,
    ...changes,
  };
  const self = {
    wait(seconds: number, { isAway = false } = {}) {
      for (let left = seconds * 2; left > 0; left--)
        attention.tick((now += 500), isAway ? undefined : { read, ...viewport });
      return self;
    },
    sleep(seconds: number) {
      now += seconds * 1000;
      return self.wait(0.5);
    },
    recordAction(action: UserAction = 'other', next: Partial<Viewport> = {}) {
      read = merge([...read, ...(attention.recordAction(now, action)?.ranges ?? [])]);
      viewport = { ...viewport, ...next };
      return self;
    },
    change(next: Partial<Viewport>) {
      viewport = { ...viewport, ...next };
      return self;
    },
    attention,
    get pending() {
      return attention.pending?.ranges.map(formatRange).join(' ') ?? '';
    },
    get read() {
      return read.map(formatRange).join(' ');
    },
  };
  return self.recordAction('scroll');
}

describe('attention', () => {
  it('buys one line at a time, however many are visible, and pays nothing for blank ones', () => {
    expect(reader().wait(2.5).pending).toBe('');
    expect(reader().wait(12).pending).toBe('10-12 14');
  });

  it('goes at the reader’s pace', () => {
    expect(reader({ secondsPerLine: 1 }).wait(3).pending).toBe('10-12');
    expect(reader({ secondsPerLine: 15 }).wait(29).pending).toBe('10');
  });

  it('starts at the cursor if that is visible', () => {
    expect(reader({ cursor: 30 }).wait(6).pending).toBe('30-31');
  });

  it('passes over read and folded lines', () => {
    const visible = [
      { start: 22, end: 24 },
      { start: 50, end: 70 },
    ];
    expect(reader({ visible, read: [{ start: 22, end: 23 }] }).wait(6).pending).toBe('24 50');
  });

  it('stays in one function until a sign of life, and saves no time up meanwhile', () => {
    const still = reader().wait(300);
    expect(still.pending).toBe('10-12 14-20');
    expect(still.recordAction().wait(3).pending).toBe('22');
    expect(still.read).toBe('10-12 14-20');
  });

  it('outside any function, stays in a block of 30 lines that stops short of the next function', () => {
    expect(reader({ visible: [{ start: 100, end: 150 }] }).wait(300).pending).toBe('100-129');
    expect(reader({ visible: [{ start: 1, end: 40 }] }).wait(300).pending).toBe('1-9');
  });

  it('gives nothing for paging, even at the fastest pace', () => {
    const paging = reader({ secondsPerLine: 1 });
    for (let start = 1; start < 200; start += 10)
      paging.wait(0.5).recordAction('scroll', { visible: [{ start, end: start + 9 }] });
    expect(paging.read + paging.pending).toBe('');
  });

  it.each([
    [2, 3, 10],
    [2, 20, 0],
    [0.5, 3, 0],
  ])('in half a minute of scrolling every %d s by %d lines, buys %d', (seconds, step, bought) => {
    const scrolling = reader({ outline: [], visible: [{ start: 23, end: 60 }] });
    for (let turn = 1; turn <= 30 / seconds; turn++) {
      const start = 23 + ((turn * step) % 140);
      scrolling.wait(seconds).recordAction('scroll', { visible: [{ start, end: start + 30 }] });
    }
    expect(scrolling.read.split(' ').filter(Boolean)).toHaveLength(bought);
  });

  describe('following with the cursor', () => {
    /** Steps down from line 22, resting on each line for the next of these times, and returns what is then read. */
    function follow(rests: number[], { step = 1, scrolls = false, selects = false } = {}) {
      const screen = (cursor: number) => [
        scrolls ? { start: cursor - 20, end: cursor } : { start: 22, end: 80 },
      ];
      let cursor = 22;
      const following = reader({ cursor, visible: screen(cursor), selectedFrom: selects ? 22 : undefined });
      for (let turn = 0; cursor < 70; turn++) {
        following.wait(rests[turn % rests.length]);
        cursor += step;
        following.recordAction(scrolls ? 'scroll' : 'other', { cursor, visible: screen(cursor) });
      }
      return following.wait(2).recordAction().read;
    }

    it.each([[[1]], [[2]], [[4]], [[0.5, 0.5, 3]], [[2.5, 0.5, 0.5, 0.5, 1]]])(
      'leaves no hole at %j seconds a line, also at the edge of the screen and while selecting',
      (rests) => {
        for (const how of [{}, { scrolls: true }, { selects: true }])
          expect(follow(rests, how), JSON.stringify(how)).toMatch(/^22-(69|[78]\d)$/);
      },
    );

    it('gives nothing for holding the key down', () => {
      expect(follow([0.5], { step: 12, scrolls: true })).toBe('');
    });

    it('gives the lines that a click jumps over nothing', () => {
      const clicked = reader({ cursor: 22 }).wait(1).recordAction('other', { cursor: 30 });
      expect(clicked.wait(5).pending).toBe('30-31');
    });

    it('pays for no more lines than there was time for', () => {
      const hurried = follow([0.5], { step: 2 })
        .split(' ')
        .map((range) => range.split('-').map(Number));
      const count = hurried.reduce((sum, [start, end = start]) => sum + end - start + 1, 0);
      expect(count).toBeLessThanOrEqual(14);
    });
  });

  it('starts at the top of a selection', () => {
    expect(reader({ cursor: 30, selectedFrom: 24 }).wait(6).pending).toBe('24-25');
  });

  it('keeps a part-paid line through a move of the cursor', () => {
    expect(reader().wait(2).recordAction().wait(1).pending).toBe('10');
  });

  it('confirms pending lines within ten minutes, and drops them after', () => {
    expect(reader().wait(599).recordAction().read).toBe('10-12 14-20');
    const away = reader().wait(601);
    expect(away.pending).toBe('');
    expect(away.wait(60).recordAction().read).toBe('');
    expect(away.wait(3).pending).toBe('10');
  });

  it('earns nothing while the window is not being read, or for 30 seconds after an edit', () => {
    expect(reader().wait(60, { isAway: true }).pending).toBe('');
    expect(reader().recordAction('edit').wait(29).pending).toBe('');
    expect(reader().recordAction('edit').wait(33).pending).toBe('10');
  });

  it('earns nothing in sleep, short or long', () => {
    expect(reader().wait(3).sleep(120).recordAction().read).toBe('10');
    expect(
      reader()
        .wait(3)
        .sleep(8 * 3600)
        .recordAction().read,
    ).toBe('');
  });

  it('earns nothing on a text that a pull puts on screen, until the reader acts', () => {
    const pulled = reader()
      .wait(1)
      .change({ source: { ...source, hash: 'second' } })
      .wait(30);
    expect(pulled.pending).toBe('');
    expect(pulled.recordAction().wait(6).pending).toBe('10-11');
  });

  it('anchors credit to the text on which it was earned', () => {
    const pulled = reader()
      .wait(6)
      .change({ source: { ...source, hash: 'second' } })
      .wait(30);
    expect(pulled.attention.pending).toEqual({ source, ranges: [{ start: 10, end: 11 }], seconds: 6 });
  });
});

describe('sticky scroll', () => {
  const outline = [
    { kind: 'type', name: 'A', qualifiedName: 'A', range: { start: 1, end: 60 }, signatureEnd: 1 },
    { kind: 'function', name: 'f', qualifiedName: 'A.f', range: { start: 10, end: 30 }, signatureEnd: 10 },
  ] as const;

  it.each([
    [1, 5, 1],
    [10, 5, 11],
    [20, 5, 22],
    [20, 1, 21],
    [20, 0, 20],
  ])('from line %i, with at most %i rows, leaves line %i as the first to earn', (start, most, first) => {
    expect(belowStickyRows([{ start, end: 50 }], outline, most)).toEqual([{ start: first, end: 50 }]);
  });
});
