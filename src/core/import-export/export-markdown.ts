import { extensionOf } from '../files/paths';
import { blocks, codeSpan, dotted, fence, inline, quote } from '../notes/markdown-escaping';
import { NOTE_WORDING } from '../notes/wording';
import type { Language } from '../text/human-language';
import { askedByBlock } from '../tutor/feedback-markdown';
import { answerToLearn, excerptOf, type ExportedCard } from './exported-card';
import { formatPlace } from './card-record';

const WORDING: Readonly<Record<Language, { title: string; howTo: string; empty: string; gone: string }>> = {
  en: {
    title: 'Self-test',
    howTo: 'Answer each question in your own words before you unfold it.',
    empty: 'There are no cards yet.',
    gone: 'no longer there',
  },
  zh: { title: '自测', howTo: '先用自己的话回答，再展开答案。', empty: '还没有卡片。', gone: '已不存在' },
};

/** Markdown in which each question shows its code, and its answer is folded away. */
export function toSelfTest(cards: readonly ExportedCard[], language: Language): string {
  const { title, howTo, empty } = WORDING[language];
  const sections = cards.map((card, index) => section(card, index + 1, language));
  return `${blocks(`# ${title}`, cards.length > 0 ? howTo : empty, ...sections)}\n`;
}

function section({ record, code }: ExportedCard, number: number, language: Language): string {
  const words = NOTE_WORDING[language];
  const gone = record.location === 'missing' && WORDING[language].gone;
  const answer = answerToLearn(record);
  return blocks(
    `## ${number}. ${inline(record.question)}`,
    askedByBlock(record.model, language),
    record.path !== null && dotted(codeSpan(formatPlace(record)), gone),
    code.length > 0 && fence(excerptOf(code), extensionOf(record.path ?? '')),
    `<details>\n<summary>${words.answer}</summary>`,
    answer === null ? `_${words.noAnswer}_` : quote(answer),
    '</details>',
  );
}
