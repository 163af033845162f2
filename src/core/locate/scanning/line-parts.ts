import type { Dialect, Enclosure } from './dialect';

/** A part of a line. `text` is without the delimiters. */
export interface LinePart {
  readonly kind: 'code' | 'string' | 'comment';
  readonly text: string;
  /** The delimiters, where they are on this line. */
  readonly opening: string;
  readonly closing: string;
}

/** The string, comment or expression that is still open at the end of a line. */
export interface LexerState {
  readonly enclosure: Enclosure | undefined;
  readonly interpolation: Interpolation | undefined;
  /** Whether it ends in the middle of an expression, so that a string on the next line is no docstring. */
  readonly continued: boolean;
}

/** The code between `${` and `}` in a template string. */
interface Interpolation {
  readonly template: Enclosure;
  readonly braces: number;
  readonly outer: Interpolation | undefined;
}

interface Opening {
  readonly enclosure: Enclosure;
  readonly at: number;
  readonly opening: string;
}

/** Longer lines are generated, and would make a pattern that fails slow. They count as plain code. */
const LONGEST_LINE = 4000;

/** Splits a line into code, strings and comments, and says what it leaves open. */
export function splitLine(
  line: string,
  above: LexerState,
  dialect: Dialect,
): { parts: LinePart[]; enclosure: Enclosure | undefined; interpolation: Interpolation | undefined } {
  let { interpolation } = above;
  if (line.length > LONGEST_LINE) return { parts: [code(line)], enclosure: above.enclosure, interpolation };
  const parts: LinePart[] = [];
  let done = 0;

  let next: Opening | undefined = above.enclosure && { enclosure: above.enclosure, at: 0, opening: '' };
  let sought = 0;
  for (;;) {
    if (!next) {
      next = nextEnclosure(line, sought, above, dialect);
      if (interpolation) [interpolation, next] = throughInterpolation(interpolation, line, sought, next);
      if (!next) break;
    }
    const { enclosure, at, opening } = next;
    const inside = at + opening.length;
    enclosure.rest.lastIndex = inside;
    const closed = enclosure.rest.exec(line);
    if (closed || enclosure.multiline) {
      if (at > done) parts.push(code(line.slice(done, at)));
      const text = closed?.[1] ?? line.slice(inside);
      const closing = closed?.[0].slice(text.length) ?? '';
      parts.push({ kind: enclosure.kind, text, opening, closing });
      if (!closed) return { parts, enclosure, interpolation };
      if (closing === '${') interpolation = { template: enclosure, braces: 0, outer: interpolation };
      done = enclosure.rest.lastIndex;
    }
    sought = Math.max(done, inside);
    next = undefined;
  }
  if (done < line.length) parts.push(code(line.slice(done)));
  return { parts, enclosure: undefined, interpolation };
}

/**
 * Follows the braces of an interpolation up to the next enclosure. If it ends first, its template continues instead.
 */
function throughInterpolation(
  interpolation: Interpolation,
  line: string,
  from: number,
  next: Opening | undefined,
): [Interpolation | undefined, Opening | undefined] {
  let { braces } = interpolation;
  for (let at = from; at < (next?.at ?? line.length); at++) {
    if (line[at] === '{') braces++;
    else if (line[at] === '}' && braces-- === 0)
      return [interpolation.outer, { enclosure: interpolation.template, at, opening: '}' }];
  }
  return [{ ...interpolation, braces }, next];
}

function code(text: string): LinePart {
  return { kind: 'code', text, opening: '', closing: '' };
}

function nextEnclosure(
  line: string,
  from: number,
  above: LexerState,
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
