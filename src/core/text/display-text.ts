export interface TextSegment {
  readonly text: string;
  readonly isCode: boolean;
}

/** Splits a question at its backticks, which enclose code. Nothing else in a question is markup. */
export function splitAtBackticks(text: string): TextSegment[] {
  return text
    .split(/(?<!`)`([^`\n]+)`(?!`)/)
    .map((part, index) => ({ text: part, isCode: index % 2 === 1 }))
    .filter((span) => span.text !== '');
}

/** For places that cannot set code apart, such as a tree row. */
export function withoutBackticks(text: string): string {
  return splitAtBackticks(text)
    .map((span) => span.text)
    .join('');
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Chinese puts no space after its full-width marks. What is empty is left out. */
export function joinSentences(sentences: readonly (string | false | undefined)[]): string {
  return sentences.reduce<string>(
    (text, next) => (next ? `${text}${/(?:^|[。！？])$/.test(text) ? '' : ' '}${next}` : text),
    '',
  );
}

/** Shows control characters as their pictures, so that no text can drive a terminal. Tabs and breaks stay. */
export function withoutControls(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\t\n]/gu, (control) => {
    const code = control.charCodeAt(0);
    return code < 0x20 ? String.fromCharCode(0x2400 + code) : '\uFFFD';
  });
}

/** Puts the arguments in the place of `{0}`, `{1}` and so on. */
export function fillIn(template: string, args: readonly (string | number)[]): string {
  return template.replace(/\{(\d+)\}/g, (_, index: string) => String(args[Number(index)]));
}

/** Quoted prose without its emphasis and block quote marks, and with its code in one backtick, where reStructuredText has two or a role such as `:meth:`. */
export function withoutMarkup(prose: string): string {
  return prose
    .replace(/^> /gm, '')
    .replace(/(?::|\{)(?:issue|pr)(?::|\})`(\d+)`/g, '#$1')
    .replace(/(?<!`)``([^`]+)``(?!`)|(?:(?::\w+)+:|\{[\w:]+\})`~?([^`]+)`/g, '`$1$2`')
    .replace(
      /`[^`]*`|(?<![\w*])(\*\*?)([^\s*](?:[^*]*[^\s*])?)\1(?![\w*])/g,
      (code, _, inner?: string) => inner ?? code,
    );
}
