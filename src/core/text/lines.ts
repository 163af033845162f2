import type { LineRange } from './line-range';

/** The form in which text is hashed, stored and compared: LF line ends and no byte-order mark. */
export function normalize(text: string): string {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

/** The lines of normalized text. A final newline ends the last line and does not start another. */
export function splitLines(text: string): string[] {
  const lines = text.split('\n');
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

export function isBlank(line: string | undefined): boolean {
  return line === undefined || !/\S/.test(line);
}

export function linesIn(lines: readonly string[], range: LineRange): string[] {
  return lines.slice(range.start - 1, range.end);
}

/** The range without its leading and trailing blank lines, or undefined if nothing else is in it. */
export function trimBlank(lines: readonly string[], range: LineRange): LineRange | undefined {
  let { start, end } = range;
  while (start <= end && isBlank(lines[start - 1])) start++;
  while (end > start && isBlank(lines[end - 1])) end--;
  return start <= end ? { start, end } : undefined;
}

/** The lines without the indentation that they all share. */
export function dedent(lines: readonly string[]): string[] {
  const shared = lines.reduce(
    (least, line) => (isBlank(line) ? least : Math.min(least, line.search(/\S/))),
    Infinity,
  );
  return lines.map((line) => line.slice(shared));
}

/** No line that a person wrote is longer. A minified one can be a whole program. */
const LONGEST_SHOWN_LINE = 400;

export function clippedLine(line: string): string {
  return clipped(line, LONGEST_SHOWN_LINE);
}

/** The text cut to this length, of which the last character is then an ellipsis. */
export function clipped(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Surrogate}$/u, '')}…`;
}

/** The first lines, dedented and clipped, and an ellipsis if there are more. */
export function excerpt(lines: readonly string[], limit: number): string {
  return [...dedent(lines.slice(0, limit)).map(clippedLine), ...(lines.length > limit ? ['…'] : [])].join(
    '\n',
  );
}

/** Whether the code stops within a string of several lines. A quotation that started there would be coloured inside out. */
export function endsInString(code: string): boolean {
  return code.split(/"""|'''|`/).length % 2 === 0;
}
