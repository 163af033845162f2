import type { ShownExperiment } from '../experiments/record';
import { experimentBlocks } from '../experiments/record-markdown';
import { extensionOf } from '../files/paths';
import { blocks, codeSpan, dotted, fence, inline, paragraphs, sentence } from '../notes/markdown-escaping';
import { fillIn } from '../text/display-text';
import type { Language } from '../text/human-language';
import { excerpt } from '../text/lines';
import { formatRange, type LineRange } from '../text/line-range';
import type { Doubt } from './doubt';

const EXCERPT_LINES = 15;

/** One place in a draft. With a link, the path and the range are those of the linked commit. */
export interface DraftStep {
  readonly path: string;
  readonly range: LineRange;
  readonly lines: readonly string[];
  readonly symbol?: string;
  readonly text: string;
  readonly link: { readonly url: string } | { readonly absent: NoLink };
}

/** Why a place has no permalink. */
export type NoLink = 'noHistory' | 'noRemote' | 'unknownHost' | 'unpublished';

const WORDS = {
  en: {
    untitled: 'Suspected bug',
    unverified: '**Unverified.** No experiment has confirmed that this is a bug.',
    refuted: '**Unverified.** The reader’s own experiment refuted this.',
    expected: 'Expected',
    actual: 'Actual',
    predicted: 'Predicted from the code:',
    observed: 'Observed:',
    ranOn: 'With the code and the tests as they were on {0}:',
    trace: 'Trace',
    fix: 'Proposed fix',
    blank: '_To be filled in._',
    unlinked: {
      noHistory: 'no permalink: git gave no history for this file',
      noRemote: 'no permalink: the repository has no remote',
      unknownHost: 'no permalink: no remote is known to be on GitHub, GitLab or Gitee',
      unpublished: 'no permalink: no published commit has these lines as they are',
    },
  },
  zh: {
    untitled: '疑似缺陷',
    unverified: '**未经验证。** 还没有实验证实这是缺陷。',
    refuted: '**未经验证。** 读者自己的实验已推翻这一猜想。',
    expected: '预期行为',
    actual: '实际行为',
    predicted: '根据代码推测：',
    observed: '实际观察：',
    ranOn: '以 {0} 当时的代码和测试为准：',
    trace: '调用路径',
    fix: '修复建议',
    blank: '_待补充。_',
    unlinked: {
      noHistory: '没有永久链接：git 没有给出这个文件的历史',
      noRemote: '没有永久链接：仓库没有远程仓库',
      unknownHost: '没有永久链接：无法确认任何远程仓库位于 GitHub、GitLab 或 Gitee',
      unpublished: '没有永久链接：已发布的提交中没有与此完全一致的代码',
    },
  },
};

/** Markdown for an issue tracker. Only a suspicion that the reader confirmed goes without a warning. */
export function issueDraft(
  doubt: Doubt,
  steps: readonly DraftStep[],
  tried: ShownExperiment | undefined,
  language: Language,
): string {
  const words = WORDS[language];
  const { expected, prediction, experiment, fix } = doubt.findings;
  const actual = blocks(
    prediction && `${words.predicted} ${paragraphs(prediction)}`,
    experiment && `${words.observed} ${paragraphs(experiment)}`,
    doubt.tried && fillIn(words.ranOn, [doubt.tried.day]),
    ...(tried ? experimentBlocks(tried, language, { hasMessage: true }) : []),
  );
  const draft = blocks(
    `# ${doubt.text ? sentence(doubt.text) : words.untitled}`,
    !doubt.isConfirmed && `> ${doubt.stage === 'refuted' ? words.refuted : words.unverified}`,
    `## ${words.expected}`,
    expected ? paragraphs(expected) : words.blank,
    `## ${words.actual}`,
    actual || words.blank,
    `## ${words.trace}`,
    ...steps.map((step, index) => stepItem(step, index + 1, words.unlinked)),
    `## ${words.fix}`,
    fix ? paragraphs(fix) : words.blank,
  );
  return `${draft}\n`;
}

function stepItem(
  { path, range, lines, symbol, text, link }: DraftStep,
  number: number,
  unlinked: Record<NoLink, string>,
): string {
  const place = codeSpan(`${path}:${formatRange(range)}`);
  const head = dotted(
    'url' in link ? `[${place}](${link.url})` : `${place} (${unlinked[link.absent]})`,
    symbol && codeSpan(symbol),
    text && inline(text),
  );
  const marker = `${number}. `;
  const code = fence(excerpt(lines, EXCERPT_LINES), extensionOf(path));
  return `${marker}${head}\n\n${code.replace(/^(?=.)/gm, ' '.repeat(marker.length))}`;
}
