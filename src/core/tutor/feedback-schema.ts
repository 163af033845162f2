import * as z from 'zod';
import { path, range } from '../journal/fields';
import { LIMITS } from './request-limits';

// These are stored on attempts, so the rules of journal/events.ts hold: add optional fields, change nothing.

/** The kind of a card whose question a model wrote. */
export const TUTOR_KIND = 'tutor';

export const VERDICTS = ['right', 'missing', 'wrong'] as const;

const citation = z.object({
  /** As it stands in the text that was sent, not as the model spelled it. */
  quote: z.string(),
  /** In the attempt's snapshot, unless there is a path. A commit message has no lines. */
  range: z.optional(range),
  /** Only for a quotation from another file. */
  path: z.optional(path),
});

const remark = z.object({
  verdict: z.enum(VERDICTS),
  text: z.string(),
  /** Absent from a remark that failed the check, which is then unverified. */
  citation: z.optional(citation),
});

const feedback = z.object({
  model: z.string(),
  remarks: z.array(remark),
  /** Only on the first answer, and only where a verified remark bears it out. */
  suggested: z.optional(z.literal([0, 1, 2])),
  followUp: z.optional(z.string()),
});

const tutoring = z.object({
  /** On the answer, and then on each follow-up's answer. */
  feedback: z.array(feedback),
  analogy: z.optional(z.object({ model: z.string(), text: z.string() })),
});

export const LESSON_FIELDS = {
  /** What language models wrote. It holds nothing that the reader wrote. */
  tutor: z.optional(tutoring),
  /** The reader's own words. Each answers the `followUp` of the feedback with the same index. */
  followUpAnswers: z.optional(z.array(z.string())),
};

export type Citation = z.infer<typeof citation>;
export type Remark = z.infer<typeof remark>;
export type Feedback = z.infer<typeof feedback>;
export type Tutoring = z.infer<typeof tutoring>;

/** What passed between the tutor and the reader after one answer. It is empty if the tutor was not asked. */
export type Lesson = Readonly<z.infer<z.ZodObject<typeof LESSON_FIELDS>>>;

/** The follow-up that awaits an answer. */
export function openFollowUp({ tutor, followUpAnswers = [] }: Lesson): string | undefined {
  const index = followUpAnswers.length;
  return index < LIMITS.followUps ? tutor?.feedback[index]?.followUp : undefined;
}

/** Adds the reader's answer to the open follow-up, if there are both. */
export function withFollowUpAnswer(lesson: Lesson, answer: string | undefined): Lesson {
  if (!answer?.trim() || openFollowUp(lesson) === undefined) return lesson;
  return { ...lesson, followUpAnswers: [...(lesson.followUpAnswers ?? []), answer.trimEnd()] };
}
