/** Replaces the characters from `from` up to `to`. */
export interface TextEdit {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

/** Adds the entry after a blank line, with the note's own line ends. An empty note gets the title first. */
export function appendEdit(note: string, title: string, entry: string): TextEdit {
  const ending = /(?:\r?\n){0,2}$/.exec(note.slice(-4))?.[0] ?? '';
  const gap = '\n'.repeat(2 - (ending.split('\n').length - 1));
  const text = note === '' ? `${title}\n${entry}` : gap + entry;
  return { from: note.length, to: note.length, text: withLineEndsOf(note, text) };
}

/** Takes the entry out again. Undefined if the reader has edited it, or written on below it. */
export function removeEdit(note: string, entry: string): TextEdit | undefined {
  const block = withLineEndsOf(note, `\n${entry}`);
  const from = note.lastIndexOf(block);
  const to = from + block.length;
  return from >= 0 && /^\s*(#{1,2} |$)/.test(note.slice(to)) ? { from, to, text: '' } : undefined;
}

/** The line on which the entry starts, from 1. One that the reader has edited goes by its heading. */
export function lineOfEntry(note: string, entry: string): number | undefined {
  const from = [entry, entry.slice(0, entry.indexOf('\n') + 1)]
    .map((text) => note.lastIndexOf(withLineEndsOf(note, text)))
    .find((at) => at >= 0);
  return from === undefined ? undefined : note.slice(0, from).split('\n').length;
}

export function withLineEndsOf(note: string, text: string): string {
  return note.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
}
