import { extensionOf } from '../files/paths';
import { codeSpan, dotted, fence, inline, type Block } from '../notes/markdown-escaping';
import { diffText } from '../text/display-diff';
import { joinSentences } from '../text/display-text';
import type { Language } from '../text/human-language';
import { isNotAsked, type ShownExperiment } from './record';
import { describeExperiment, kindOfError, RECORD_WORDING } from './record-wording';

interface Options {
  readonly isAmongOthers?: boolean;
  /** What the runner said can hold secrets, so it is left out of any file that Peruse writes by itself. */
  readonly hasMessage?: boolean;
  readonly mostDiffLines?: number;
  readonly linkTo?: (path: string, line: number) => string;
}

/** The change, the outcome and the most telling failure. */
export function experimentBlocks(
  experiment: ShownExperiment,
  language: Language,
  {
    hasMessage,
    isAmongOthers,
    mostDiffLines = Infinity,
    linkTo = (path, line) => codeSpan(`${path}:${line}`),
  }: Options = {},
): Block[] {
  const { recorded, diff, isOld } = experiment;
  const words = RECORD_WORDING[language];
  const { title, sentences, failures } = describeExperiment(experiment, language);
  const { test, path, line, code, message } = failures[0] ?? {};
  const error = kindOfError(message);
  return [
    (isAmongOthers === true || isNotAsked(recorded.origin)) && `_${words.changes[recorded.origin]}_`,
    dotted(words.experiment, `**${title}**`, inline(joinSentences(sentences)), isOld && `_${words.old}_`),
    diff.length > 0 &&
      fence(diffText(diff.slice(0, mostDiffLines)) + (diff.length > mostDiffLines ? '\n…' : ''), 'diff'),
    dotted(
      test && codeSpan(test),
      path && line ? linkTo(path, line) : undefined,
      !hasMessage && error && codeSpan(error),
    ),
    code && fence(code, extensionOf(path ?? recorded.anchor.path)),
    hasMessage && message && fence(message, 'text'),
  ];
}
