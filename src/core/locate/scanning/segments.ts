import type { Dialect, Enclosure } from './dialect';

/** A part of a line. `text` is without the delimiters. */
export interface Segment {
  readonly kind: 'code' | 'string' | 'comment';
  readonly text: string;
  /** The delimiters, where they are on this line. */
  readonly opening: string;
  readonly closing: string;
}

/** What is unfinished at the end of a line. */
export interface Unfinished {
  readonly enclosure: Enclosure | undefined;
  /** Whether the statement goes on, inside brackets or after a backslash. */
  readonly continued: boolean;
}

/** Longer lines are generated, and would make a pattern that fails slow. They count as plain code. */
const LONGEST_LINE = 4000;

/** Splits a line into code, strings and comments, and says which enclosure it leaves open. */
export function segmentsOf(
  line: string,
  above: Unfinished,
  dialect: Dialect,
): { segments: Segment[]; enclosure: Enclosure | undefined } {
  const segments: Segment[] = [];
  let done = 0;
  const addCode = (end: number): void => {
    if (end > done) segments.push({ kind: 'code', text: line.slice(done, end), opening: '', closing: '' });
  };

  let next = above.enclosure ? { enclosure: above.enclosure, at: 0, opening: '' } : undefined;
  next ??= nextEnclosure(line, 0, above, dialect);
  while (next && line.length <= LONGEST_LINE) {
    const { enclosure, at, opening } = next;
    const inside = at + opening.length;
    enclosure.rest.lastIndex = inside;
    const closed = enclosure.rest.exec(line);
    if (closed || enclosure.multiline) {
      addCode(at);
      const text = closed?.[1] ?? line.slice(inside);
      segments.push({ kind: enclosure.kind, text, opening, closing: closed?.[0].slice(text.length) ?? '' });
      if (!closed) return { segments, enclosure };
      done = enclosure.rest.lastIndex;
    }
    next = nextEnclosure(line, Math.max(done, inside), above, dialect);
  }
  addCode(line.length);
  return { segments, enclosure: line.length > LONGEST_LINE ? above.enclosure : undefined };
}

function nextEnclosure(
  line: string,
  from: number,
  above: Unfinished,
  { opener, enclosures, traits }: Dialect,
): { enclosure: Enclosure; at: number; opening: string } | undefined {
  opener.lastIndex = from;
  const match = opener.exec(line);
  const enclosure = match && enclosures[match.indexOf(match[0], 1) - 1];
  if (!enclosure) return undefined;
  // Formatters re-indent a docstring, so it counts as a comment.
  const isDocstring =
    traits.has('python') &&
    enclosure.multiline &&
    !above.continued &&
    /^\s*[ru]?$/i.test(line.slice(0, match.index));
  return {
    enclosure: isDocstring ? { ...enclosure, kind: 'comment' } : enclosure,
    at: match.index,
    opening: match[0],
  };
}
