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
  readonly hole: Hole | undefined;
  /** Whether it ends in the middle of an expression, so that a string on the next line is no docstring. */
  readonly continued: boolean;
}

/** The code between `${` and `}` in a template string. */
interface Hole {
  readonly template: Enclosure;
  readonly braces: number;
  readonly outer: Hole | undefined;
}

interface Opening {
  readonly enclosure: Enclosure;
  readonly at: number;
  readonly opening: string;
}

/** Longer lines are generated, and would make a pattern that fails slow. They count as plain code. */
const LONGEST_LINE = 4000;

/** Splits a line into code, strings and comments, and says what it leaves open. */
export function segmentsOf(
  line: string,
  above: Unfinished,
  dialect: Dialect,
): { segments: Segment[]; enclosure: Enclosure | undefined; hole: Hole | undefined } {
  let { hole } = above;
  if (line.length > LONGEST_LINE) return { segments: [code(line)], enclosure: above.enclosure, hole };
  const segments: Segment[] = [];
  let done = 0;

  let next: Opening | undefined = above.enclosure && { enclosure: above.enclosure, at: 0, opening: '' };
  let sought = 0;
  for (;;) {
    if (!next) {
      next = nextEnclosure(line, sought, above, dialect);
      if (hole) [hole, next] = throughHole(hole, line, sought, next);
      if (!next) break;
    }
    const { enclosure, at, opening } = next;
    const inside = at + opening.length;
    enclosure.rest.lastIndex = inside;
    const closed = enclosure.rest.exec(line);
    if (closed || enclosure.multiline) {
      if (at > done) segments.push(code(line.slice(done, at)));
      const text = closed?.[1] ?? line.slice(inside);
      const closing = closed?.[0].slice(text.length) ?? '';
      segments.push({ kind: enclosure.kind, text, opening, closing });
      if (!closed) return { segments, enclosure, hole };
      if (closing === '${') hole = { template: enclosure, braces: 0, outer: hole };
      done = enclosure.rest.lastIndex;
    }
    sought = Math.max(done, inside);
    next = undefined;
  }
  if (done < line.length) segments.push(code(line.slice(done)));
  return { segments, enclosure: undefined, hole };
}

/** Follows the braces of a hole up to the next enclosure. If the hole ends first, its template goes on instead. */
function throughHole(
  hole: Hole,
  line: string,
  from: number,
  next: Opening | undefined,
): [Hole | undefined, Opening | undefined] {
  let { braces } = hole;
  for (let at = from; at < (next?.at ?? line.length); at++) {
    if (line[at] === '{') braces++;
    else if (line[at] === '}' && braces-- === 0)
      return [hole.outer, { enclosure: hole.template, at, opening: '}' }];
  }
  return [{ ...hole, braces }, next];
}

function code(text: string): Segment {
  return { kind: 'code', text, opening: '', closing: '' };
}

function nextEnclosure(
  line: string,
  from: number,
  above: Unfinished,
  { opener, enclosures, traits }: Dialect,
): Opening | undefined {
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
