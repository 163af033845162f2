import { MAX_EXPLAINED_LINES } from '../reading/rated-lines';
import { excerpt } from '../text/lines';
import type { CardRecord } from './card-record';

export const EXPORT_FORMATS = ['anki', 'json', 'markdown'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** A card with all that it takes to be asked away from its project. */
export interface ExportedCard {
  readonly record: CardRecord;
  /** Outlasts rewording and moves, and differs between projects whose cards share an id. */
  readonly guid: string;
  /** Today's lines, or the saved ones if they are gone. Empty for a card that is about no lines. */
  readonly code: readonly string[];
}

/** The answer to learn. A review may show one that was rated ❌, as the reader's earlier try; an export may not. */
export function answerToLearn({ answer, history }: CardRecord): string | null {
  const tries = history.filter((attempt) => attempt.answer === answer);
  const isWrong = tries.length > 0 && tries.every(({ score, correction }) => score === 0 && !correction);
  return isWrong ? null : answer;
}

export function excerptOf(code: readonly string[]): string {
  return excerpt(code, MAX_EXPLAINED_LINES);
}
