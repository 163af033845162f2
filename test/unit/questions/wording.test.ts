import { describe, expect, it } from 'vitest';
import { QUESTION_KINDS } from '../../../src/core/questions/question';
import { kindOf, listOf, phrase, type Topic } from '../../../src/core/questions/wording/catalogue';
import { CATALOGUES, isQuotable, wordsFor } from '../../../src/core/questions/wording/render';

const { en, zh } = CATALOGUES;
const TOPICS = Object.keys(en.topics) as Topic[];
const slotsIn = (...templates: string[]): string[] => [...new Set(templates.join().match(/\{\w+\}/g))].sort();

describe('the catalogues', () => {
  it('give every kind several wordings, and every topic a kind', () => {
    const wordings = (kind: string): string[] =>
      TOPICS.filter((topic) => kindOf(topic) === kind).flatMap((topic) => en.topics[topic].ask);
    expect(QUESTION_KINDS.filter((kind) => wordings(kind).length < 2)).toEqual([]);
    expect(TOPICS.filter((topic) => !QUESTION_KINDS.includes(kindOf(topic)))).toEqual([]);
  });

  it('name the same things in Chinese as in English', () => {
    for (const topic of TOPICS) {
      const [english, chinese] = [en.topics[topic], zh.topics[topic]];
      expect(
        chinese.ask.map((ask) => slotsIn(ask)),
        topic,
      ).toEqual(english.ask.map((ask) => slotsIn(ask)));
      expect(
        chinese.sharper?.map((ask) => slotsIn(ask)),
        topic,
      ).toEqual(english.sharper?.map((ask) => slotsIn(ask)));
      expect(slotsIn(...english.ask, english.hint), topic).toEqual(
        expect.arrayContaining(slotsIn(chinese.hint)),
      );
    }
    expect(Object.values(zh.phrases).map((text) => slotsIn(text))).toEqual(
      Object.values(en.phrases).map((text) => slotsIn(text)),
    );
  });
});

describe('a worded question', () => {
  it('starts with a capital even where it starts with a phrase', () => {
    const slots = { fn: phrase('innerFunction', { holder: 'load' }) };
    expect(wordsFor('idiom.unsafe', '', slots, 'en').text).toMatch(/^An inner function of `load` has/);
  });

  it('has no space between Chinese characters, and leaves those in code alone', () => {
    const slots = { fn: phrase('innerFunction', { holder: 'load' }), subject: '"甲 乙"' };
    expect(wordsFor('idiom.drop', '', slots, 'zh').text).toMatch(/^`load` 的内部函数显式丢弃了 `"甲 乙"`。/);
  });

  it('never holds code that is empty, very long or would break its backticks', () => {
    expect(
      [' ', 'a'.repeat(200), 'f(`a`)', listOf([]), phrase('holds', { condition: '' })].filter(isQuotable),
    ).toEqual([]);
  });
});
