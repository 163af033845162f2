import { describe, expect, it } from 'vitest';
import { changesBetween } from '../../../src/core/text/display-diff';

const SIGNS = { added: '+', removed: '-', kept: '' };
const shown = (before: string[], after: string[]) =>
  changesBetween(before, after).map(({ change, text }) => `${SIGNS[change]}${text}`);

describe('the changes shown with a card', () => {
  const lines = [...'abcdefghijklmnopqrst'];

  it('leave out what is far from any change', () => {
    expect(shown(lines, lines.with(9, 'J')).join(' ')).toBe('… g h i -j +J k l m …');
    expect(shown(lines, lines.with(0, 'A').with(19, 'T')).join(' ')).toBe('-a +A b c d … q r s -t +T');
  });

  it('put no ellipsis in place of a single line', () => {
    expect(shown(lines.slice(0, 5), [...lines.slice(0, 4), 'E']).join(' ')).toBe('a b c d -e +E');
  });

  it('pass over indentation, unless nothing else changed', () => {
    expect(shown(['a', 'b'], ['  a', '  B'])).toEqual(['a', '-b', '+B']);
    expect(shown(['  a'], ['    a'])).toEqual(['-a', '+  a']);
  });
});
