import { withoutStubs, type Outline } from '../outline/outline';
import { Refusal } from '../refusal';
import { formatRange, type LineRange } from '../text/line-range';

const MOST_CHOICES = 12;

/**
 * The lines of the function or type with this name. The names of what holds it may be left out where that
 * is not ambiguous. Stubs give way to their implementation. A type's parts that stand together, such as a struct
 * and its impl block, count as one, and two functions never do.
 */
export function rangeNamed(outline: Outline, name: string, path: string): LineRange {
  const exact = outline.filter(({ qualifiedName }) => qualifiedName === name);
  const found = withoutStubs(
    exact.length > 0 ? exact : outline.filter((each) => each.qualifiedName.endsWith(`.${name}`)),
  );
  const [first, last] = [found[0], found.at(-1)];
  if (!first || !last) {
    if (outline.length > 0) throw new Refusal('{0} has no function or class named {1}.', path, name);
    throw new Refusal('Peruse sees no functions in {0}, so it cannot find {1}. Give its lines.', path, name);
  }
  const isOne =
    found.filter(({ kind }) => kind === 'function').length <= 1 &&
    outline
      .slice(outline.indexOf(first), outline.indexOf(last) + 1)
      .every(({ qualifiedName }) => `${qualifiedName}.`.startsWith(`${first.qualifiedName}.`));
  if (isOne) return { start: first.range.start, end: Math.max(first.range.end, last.range.end) };
  const choices = found
    .slice(0, MOST_CHOICES)
    .map(({ qualifiedName, range }) => `${qualifiedName} (${formatRange(range)})`);
  if (found.length > MOST_CHOICES) choices.push('…');
  throw new Refusal('{0} has more than one {1}: {2}.', path, name, choices.join(', '));
}
