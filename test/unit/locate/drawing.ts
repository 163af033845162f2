import { expect } from 'vitest';
import { align, type Alignment } from '../../../src/core/locate/align';
import { locate } from '../../../src/core/locate/locate';
import type { Location } from '../../../src/core/locate/location';
import { projectMarks } from '../../../src/core/locate/project-marks';
import { versionOf, type Version } from '../../../src/core/locate/version';
import { hasLine, rangesOfLines, type LineRange } from '../../../src/core/text/line-range';
import { createTreeSitterSyntax } from '../../../src/system/syntax/tree-sitter-syntax';

/**
 * A drawing is source text with a margin: each line is a sign, a bar and the code.
 * `=` is a marked line, or a card's, that is the same; `~` is changed; a space is neither.
 */
export interface Drawing {
  readonly lines: string[];
  readonly signs: string[];
}

export type Grammar = 'with a grammar' | 'without a grammar';
export const BOTH: Grammar[] = ['with a grammar', 'without a grammar'];

export function drawn(drawing: string): Drawing {
  const rows = drawing.split('\n').filter((row) => row.includes('|'));
  return {
    lines: rows.map((row) => row.slice(row.indexOf('|') + 1)),
    signs: rows.map((row) => row.charAt(row.indexOf('|') - 1)),
  };
}

export function signed({ signs }: Drawing, wanted = '=~'): LineRange[] {
  return rangesOfLines(signs.flatMap((sign, at) => (wanted.includes(sign) ? at + 1 : [])));
}

const syntax = createTreeSitterSyntax();

export async function parsed(
  path: string,
  lines: string[],
  grammar: Grammar = 'with a grammar',
): Promise<Version> {
  const outline = grammar === 'with a grammar' ? await syntax.outline(path, lines.join('\n')) : [];
  return versionOf(path, lines, outline);
}

export async function aligned(
  path: string,
  before: string,
  after: string,
  grammar?: Grammar,
): Promise<Alignment> {
  return align(
    await parsed(path, drawn(before).lines, grammar),
    await parsed(path, drawn(after).lines, grammar),
  );
}

/** Expects the marks drawn on `before` to land as drawn on `after`. Blank lines are not compared. */
export async function checkMarks(
  path: string,
  before: string,
  after: string,
  grammar?: Grammar,
): Promise<void> {
  const { read, changed } = projectMarks(await aligned(path, before, after, grammar), signed(drawn(before)));
  const { lines, signs } = drawn(after);
  const signOf = (line: number): string =>
    read.some((range) => hasLine(range, line))
      ? '='
      : changed.some((range) => hasLine(range, line))
        ? '~'
        : ' ';
  const rows = (sign: (at: number) => string): string[] =>
    lines.flatMap((line, at) => (line.trim() ? `${sign(at)}|${line}` : []));
  expect(rows((at) => signOf(at + 1))).toEqual(rows((at) => signs[at]));
}

/** Expects the card drawn on `before` to be where it is drawn on `after`, or missing if it is not drawn. */
export async function checkCard(
  path: string,
  before: string,
  after: string,
  grammar?: Grammar,
): Promise<void> {
  const alignment = await aligned(path, before, after, grammar);
  expect(locate(alignment, signed(drawn(before))[0])).toEqual(locationDrawn(after));
}

export function locationDrawn(drawing: string): Location {
  const [range] = signed(drawn(drawing));
  return range
    ? { state: drawn(drawing).signs.includes('~') ? 'changed' : 'same', range }
    : { state: 'missing' };
}
