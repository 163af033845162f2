import { NOTE_WORDING } from '../../core/notes/wording';
import { SCORE_SYMBOLS, type Score } from '../../core/review/rating';

/** `1 card`, `2 cards`. */
export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}

/** `✅ solid`. */
export function scoreName(score: Score): string {
  return `${SCORE_SYMBOLS[score]} ${NOTE_WORDING.en.scores[score]}`;
}

export function indented(text: string, spaces = 2): string {
  return text.replace(/^(?=.)/gm, ' '.repeat(spaces));
}
