import { expect, it } from 'vitest';
import { joinSentences, withoutMarkup } from '../../../src/core/text/display-text';

it('puts a space between sentences, but none after a Chinese full stop', () => {
  expect(joinSentences(['', 'One.', false, 'Two.', undefined])).toBe('One. Two.');
  expect(joinSentences(['一。', '二？', '三。'])).toBe('一。二？三。');
});

it.each([
  ['> It waits\n> if a > b.', 'It waits\nif a > b.'],
  [
    '**`poll`** runs before the *next* step, as **best-effort**.',
    '`poll` runs before the next step, as best-effort.',
  ],
  ['It closes. :issue:`26` {pr}`27`', 'It closes. #26 #27'],
  ['See :meth:`~Reader.read`, {func}`open` and ``None``.', 'See `Reader.read`, `open` and `None`.'],
  [
    'It takes *args and **kwargs, a*b*c, 2 * 3 * 4 and `*x*`.',
    'It takes *args and **kwargs, a*b*c, 2 * 3 * 4 and `*x*`.',
  ],
])('takes the markup out of the quotation %s', (prose, plain) => {
  expect(withoutMarkup(prose)).toBe(plain);
});
