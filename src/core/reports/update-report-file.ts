import { withLineEndsOf, type TextEdit } from '../notes/append-and-remove-entry';
import { blocks } from '../notes/markdown-escaping';

// The first marker also says that the file is generated, which keeps it out of a tracked folder's lines.
const begin = (warning: string): string => `<!-- peruse:begin @generated ${warning} -->`;
const end = (checksum: string): string => `<!-- peruse:end ${checksum} -->`;
/** A report that version 0.1 wrote has its checksum in the first marker. */
const GENERATED =
  /(?<=^\uFEFF?)<!-- peruse:begin (?:(\w+) )?.*-->\r?\n([^]*?)^<!-- peruse:end (?:(\w+) )?-->/m;

export interface Report {
  readonly generated: string;
  /** The headings under which the reader writes. They are added once, to a new file. */
  readonly reflections: readonly string[];
  /** The heading under which a generated part is kept if the reader has edited it. */
  readonly editedCopy: string;
  /** What the first marker tells a reader who edits the file. */
  readonly warning: string;
}

/** The edit that brings a report's file up to date. It replaces nothing that the reader wrote. */
export function updateEdit(file: string, report: Report, hash: (text: string) => string): TextEdit {
  // Formatters realign tables and change bullets, so the checksum goes by letters and digits alone.
  const checksumOf = (text: string): string => hash(text.replace(/[^\p{L}\p{N}\p{So}?!]/gu, '')).slice(0, 12);
  const block = blocks(begin(report.warning), report.generated, end(checksumOf(report.generated)));
  const edit = (from: number, to: number, text: string): TextEdit => ({
    from,
    to,
    text: withLineEndsOf(file, text),
  });

  if (file.trim() === '') return edit(0, file.length, `${blocks(block, blanks(report))}\n`);
  const found = GENERATED.exec(file);
  if (!found) return edit(0, 0, `${block}\n\n`);
  const [whole, inFirst, old = '', checksum = inFirst] = found;
  const kept =
    checksumOf(old) !== checksum && `## ${report.editedCopy}\n\n${old.replaceAll('\r\n', '\n').trim()}`;
  return edit(found.index, found.index + whole.length, blocks(block, kept));
}

/** The report for printing, without markers, and with whatever the reader has added to its file. */
export function printableReport(file: string, report: Report): string {
  const own = GENERATED.test(file)
    ? file.replace(GENERATED, '').replaceAll('\r\n', '\n').trim()
    : blanks(report);
  return `${blocks(report.generated, own)}\n`;
}

function blanks({ reflections }: Report): string {
  return reflections.map((heading) => `## ${heading}`).join('\n\n\n\n');
}
