import type { Scan } from './scan';

const CLOSER = /^\s*(?:[)\]}]|<\/|\/?>|(?:end|fi|done|esac)\b)/;
const OPENER = /^\s*(?:\{|where$)/;
/** A comment, a directive or a label, which may stand at the margin in the middle of a block. */
const MAY_BE_AT_MARGIN = /^(?:#|\/\/|(?!else|try|finally|except)\w+:$)/;
const CLAUSE = /^\s*(?:else|elif|except|catch|finally)\b/;

/** Whether the line begins by closing what an earlier line opened. */
export function isCloser(scan: Scan, line: number): boolean {
  return CLOSER.test(scan.text(line));
}

/**
 * The last line of what begins at `head`, by indentation: all that is indented under it, with the lines that
 * close it. With `clauses`, an `else` or a `catch` belongs to it too.
 */
export function blockEnd(scan: Scan, head: number, clauses: boolean): number {
  let end = head;
  let isOpen = /[([{]\s*$/.test(scan.text(head));
  for (let line = scan.neighbour(head, 1); line <= scan.count; line = scan.neighbour(line, 1)) {
    const depth = scan.indent(line) - scan.indent(head);
    if (depth > 0 || scan.state(line - 1).enclosure) isOpen = true;
    else if (scan.indent(line) === 0 && isOpen && MAY_BE_AT_MARGIN.test(scan.text(line))) continue;
    else if (depth < 0) break;
    else if (isCloser(scan, line) && isOpen) isOpen = /[([{]\s*$/.test(scan.text(line));
    else if (OPENER.test(scan.text(line)) && (isOpen || /[^;,}\s]\s*$/.test(scan.text(end)))) isOpen = true;
    else if (!(clauses && CLAUSE.test(scan.text(line)))) break;
    end = line;
  }
  return end;
}

/** The nearest line in one direction that is indented no deeper, if it is level with this one. */
export function levelLine(scan: Scan, line: number, step: 1 | -1): number | undefined {
  let next = scan.neighbour(line, step);
  while (scan.indent(next) > scan.indent(line)) next = scan.neighbour(next, step);
  return scan.key(next) !== 0 && scan.indent(next) === scan.indent(line) ? next : undefined;
}

/** Whether the line begins like a comment in one of the common languages. */
export function startsLikeComment(text: string): boolean {
  return /^\s*(?:#(?![a-z_[])|\/\/|\/\*|\*(?!\S)|\*\/)/.test(text);
}

/** How many more brackets the text opens than it closes. */
export function bracketBalance(text: string): number {
  let balance = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '(' || character === '[' || character === '{') balance++;
    else if (character === ')' || character === ']' || character === '}') balance--;
  }
  return balance;
}
