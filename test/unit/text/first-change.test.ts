import { expect, it } from 'vitest';
import { firstChange } from '../../../src/core/text/first-change';

/** Each text has its lines between bars. The result has a caret where the diff opens. */
it.each([
  ['the first edit in the lines, and not one above them', 'a|b|c|d|e', 'A|b|c|D|E', 2, 5, 'A|b|c|D^|E'],
  ['an edit that lines were added above', 'a|b|c', 'x|y|a|b|C', 3, 5, 'x|y|a|b|C^'],
  ['the lines’ start, in an edit that begins above', 'a|b|c', 'A|B|C', 2, 3, 'A|B^|C'],
  ['a new line', 'a|b|c', 'a|b|new|c', 1, 4, 'a|b|^new|c'],
  ['the line below a gap', 'a|b|gone|c', 'a|b|c', 1, 3, 'a|b|^c'],
  ['a gap that ends the lines', 'a|b|gone|c|d|e', 'a|b|c|d|E', 1, 2, 'a|b|^c|d|E'],
  ['a gap that ends the file', 'a|b|gone', 'a|b', 1, 2, 'a|^b'],
  ['the edited word of a line', 'f(a, b, 10, c)', '  f(a, b, 125, c)', 1, 1, '  f(a, b, 125,^ c)'],
  ['an edit in lines that were all indented', 'a|b|c', ' a| b| C', 1, 3, ' a| b| C^'],
  ['indentation, if that is all in the lines', 'a| b|c|d', 'a|b|c|D', 1, 2, 'a|b^|c|D'],
  ['the nearest change, if the lines have none', 'a|b|c|d|e', 'A|b|c|d|E', 4, 4, 'A|b|c|d|E^'],
  ['the lines’ start, if nothing changed', 'a|b|c', 'a|b|c', 2, 3, 'a|^b|c'],
])('a diff opens on %s', (_, before, after, start, end, expected) => {
  const lines = after.split('|');
  const { line, column } = firstChange(before.split('|'), lines, { start, end });
  const text = lines[line - 1] ?? '';
  expect(lines.with(line - 1, `${text.slice(0, column)}^${text.slice(column)}`).join('|')).toBe(expected);
});
