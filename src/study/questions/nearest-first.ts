import type { Question } from '../../core/questions/question';
import { contains, overlaps, sameRange, type LineRange } from '../../core/text/range';

/** Where the reader is, within the lines that they asked about. */
export interface Standpoint {
  readonly asked: LineRange;
  /** In a long function, the part that holds the cursor. */
  readonly near?: LineRange;
  /** The lines that the reader's cards are about. */
  readonly answered: readonly LineRange[];
  readonly isRead: (range: LineRange) => boolean;
}

/**
 * Keeps the ranking, but brings forward what is in front of the reader: a fine question on code that is 200
 * lines further down, and unread, is not the one to start with, and nor is a second on lines that have a card.
 * Suspects stay first, and the plain one last but for minor ones that lie elsewhere.
 */
export function nearestFirst(
  questions: readonly Question[],
  { asked, near, answered, isRead }: Standpoint,
): Question[] {
  const distance = ({ kind, range, isMinor }: Question): number => {
    if (isMinor && !(near && overlaps(near, range))) return 7;
    if (kind === 'suspect') return 0;
    if (kind === 'explain') return 6;
    if (!contains(asked, range)) return 5;
    if (answered.some((lines) => sameRange(lines, range))) return 4;
    if (near && overlaps(near, range)) return 1;
    return isRead(range) ? 2 : 3;
  };
  return questions.toSorted((a, b) => distance(a) - distance(b));
}
