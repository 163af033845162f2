import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { align } from '../../../src/core/locate/align';
import { CommentOnlyDiff } from '../../../src/core/locate/comment-only-diff';
import { locate } from '../../../src/core/locate/locate';
import { projectMarks } from '../../../src/core/locate/project-marks';
import { versionOf } from '../../../src/core/locate/version';
import { deltaBetween } from '../../../src/core/text/line-delta';

const BASE = [
  'def load(path):',
  '    help = """Reads',
  '    a file."""',
  '    text = read(path)',
  '    return text',
];
const python = (lines: readonly string[]) => versionOf('a.py', lines, []);
const annotated = (after: readonly string[]) => CommentOnlyDiff.between(BASE, python(after));

describe('following lines through added comments', () => {
  it('leaves a new comment unread, and inside the card around it', () => {
    const annotations = annotated(BASE.toSpliced(4, 0, '    # 为什么？', ''));
    expect(annotations?.marks([], [{ start: 4, end: 5 }])).toEqual([
      { start: 4, end: 4 },
      { start: 7, end: 7 },
    ]);
    expect(annotations?.range([], { start: 4, end: 5 })).toEqual({ start: 4, end: 7 });
  });

  it.each([
    ['code is added', [...BASE, 'load(1)']],
    ['code is removed', BASE.slice(0, -1)],
    ['a line is edited', BASE.with(4, '    return text.strip()')],
    ['a line is commented out', BASE.with(3, '    # text = read(path)')],
  ])('does not apply where %s', (_, after) => expect(annotated(after)).toBeUndefined());

  it('does not apply where a block comment is put around code', () => {
    const after = versionOf('a.ts', ['/* off', 'run();', '// */'], []);
    expect(CommentOnlyDiff.between(['run();'], after)).toBeUndefined();
  });

  it('has no answer for a line that gained a comment at its end, and has one for the others', () => {
    const annotations = annotated(BASE.with(3, `${BASE[3]}  # whole`));
    expect(annotations?.marks([], [{ start: 4, end: 5 }])).toBeUndefined();
    expect(annotations?.marks([], [{ start: 5, end: 5 }])).toEqual([{ start: 5, end: 5 }]);
  });

  it('has no answer for a card whose string gained a line that only looks like a comment', () => {
    const annotations = annotated(BASE.toSpliced(2, 0, '    # of any size'));
    expect(annotations?.range([], { start: 1, end: 4 })).toBeUndefined();
    expect(annotations?.range([], { start: 4, end: 5 })).toEqual({ start: 5, end: 6 });
  });

  it('has no answer for lines past the end', () => {
    expect(annotated(BASE)?.marks([], [{ start: 5, end: 6 }])).toBeUndefined();
  });

  it('gives what aligning gives, and always answers for a version that had only fewer comments', () => {
    // Each line is in the base, in the version that was read, or in today's text, as its sort says.
    const SORTS = {
      code: { base: true, version: true, today: true },
      restored: { base: true, version: false, today: true },
      discarded: { base: false, version: true, today: false },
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
      const annotations = CommentOnlyDiff.between(base, python(today));
      const [read, found] = [annotations?.marks(delta, [range]), annotations?.range(delta, range)];
      const alignment = align(python(version), python(today));
      if (read) expect({ read, changed: [] }).toEqual(projectMarks(alignment, [range]));
      if (found) expect({ state: 'same', range: found }).toEqual(locate(alignment, range));
      if (!lines.includes('restored') && !lines.includes('discarded')) expect(read && found).toBeDefined();
    };
    fc.assert(fc.property(texts, fc.nat(), fc.nat(12), check), { seed: 20_240_611, numRuns: 1000 });
  });
});
