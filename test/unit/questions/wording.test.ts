import { describe, expect, it } from 'vitest';
import { isQuotable, listOf, phrase, sentenceFrom } from '../../../src/core/questions/wording/phrase';

const INNER = phrase('an inner function of {holder}', '{holder} 的内部函数', { holder: 'load' });

describe('a sentence', () => {
  it('starts with a capital even where it starts with a phrase', () => {
    expect(sentenceFrom('{fn} waits.', { fn: INNER }, 'en')).toBe('An inner function of `load` waits.');
  });

  it('has no space between Chinese characters, and leaves those in code alone', () => {
    expect(sentenceFrom('{fn} 丢弃了 {value}。', { fn: INNER, value: '"甲 乙"' }, 'zh')).toBe(
      '`load` 的内部函数丢弃了 `"甲 乙"`。',
    );
  });

  it('joins a list as each language does, and takes no braces in code for a slot', () => {
    const slots = { all: listOf(['a', '{0}', 'c'], 'or'), one: listOf(['a']) };
    expect(sentenceFrom('{all}; {one}', slots, 'en')).toBe('`a`, `{0}` or `c`; `a`');
    expect(sentenceFrom('{all}', slots, 'zh')).toBe('`a`、`{0}` 或 `c`');
  });

  it('never holds code that is empty, very long or would break its backticks', () => {
    const empty = phrase('{condition} holds', '{condition} 成立', { condition: '' });
    expect([' ', 'a'.repeat(200), 'f(`a`)', listOf([]), empty].filter(isQuotable)).toEqual([]);
  });
});
