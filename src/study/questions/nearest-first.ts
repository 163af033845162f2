import type { Question } from '../../core/questions/question';
import { contains, hasLine, overlaps, sameRange, type LineRange } from '../../core/text/line-range';

/** A question that begins so many lines above a selection is about something larger, and follows the plain one. */
const FAR_ABOVE = 2;

/** Where the reader is, within the lines that they asked about. */
export interface ReaderPosition {
  readonly asked: LineRange;
  /** The cursor's line, if it is in a body. */
  readonly line?: number;
  /** In a long function, the part that holds the cursor. */
  readonly near?: LineRange;
  /** The lines that the reader's cards are about. */
  readonly answered: readonly LineRange[];
  readonly isRead: (range: LineRange) => boolean;
}

/**
 * Keeps the ranking, but brings forward what is in front of the reader: a fine question on code that is 200
 * lines further down, and unread, is not the one to start with, and nor is a second on lines that have a card.
 * Questions on the cursor's line lead, and then suspects. One that is at the cursor is no longer minor.
 */
export function nearestFirst(
  questions: readonly Question[],
  { asked, line, near, answered, isRead }: ReaderPosition,
): Question[] {
  const isOnLine = (range: LineRange): boolean => line !== undefined && hasLine(range, line);
  const isNear = (range: LineRange): boolean =>
    isOnLine(range) || (near !== undefined && overlaps(near, range));
  const distance = ({ kind, range, isMinor }: Question): number => {
    if (isMinor && !isNear(range)) return 8;
    if (kind === 'suspect') return isOnLine(range) ? -1 : 1;
    if (kind === 'explain') return 7;
    if (!contains(asked, range)) return range.start < asked.start - FAR_ABOVE ? 7.5 : 6;
    if (answered.some((lines) => sameRange(lines, range))) return 5;
    if (isNear(range)) return isOnLine(range) ? 0 : 2;
    return isRead(range) ? 3 : 4;
  };
  return questions
    .toSorted((a, b) => distance(a) - distance(b))
    .map((question) =>
      question.isMinor && isNear(question.range) ? { ...question, isMinor: false } : question,
    );
}
