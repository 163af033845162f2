import { expect, it } from 'vitest';
import { joinSentences } from '../../../src/core/text/display-text';

it('puts a space between sentences, but none after a Chinese full stop', () => {
  expect(joinSentences(['', 'One.', false, 'Two.', undefined])).toBe('One. Two.');
  expect(joinSentences(['一。', '二？', '三。'])).toBe('一。二？三。');
});
