import { joinPath, ROOT } from '../../core/files/paths';
import { relinkMovedNote } from '../../core/notes/code-link';
import { appendEdit, type TextEdit } from '../../core/notes/append-and-remove-entry';
import { isNoteName } from '../../core/notes/note-names';
import { NOTE_WORDING } from '../../core/notes/wording';
import { Refusal } from '../../core/refusal';
import type { Journal } from '../journal';
import type { NoteFiles } from '../ports/stores';

interface Texts {
  read(note: string): Promise<string>;
  edit(note: string, change: (text: string) => TextEdit): Promise<boolean>;
}

/** Turns a folder as a person typed it into a path below the root. */
export function notesFolderFrom(typed: string): string {
  const slashed = typed.trim().replaceAll('\\', '/');
  const folder = /^[/~]/.test(slashed) ? undefined : joinPath(ROOT, slashed);
  if (folder === undefined || folder === ROOT || folder.split('/').includes('.git')) {
    throw new Refusal(
      'Notes need a folder inside the project, such as notes/personal, and {0} is not one.',
      typed,
    );
  }
  return folder;
}

/**
 * Moves the notes and reports, and mends their links. Each is removed only once its copy is written, and one whose
 * name is taken is added to the end of that note.
 */
export async function moveNotes(
  journal: Journal,
  store: NoteFiles,
  notes: Texts,
  from: string,
  to: string,
): Promise<void> {
  const names = from === to ? [] : (await store.list(from)).filter(isNoteName);
  // All notes are read first, so that an unreadable one stops the move before any has moved.
  for (const name of names) for (const folder of [from, to]) await notes.read(`${folder}/${name}`);
  for (const name of names) await moveNote(store, notes, `${from}/${name}`, `${to}/${name}`);
  await journal.record({ type: 'settings', notesFolder: to });
}

async function moveNote(store: NoteFiles, notes: Texts, from: string, to: string): Promise<void> {
  const old = await notes.read(from);
  // Through a link, or on a disk that ignores case, the two paths may be one file.
  if (old === (await notes.read(to))) return;
  const text = withoutPrivacyNotice(relinkMovedNote(old, from, to));
  await notes.edit(to, (current) =>
    current === '' ? { from: 0, to: 0, text } : appendEdit(current, '', text.replaceAll('\r\n', '\n')),
  );
  await store.remove(from);
}

function withoutPrivacyNotice(text: string): string {
  return Object.values(NOTE_WORDING).reduce(
    (rest, { privacy }) => rest.replace(`\n_${privacy}_\n`, ''),
    text,
  );
}
