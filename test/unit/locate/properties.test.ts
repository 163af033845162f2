import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { align, type Alignment } from '../../../src/core/locate/align';
import { locate } from '../../../src/core/locate/locate';
import { projectMarks, sourcesOf } from '../../../src/core/locate/project-marks';
import { alignWithDelta } from '../../../src/core/locate/align-with-delta';
import { versionOf } from '../../../src/core/locate/version';
import { deltaBetween } from '../../../src/core/text/line-delta';
import { isBlank, linesIn } from '../../../src/core/text/lines';
import { intersect, subtract, type LineRange } from '../../../src/core/text/line-range';

const RUNS = { seed: 20_240_611, numRuns: 500 };

/** Few and alike, so that texts are full of repeats, of near repeats and of broken syntax. */
const COMMON = [
  '',
  'def load(path):',
  'def save(path):',
  'function load(path) {',
  '    if ready:',
  '        count += 1',
  '    count += 1',
  '    count += 2',
  '    return count',
  '    send(first, second)',
  '    send(',
  '        first,',
  '        second,',
  '    )',
  '}',
  '    """',
  '    # count the rows',
];

interface Edit {
  kind: 'insert' | 'delete' | 'replace' | 'move' | 'copy';
  at: number;
  to: number;
  lines: string[];
}

const messyLine = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...COMMON) },
  fc.nat(30).map((number) => `    value_${number} = compute(${number})`),
);
const messyText = fc.array(messyLine, { maxLength: 50, size: 'max' });
const path = fc.constantFrom('a.py', 'a.ts', 'a.txt');
const script = (...kinds: Edit['kind'][]): fc.Arbitrary<Edit[]> =>
  fc.array(
    fc.record({
      kind: fc.constantFrom(...kinds),
      at: fc.nat(),
      to: fc.nat(),
      lines: fc.array(messyLine, { minLength: 1, maxLength: 4 }),
    }),
    { maxLength: 6 },
  );
const anyScript = script('insert', 'delete', 'replace', 'move', 'copy');

function applied(
  text: readonly string[],
  edits: readonly Edit[],
  rewrite = (line: string) => line,
): string[] {
  const result = [...text];
  for (const { kind, at, to, lines } of edits) {
    const start = at % (result.length + 1);
    const block = result.slice(start, start + lines.length);
    if (kind !== 'insert' && kind !== 'copy') result.splice(start, lines.length);
    if (kind === 'insert' || kind === 'replace') result.splice(start, 0, ...lines.map(rewrite));
    else if (kind !== 'delete') result.splice(to % (result.length + 1), 0, ...block);
  }
  return result;
}

/** Lines that each have words of their own. */
function distinctLines(): () => string {
  let count = 0;
  return () => `field${++count}name = source${count}call(option${count}flag)`;
}

const alignTexts = (name: string, before: string[], after: string[]): Alignment =>
  align(versionOf(name, before, []), versionOf(name, after, []));
const only = (line: number): LineRange[] => [{ start: line, end: line }];
const all = (lines: readonly string[]): LineRange[] =>
  lines.length > 0 ? [{ start: 1, end: lines.length }] : [];
const numbers = (ranges: LineRange[]): number[] =>
  ranges.flatMap(({ start, end }) => Array.from({ length: end - start + 1 }, (_, at) => start + at));
const letters = (lines: string[]): string => lines.join('').replace(/\W/g, '');

/** Fresh alignments, and alignments made from a base and a delta. */
const alignments = fc.oneof(
  fc
    .tuple(path, messyText, anyScript)
    .map(([name, text, edits]) => alignTexts(name, text, applied(text, edits))),
  fc.tuple(path, messyText, anyScript, anyScript).map(([name, base, first, second]) => {
    const variant = applied(base, first);
    return alignWithDelta(
      alignTexts(name, base, applied(variant, second)),
      deltaBetween(base, variant, 999) ?? [],
    );
  }),
);

