import { keyOf } from '../questions/question-key';
import { contains, intersect, type LineRange } from '../text/line-range';
import { TUTOR_KIND, VERDICTS, type Feedback, type Remark } from './feedback-schema';
import { LIMITS } from './request-limits';
import type { Material } from './code-sent-to-model';
import { unknownNames } from './unknown-identifiers';
import { cite } from './find-quote-in-code';
import type { FeedbackReply, QuestionsReply } from './reply-schemas';

export interface TutorQuestion {
  readonly model: string;
  readonly key: string;
  readonly text: string;
  readonly range: LineRange;
}

/** A question, and the reader's answer to it. */
export interface Answered {
  readonly question: string;
  readonly answer: string;
}

/** Drops each question that names an identifier or a line which the model was not shown. */
export function checkedQuestions(reply: QuestionsReply, material: Material, model: string): TutorQuestion[] {
  const { selection } = material;
  return reply.questions
    .filter((asked) => asked.start <= asked.end && contains(material.range, asked))
    .filter(({ question }) => unknownNames(question, material).length === 0)
    .map(({ question, start, end }) => ({
      model,
      key: keyOf(TUTOR_KIND, [question]),
      text: question,
      range: intersect([selection], [{ start, end }])[0] ?? selection,
    }));
}

/** Feedback on the last of `dialogue`, whose first is the card's question and whose others are follow-ups. */
export function checkedFeedback(
  reply: FeedbackReply,
  material: Material,
  dialogue: readonly Answered[],
  model: string,
): Feedback {
  // Telling readers that a name of theirs does not exist takes naming it.
  const said = dialogue.flatMap(({ question, answer }) => [question, answer]);
  const isGrounded = (text: string): boolean => unknownNames(text, material, said).length === 0;
  const remarks = VERDICTS.flatMap((verdict) =>
    reply[verdict].slice(0, LIMITS.remarksPerVerdict).map(({ text, line, quote }): Remark => {
      const citation = quote && isGrounded(text) ? cite(material, quote, line ?? undefined) : undefined;
      return { verdict, text, citation };
    }),
  );
  const { followUp } = reply;
  const mayPress = dialogue.length <= LIMITS.followUps && !said.includes(followUp ?? '');
  return {
    model,
    remarks,
    suggested: dialogue.length === 1 ? suggestion(reply, remarks) : undefined,
    followUp: mayPress && followUp && unknownNames(followUp, material).length === 0 ? followUp : undefined,
  };
}

/** The model's rating, held to its own findings so that it cannot flatter, and only if a verified one backs it. */
function suggestion(
  { rating, givesCause }: FeedbackReply,
  remarks: readonly Remark[],
): Feedback['suggested'] {
  const verified = remarks.filter(({ citation }) => citation).map(({ verdict }) => verdict);
  if (verified.includes('wrong')) return 0;
  if (verified.length === 0 || remarks.some(({ verdict }) => verdict === 'wrong')) return undefined;
  if (rating === 'missing') return 0;
  if (rating === 'shallow' || !givesCause) return 1;
  return verified.includes('right') ? 2 : undefined;
}
