import { MAX_EXPLAINED_LINES } from '../reading/rated-lines';
import { excerpt } from '../text/lines';
import type { CardRecord } from './record';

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

export function excerptOf(code: readonly string[]): string {
  return excerpt(code, MAX_EXPLAINED_LINES);
}
