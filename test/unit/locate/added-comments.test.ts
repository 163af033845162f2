import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { align } from '../../../src/core/locate/align';
import { alignWithDelta } from '../../../src/core/locate/align-with-delta';
import { locate } from '../../../src/core/locate/locate';
import { projectMarks } from '../../../src/core/locate/project-marks';
import { versionOf } from '../../../src/core/locate/version';
import { deltaBetween } from '../../../src/core/text/line-delta';
import { rangesOfLines } from '../../../src/core/text/line-range';
import { linesIn } from '../../../src/core/text/lines';

const BASE = [
  'def load(path):',
  '    help = """Reads',
  '    a file."""',
  '    text = read(path)',
  '    return text',
];
const python = (lines: readonly string[]) => versionOf('a.py', lines, []);
const annotated = (after: readonly string[]) => align(python(BASE), python(after));

describe('following lines through added comments', () => {
  it('leaves a new comment unread, and inside the card around it', () => {
    const alignment = annotated(BASE.toSpliced(4, 0, '    # 为什么？', ''));
    expect(projectMarks(alignment, [{ start: 4, end: 5 }]).read).toEqual([
      { start: 4, end: 4 },
      { start: 7, end: 7 },
    ]);
    expect(locate(alignment, { start: 4, end: 5 })).toEqual({ state: 'same', range: { start: 4, end: 7 } });
  });

  it.each([
    ['a comment is removed', BASE.toSpliced(4, 0, '    # 为什么？'), BASE, 'same'],
    ['a line’s comment is removed', BASE.with(3, `${BASE[3]}  # why?`), BASE, 'same'],
    [
      'a comment is replaced',
      BASE.toSpliced(4, 0, '    # 为什么？'),
      BASE.toSpliced(4, 0, '    # Never empty.'),
      'changed',
    ],
    [
      'a comment becomes code',
      BASE.toSpliced(4, 0, '    # check(text)'),
      BASE.toSpliced(4, 0, '    check(text)'),
      'changed',
    ],
    ['a string loses what looks like a comment', BASE.toSpliced(2, 0, '    # of any size'), BASE, 'changed'],
  ])('when %s, a card around it is as expected', (_, before, after, state) => {
    expect(locate(align(python(before), python(after)), { start: 1, end: before.length }).state).toBe(state);
  });

  it('changes a card whose string gained a line that only looks like a comment', () => {
    const alignment = annotated(BASE.toSpliced(2, 0, '    # of any size'));
    expect(locate(alignment, { start: 1, end: 4 }).state).toBe('changed');
    expect(locate(alignment, { start: 4, end: 5 })).toEqual({ state: 'same', range: { start: 5, end: 6 } });
  });

  it('keeps every line read and every card the same, in a version that had only fewer comments', () => {
    // Each line is in the base, in the version that was read, or in today's text, as its sort says.
    const SORTS = {
      code: { base: true, version: true, today: true },
      comment: { base: false, version: true, today: true },
      later: { base: false, version: false, today: true },
    };
    const sorts = fc.subarray(Object.keys(SORTS) as (keyof typeof SORTS)[], { minLength: 1 });
    const texts = sorts.chain((some) => fc.array(fc.constantFrom('code', ...some), { maxLength: 40 }));
    const check = (lines: (keyof typeof SORTS)[], first: number, length: number) => {
      const [base, version, today] = (['base', 'version', 'today'] as const).map((text) =>
        lines.flatMap((sort, at) => {
          const isComment = sort === 'comment' || sort === 'later';
          return SORTS[sort][text] ? `${isComment ? '# ' : ''}name${at}x = call${at}y(flag${at}z)` : [];
        }),
      );
      fc.pre(version.length > 0);
      const start = 1 + (first % version.length);
      const range = { start, end: Math.min(version.length, start + length) };
      const delta = deltaBetween(base, version, 99) ?? [];
      const alignment = alignWithDelta(align(python(base), python(today)), delta);
      const lineNumbers = linesIn(version, range).map((text) => today.indexOf(text) + 1);
      expect(projectMarks(alignment, [range])).toEqual({ read: rangesOfLines(lineNumbers), changed: [] });
      expect(locate(alignment, range)).toEqual({
        state: 'same',
        range: { start: lineNumbers[0], end: lineNumbers.at(-1) },
      });
    };
    fc.assert(fc.property(texts, fc.nat(), fc.nat(12), check), { seed: 20_240_611, numRuns: 1000 });
  });
});
