/** What one request may hold and cost. docs/tutor.md lists the same figures. */
export const LIMITS = {
  codeLines: 200,
  codeCharacters: 12_000,
  facts: 8,
  earlierQuestions: 8,
  /** For each fact, and each earlier question or answer. */
  snippetCharacters: 400,
  /** For the question and each answer that is to be judged. */
  answerCharacters: 4_000,
  /** A reasoning model spends most of these before its reply begins. */
  outputTokens: 4_096,
  /** Holds even where the limit on tokens is ignored. */
  replyCharacters: 32_000,
  /** For each thing that the model says. */
  proseCharacters: 1_000,
  questions: 3,
  remarksPerVerdict: 3,
  followUps: 2,
  /** The default for how long a model may send nothing. */
  silenceSeconds: 60,
  longestSilenceSeconds: 600,
  /** A whole reply may take this many times as long as a silence. */
  silencesPerReply: 5,
} as const;

export function clipped(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

export function isSilenceLimit(seconds: unknown): seconds is number {
  return typeof seconds === 'number' && seconds >= 1 && seconds <= LIMITS.longestSilenceSeconds;
}
