import { oneLine, spansOf, withoutControls } from '../text/spans';

/** Markdown that renders as exactly this text, on one line. Backticked names stay code. */
export function inline(text: string): string {
  return spansOf(oneLine(withoutControls(text)))
    .map((span) => (span.isCode ? `\`${span.text}\`` : escape(span.text)))
    .join('')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2')
    .replace(/^[-+=#]|(?<= )#(?=#*$)/g, '\\$&');
}

/** An underscore before a letter cannot end an emphasis, and names are easier to read without the backslash. */
function escape(text: string): string {
  return text.replace(/[\\`*[\]<>&~|$]|_(?!_*[\p{L}\p{N}])/gu, '\\$&');
}

/** A quotation that keeps its line breaks. Indented text, such as rewritten code, is fenced to keep its shape. */
export function quote(text: string): string {
  const body = /^[ \t]+\S/m.test(text) ? fence(text.trimEnd(), '') : paragraphs(text);
  return body
    .split('\n')
    .map((line) => (line ? `> ${line}` : '>'))
    .join('\n');
}

/** Running text that keeps its line breaks. */
export function paragraphs(text: string): string {
  const lines = withoutControls(text).trim().split('\n');
  return lines
    .map((line, index) => inline(line) + (line.trim() && lines[index + 1]?.trim() ? '\\' : ''))
    .join('\n');
}

/** A code block whose fence is longer than any run of backticks in it. */
export function fence(code: string, language: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const ticks = '`'.repeat(longest + 1);
  return `${ticks}${language.replace(/[^\w+-]/g, '')}\n${withoutControls(code)}\n${ticks}`;
}

/** A code span on one line, whatever backticks it holds. */
export function codeSpan(code: string): string {
  const text = oneLine(withoutControls(code));
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const ticks = '`'.repeat(longest + 1);
  return longest > 0 ? `${ticks} ${text} ${ticks}` : `${ticks}${text}${ticks}`;
}
