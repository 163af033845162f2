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
  /** Asked for only after a server's own limit has cut a reply short. */
  raisedOutputTokens: 32_768,
  /** Stops a model that never ends. A stream spends about 250 bytes on a token. */
  replyBytes: 32_000_000,
  /** For each thing that the model says. */
  proseCharacters: 1_000,
  questions: 3,
  remarksPerVerdict: 3,
  followUps: 2,
  /** The default. A local model is silent while it loads and reads, and some servers until the reply is whole. */
  silenceSeconds: 600,
  longestSilenceSeconds: 3_600,
} as const;

export function isSilenceLimit(seconds: unknown): seconds is number {
  return typeof seconds === 'number' && seconds >= 1 && seconds <= LIMITS.longestSilenceSeconds;
}