describe('after any edits', () => {
  it('a read line holds the words of the marked lines that it came from', () => {
    fc.assert(
      fc.property(alignments, (alignment) => {
        const { before, after } = alignment;
        for (const line of numbers(projectMarks(alignment, all(before.lines)).read)) {
          const sources = sourcesOf(alignment, all(before.lines), only(line)[0]);
          const old = sources.flatMap((range) => linesIn(before.lines, range));
          expect(letters(old)).toContain(letters([after.lines[line - 1]]));
          expect(old.every(isBlank)).toBe(isBlank(after.lines[line - 1]));
        }
      }),
      RUNS,
    );
  });

  it('a line lands in one place, and no line is read through two lines', () => {
    fc.assert(
      fc.property(alignments, (alignment) => {
        const claimed: number[] = [];
        for (const line of numbers(all(alignment.before.lines))) {
          const { read, changed } = projectMarks(alignment, only(line));
          const landed = numbers([...read, ...changed]).sort((a, b) => a - b);
          const between = linesIn(alignment.after.lines, { start: landed[0] ?? 1, end: landed.at(-1) ?? 0 });
          expect(between.filter((text) => !isBlank(text)).length).toBeLessThanOrEqual(landed.length);
          expect(intersect(read, changed)).toEqual([]);
          claimed.push(...numbers(read));
        }
        expect(new Set(claimed).size).toBe(claimed.length);
      }),
      RUNS,
    );
  });

  it('a card is inside the text, and if it is the same, holds the same words, and between them only comments', () => {
    fc.assert(
      fc.property(alignments, fc.nat(), fc.nat(8), (alignment, at, length) => {
        const { before, after } = alignment;
        const start = 1 + (at % (before.lines.length + 1));
        const range = { start, end: start + length };
        const location = locate(alignment, range);
        if (location.state === 'missing') return;
        expect(location.range.start).toBeLessThanOrEqual(location.range.end);
        expect(subtract([location.range], all(after.lines))).toEqual([]);
        if (location.state === 'changed') return;
        const [fewer, more] = [
          { text: letters(linesIn(before.lines, range)), file: before.lines },
          { text: letters(linesIn(after.lines, location.range)), file: after.lines },
        ].sort((a, b) => a.text.length - b.text.length);
        const mayHoldComments = more.file.some((line) => /#|"""/.test(line));
        expect(more.text).toMatch(new RegExp([...fewer.text].join(mayHoldComments ? '.*?' : '')));
      }),
      RUNS,
    );
  });

  it('distinct lines are read exactly where their text is', () => {
    fc.assert(
      fc.property(path, fc.nat(60), script('insert', 'delete', 'replace', 'move'), (name, count, edits) => {
        const fresh = distinctLines();
        const before = Array.from({ length: count }, fresh);
        const after = applied(before, edits, fresh);
        const alignment = alignTexts(name, before, after);
        before.forEach((text, at) => {
          const expected = after.includes(text) ? only(after.indexOf(text) + 1) : [];
          expect(projectMarks(alignment, only(at + 1)).read).toEqual(expected);
        });
      }),
      RUNS,
    );
  });
});

describe('without edits', () => {
  it('every line is read where it was', () => {
    fc.assert(
      fc.property(path, messyText, (name, text) => {
        const alignment = alignTexts(name, text, [...text]);
        for (const line of numbers(all(text))) {
          expect(projectMarks(alignment, only(line))).toEqual({ read: only(line), changed: [] });
        }
      }),
      RUNS,
    );
  });
});

// Among equal lines, or for an edited line, the two may choose differently: see docs/locating.md.
describe('where lines are distinct', () => {
  it('a variant has the same lines read as a fresh alignment', () => {
    const edits = script('insert', 'delete', 'replace', 'move');
    fc.assert(
      fc.property(path, fc.nat(60), edits, edits, fc.boolean(), (name, count, first, second, isDiscarded) => {
        const fresh = distinctLines();
        const base = Array.from({ length: count }, fresh);
        const variant = applied(base, first, fresh);
        const after = applied(isDiscarded ? base : variant, second, fresh);
        const incremental = alignWithDelta(
          alignTexts(name, base, after),
          deltaBetween(base, variant, 999) ?? [],
        );
        const whole = alignTexts(name, variant, after);
        expect(incremental.before.lines).toEqual(variant);
        for (const line of numbers(all(variant))) {
          expect(projectMarks(incremental, only(line)).read).toEqual(projectMarks(whole, only(line)).read);
        }
      }),
      RUNS,
    );
  });
});
