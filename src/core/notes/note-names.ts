import { basename, dirname } from 'node:path/posix';

/** The pages in the notes folder that belong to no day. */
export const UNDATED_PAGES = { index: 'notes-index.md', pitfalls: 'pitfalls.md' } as const;

/** Whether Peruse gives a note or a report such a name. The notes folder may also hold files of the project. */
export function isNoteName(name: string): boolean {
  return (
    /^\d{4}-\d\d-\d\d-.*\.md$/.test(name) || Object.values<string>(UNDATED_PAGES).includes(originalName(name))
  );
}

/** A restored note whose name is taken gets eight hexadecimal digits before its extension. This is without them. */
export function originalName(name: string): string {
  return name.replace(/(\.[0-9a-f]{8})+(?=\.md$)/, '');
}

export function isNote(notesFolder: string, path: string): boolean {
  return dirname(path) === notesFolder && isNoteName(basename(path));
}
