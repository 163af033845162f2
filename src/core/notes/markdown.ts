import { oneLine, spansOf, withoutControls } from '../text/spans';

/** A piece of Markdown, or nothing where it does not apply. */
export type Block = string | false | undefined;

export function blocks(...parts: Block[]): string {
  return parts.filter(Boolean).join('\n\n');
}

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
  const ticks = delimiterFor(code).padEnd(3, '`');
  return `${ticks}${language.replace(/[^\w+-]/g, '')}\n${withoutControls(code)}\n${ticks}`;
}

/** A code span on one line, whatever backticks it holds. */
export function codeSpan(code: string): string {
  const text = oneLine(withoutControls(code));
  const ticks = delimiterFor(text);
  return text.includes('`') ? `${ticks} ${text} ${ticks}` : `${ticks}${text}${ticks}`;
}

/** One backtick more than the code has in a row. */
function delimiterFor(code: string): string {
  return '`'.repeat((code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0) + 1);
}

/** A note's lines, each with whether it is in a code block, where nothing is a heading or a link. */
export function linesOfNote(note: string): { text: string; isCode: boolean }[] {
  let openFence: string | undefined;
  return note.split('\n').map((text) => {
    const ticks = /^[> ]*(`{3,}(?!.*`)|~{3,})/.exec(text)?.[1];
    if (ticks && (!openFence || ticks.startsWith(openFence))) openFence = openFence ? undefined : ticks;
    return { text, isCode: openFence !== undefined };
  });
}
