import { oneLine, splitAtBackticks, withoutControls } from '../text/display-text';

/** A piece of Markdown, or nothing where it does not apply. */
export type Block = string | false | undefined;

export function blocks(...parts: Block[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** The parts on one line, with a dot between each two. */
export function dotted(...parts: Block[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** Markdown that renders as exactly this text, on one line. Backticked names stay code. */
export function inline(text: string): string {
  return escapedLine(oneLine(withoutControls(text)));
}

/** As `inline`, for a sentence in a file that is also read raw. It does not suit a table's cell. */
export function sentence(text: string): string {
  return escapedLine(oneLine(withoutControls(text)), withFewBackslashes);
}

function escapedLine(line: string, escapeText: typeof withFewBackslashes = escape): string {
  return splitAtBackticks(line)
    .map(({ text, isCode }, at, all) =>
      isCode ? `\`${text}\`` : escapeText(text, at > 0, at < all.length - 1),
    )
    .join('')
    .replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2')
    .replace(/^[-+=#]|(?<=\s)#(?=#*$)/g, '\\$&');
}

/** An underscore before a letter cannot end an emphasis, and names are easier to read without the backslash. */
function escape(text: string): string {
  return text.replace(/[\\`*[\]<>&~|$]|_(?!_*[\p{L}\p{N}])/gu, '\\$&');
}

/**
 * As `escape`, but pleasant to read raw. A word such as `__init__` or `a[0, 1]` is set as code, and an operator between
 * spaces, which is no markup, is left alone.
 */
function withFewBackslashes(text: string, isAfterCode: boolean, isBeforeCode: boolean): string {
  return text.replace(/(?:\[[ -Z\\^-~]*\]|[!-~])+/g, (run, at: number) => {
    const [before, after] = [text[at - 1], text[at + run.length]];
    if (before === ' ' && after === ' ' && /^(?:[<>]=?|[-=]>|&&?|\*\*?)$/.test(run)) return run;
    const word = run.replace(/[.,;:!?]+$/, '');
    // Next to other code, the backticks would run together.
    const touchesCode = (at === 0 && isAfterCode) || (at + word.length === text.length && isBeforeCode);
    const isCode = escape(word) !== word && /[a-z\d]/i.test(word) && !text.includes('`') && !touchesCode;
    return isCode ? `\`${word}\`${run.slice(word.length)}` : escape(run);
  });
}

/** A quotation that keeps its shape. */
export function quote(text: string): string {
  return paragraphs(text)
    .split('\n')
    .map((line) => (line ? `> ${line}` : '>'))
    .join('\n');
}

/**
 * Text that keeps its line breaks and its runs of spaces. What the writer fenced stays code, and so does indented
 * text, such as a rewritten function.
 */
export function paragraphs(text: string): string {
  return blocks(
    ...splitAtFences(withoutControls(text)).map(({ lines, language }) => {
      const body = lines
        .join('\n')
        .replace(/^\s*\n/, '')
        .trimEnd();
      if (language !== undefined || /^[ \t]+\S/m.test(body)) return fence(body, language ?? '');
      return body
        .split('\n')
        .map(
          (line, index, all) =>
            escapedLine(line.trim(), withFewBackslashes) +
            (line.trim() && all[index + 1]?.trim() ? '  ' : ''),
        )
        .join('\n');
    }),
  );
}

/** The text cut at its fences. What was between two has a language, which may be empty. */
function splitAtFences(text: string): { lines: string[]; language?: string }[] {
  const stretches: { lines: string[]; language?: string }[] = [{ lines: [] }];
  let opening: string | undefined;
  for (const line of text.split('\n')) {
    const [, ticks, info = ''] = /^ {0,3}(`{3,}|~{3,}) ?([\w+#-]*)$/.exec(line.trimEnd()) ?? [];
    if (ticks && !opening) {
      opening = ticks;
      stretches.push({ lines: [], language: info });
    } else if (ticks && opening && ticks.startsWith(opening) && info === '') {
      opening = undefined;
      stretches.push({ lines: [] });
    } else stretches.at(-1)?.lines.push(line);
  }
  return stretches;
}

/** A code block whose fence is longer than any run of backticks in it. */
export function fence(code: string, extension: string): string {
  // A notebook's own extension would colour its code as JSON.
  const language = extension === 'ipynb' ? 'py' : extension;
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
