import { functionAt, type Outline } from '../outline/outline';
import type { Fact } from '../questions/question';
import { Refusal } from '../refusal';
import { clipped, linesIn } from '../text/lines';
import { contains, lengthOf, type LineRange } from '../text/line-range';
import type { Source } from '../text/source';
import { LIMITS } from './request-limits';

/** All that a model is shown of the project, and so all that its reply is checked against. */
export interface Material {
  readonly path: string;
  readonly selection: LineRange;
  /** Where `lines` are in the file. It holds the selection. */
  readonly range: LineRange;
  readonly lines: readonly string[];
  readonly facts: readonly Fact[];
}

/** The selection, as much of its function as fits, and the best facts. A selection is never cut. */
export function materialFor(
  { path, lines }: Pick<Source, 'path' | 'lines'>,
  selection: LineRange,
  outline: Outline,
  facts: readonly Fact[],
): Material {
  const fits = (range: LineRange): boolean =>
    lengthOf(range) <= LIMITS.codeLines && linesIn(lines, range).join('\n').length <= LIMITS.codeCharacters;
  if (!fits(selection)) {
    throw new Refusal(
      'The tutor takes at most {0} lines and {1} characters of code. Select less.',
      LIMITS.codeLines,
      LIMITS.codeCharacters,
    );
  }
  const holders = outline.filter(({ range }) => contains(range, selection));
  const range = widened(selection, functionAt(holders, selection.start)?.range ?? selection, fits);
  const distinct = facts.filter((fact, index) => facts.findIndex(({ text }) => text === fact.text) === index);
  return {
    path,
    selection,
    range,
    lines: linesIn(lines, range),
    facts: distinct
      .slice(0, LIMITS.facts)
      .map((fact) => ({ ...fact, text: clipped(fact.text, LIMITS.snippetCharacters) })),
  };
}

/** Grows by turns upwards and downwards. */
function widened(range: LineRange, bounds: LineRange, fits: (range: LineRange) => boolean): LineRange {
  const allows = (wider: LineRange): boolean => contains(bounds, wider) && fits(wider);
  const { start, end } = range;
  const wider = [
    { start: start - 1, end: end + 1 },
    { start: start - 1, end },
    { start, end: end + 1 },
  ].find(allows);
  return wider ? widened(wider, bounds, fits) : range;
}
