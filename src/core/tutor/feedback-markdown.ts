import { codeSpan, inline, quote, sentence } from '../notes/markdown-escaping';
import { NOTE_WORDING } from '../notes/wording';
import { SCORE_SYMBOLS } from '../review/rating';
import type { Language } from '../text/human-language';
import { formatRange } from '../text/line-range';
import type { Citation, Feedback, Lesson, Remark } from './feedback-schema';
import { TUTOR_WORDING } from './feedback-labels';

/** A lesson as Markdown blocks. Each piece of model text names its model, and only the reader's is quoted. */
export function lessonBlocks({ tutor, followUpAnswers = [] }: Lesson, language: Language): string[] {
  const words = TUTOR_WORDING[language];
  const blocks = (tutor?.feedback ?? []).flatMap((feedback, index) => {
    const { model, followUp } = feedback;
    const answer = followUpAnswers[index];
    return [
      `**${words.feedbackBy(codeSpan(model))}**`,
      findings(feedback, language),
      ...(followUp ? [`**${words.followUpBy(codeSpan(model))}**`, sentence(followUp)] : []),
      ...(answer ? [`**${words.followUpAnswer}**`, quote(answer)] : []),
    ];
  });
  const analogy = tutor?.analogy;
  return analogy
    ? [...blocks, `**${words.analogyBy(codeSpan(analogy.model))}**`, sentence(analogy.text)]
    : blocks;
}

/** The line that goes under a question which a model wrote. */
export function askedByBlock(model: string | null | undefined, language: Language): string | undefined {
  return model ? `_${TUTOR_WORDING[language].askedBy(codeSpan(model))}_` : undefined;
}

/** The line that goes under an answer which came through an agent. */
export function relayedByBlock(agent: string | undefined, language: Language): string | undefined {
  return agent && `_${TUTOR_WORDING[language].relayedBy(codeSpan(agent))}_`;
}

/** `L12-14`, `other.py:3`, or nothing for a commit message. */
export function citedPlace({ path, range }: Citation): string {
  return range ? `${path === undefined ? 'L' : `${path}:`}${formatRange(range)}` : '';
}

function findings({ remarks, suggested }: Feedback, language: Language): string {
  const items = remarks.map((remark) => remarkItem(remark, language));
  if (suggested !== undefined) {
    const name = NOTE_WORDING[language].scores[suggested];
    items.push(`${TUTOR_WORDING[language].suggested}: ${SCORE_SYMBOLS[suggested]} ${name}`);
  }
  return items.map((item) => `- ${item}`).join('\n');
}

function remarkItem({ verdict, text, citation }: Remark, language: Language): string {
  const { verdicts, unverified } = TUTOR_WORDING[language];
  if (!citation) return `${verdicts[verdict]} (**${unverified}**): ${sentence(text)}`;
  const source = `${inline(citedPlace(citation))} ${codeSpan(citation.quote)}`.trim();
  return `${verdicts[verdict]}: ${sentence(text)} (${source})`;
}
