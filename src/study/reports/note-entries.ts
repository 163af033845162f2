import { basename } from 'node:path/posix';
import { groupBy } from '../../core/group-by';
import type { JournalEvent } from '../../core/journal/events';
import { compareEvents } from '../../core/journal/order';
import { hasEntry } from '../../core/notes/format-entry';
import { originalName } from '../../core/notes/note-names';
import { ifRefused } from '../../core/refusal';
import { linksWithOwnText } from '../../core/reports/find-handwritten-notes';
import type { Notes } from '../notes/notes';

export interface NoteEntries {
  /** For each event's id, the note that holds its entry today. */
  readonly notes: ReadonlyMap<string, string>;
  /** The links under which the reader has written something. */
  readonly written: readonly JournalEvent<'link'>[];
  /** The names of the notes that could not be read. */
  readonly unreadable: readonly string[];
}

/**
 * Finds each event's entry in the notes. A restore can put an entry in a copy beside its note, and a second clone
 * lacks it.
 */
export async function findEntries(
  events: readonly JournalEvent<'attempt' | 'link'>[],
  store: Pick<Notes, 'all' | 'read'>,
): Promise<NoteEntries> {
  const byNote = groupBy(events, ({ note }) => basename(note ?? ''));
  const notes = new Map<string, string>();
  const written: JournalEvent<'link'>[] = [];
  const unreadable: string[] = [];
  // A note's name is shorter than those of its restored copies, so the note is searched first.
  for (const note of (await store.all()).sort((a, b) => a.length - b.length)) {
    const name = basename(note);
    const sought = (byNote.get(name) ?? byNote.get(originalName(name)))?.filter(({ id }) => !notes.has(id));
    if (!sought?.length) continue;
    const text = await store.read(note).catch(ifRefused);
    if (text === undefined) {
      unreadable.push(name);
      continue;
    }
    const linked = sought.filter((event) => event.type === 'link');
    const links = linksWithOwnText(linked, note, text);
    const ratings = sought.filter((event) => event.type === 'attempt' && hasEntry(text, event));
    for (const { id } of [...links, ...ratings]) notes.set(id, note);
    written.push(...links);
  }
  return { notes, written: written.sort(compareEvents), unreadable };
}
