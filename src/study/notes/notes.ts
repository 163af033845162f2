import { basename } from 'node:path/posix';
import pLimit from 'p-limit';
import { DATA_FOLDER, isWithin } from '../../core/files/paths';
import type { Anchor } from '../../core/journal/fields';
import { relinkMovedNote } from '../../core/notes/code-link';
import { appendEdit, removeEdit, type TextEdit } from '../../core/notes/append-and-remove-entry';
import {
  linkEntry,
  noteTitle,
  ratingEntry,
  type Note,
  type NotedCode,
  type RatingEntry,
} from '../../core/notes/format-entry';
import { anchoredLinks, type AnchoredLink } from '../../core/notes/anchored-links';
import { noteIndexFold, noteName } from '../../core/notes/note-index';
import { ifRefused } from '../../core/refusal';
import type { Language } from '../../core/text/human-language';
import { linesIn } from '../../core/text/lines';
import type { Passage } from '../../core/text/source';
import { anchorPassage } from '../files/anchor-passage';
import type { ProjectFiles } from '../files/project-files';
import type { Journal } from '../journal';
import type { History } from '../ports/history';
import type { NoteFiles } from '../ports/stores';
import { moveNotes } from './move-notes';

export interface WrittenEntry {
  readonly note: string;
  /** The heading to start the note with, if it does not exist yet. */
  readonly title: string;
  readonly text: string;
  /** Whether the entry starts the reader's first note, which says that notes are private. */
  readonly isFirst: boolean;
}

interface Asked {
  readonly question: string;
  readonly model?: string;
  readonly anchor?: Anchor;
  readonly symbol?: string;
  readonly commit?: string;
}

/** Reads and appends to the reader's Markdown notes. Whatever the reader edits is kept. */
export class Notes {
  private readonly queue = pLimit(1);

  constructor(
    private readonly journal: Journal,
    private readonly store: NoteFiles,
    private readonly files: ProjectFiles<
      'tree' | 'sources' | 'encodings' | 'snapshots' | 'outlines' | 'targets'
    >,
    private readonly history: History,
  ) {}

  /** Today's note on the source file, or on cards that have none. */
  noteFor(path: string | undefined): string {
    const name = noteName(this.journal.log.state(noteIndexFold), this.journal.today(), path);
    return `${this.journal.settings.notesFolder}/${name}`;
  }

  /** Where a note that the journal names is now, if the notes have been moved. */
  pathOf(recorded: string): string {
    return `${this.journal.settings.notesFolder}/${basename(recorded)}`;
  }

  /** The Markdown files in the notes folder. */
  async all(): Promise<string[]> {
    return (await this.store.list(this.journal.settings.notesFolder)).map((name) => this.pathOf(name));
  }

  namesIn(folder: string): Promise<string[]> {
    return this.store.list(folder);
  }

  async today(): Promise<string[]> {
    return (await this.all()).filter((note) => basename(note).startsWith(this.journal.today()));
  }

  /** An absent note is empty. */
  read(note: string): Promise<string> {
    return this.store.read(note, (bytes) => this.files.encodings.textOf(note, bytes));
  }

  /** Returns whether `change` asked for an edit. */
  edit(note: string, change: (text: string) => TextEdit | undefined): Promise<boolean> {
    return this.store.edit(
      note,
      (bytes) => this.files.encodings.textOf(note, bytes, 'to be rewritten'),
      change,
    );
  }

  async entryFor(
    note: string,
    asked: Asked,
    answered: Omit<RatingEntry, 'question' | 'model' | 'code'>,
    language: Language,
  ): Promise<WrittenEntry> {
    const { anchor, question, model, symbol, commit } = asked;
    const saved = anchor && (await this.files.snapshots.find(anchor));
    const lines = saved ? linesIn(saved.source.lines, saved.range) : [];
    // After an edit, or once the code is gone, the commit has something else on those lines.
    const committed = saved && commit && (await this.files.sources.atCommit(anchor.path, commit));
    const isInCommit = committed && linesIn(committed.lines, saved.range).join('\n') === lines.join('\n');
    const code: NotedCode | undefined = anchor && {
      ...anchor,
      lines,
      symbol,
      commit: isInCommit ? commit : undefined,
    };
    const text = ratingEntry(this.noteAt(note), { question, model, code, ...answered }, language);
    return this.entry(note, anchor?.path, text, language);
  }

  async write(entry: WrittenEntry): Promise<void> {
    const { note, text } = this.inCurrentFolder(entry);
    await this.queue(() => this.edit(note, (current) => appendEdit(current, entry.title, text)));
  }

  /** Removes the entry only if it is unedited, and the note can be written. Returns false if it may still be there. */
  async takeBack(entry: WrittenEntry): Promise<boolean> {
    const { note, text } = this.inCurrentFolder(entry);
    const removal = this.queue(() => this.edit(note, (current) => removeEdit(current, text)));
    return (await removal.catch(ifRefused)) ?? false;
  }

  /** Appends a link to the lines for the reader to write under. It makes no card. */
  async startOn(passage: Passage, language: Language): Promise<WrittenEntry> {
    const { source } = passage;
    const note = this.noteFor(source.path);
    const { anchor, symbol, commit } = await anchorPassage(passage, this.files, this.history);
    const tracking = await this.files.targets.trackingUnlessOwn(source.path);
    await this.journal.record(...tracking, { type: 'link', anchor, note, commit });
    const text = linkEntry(this.noteAt(note), { ...anchor, lines: [], symbol }, language);
    const entry = await this.entry(note, source.path, text, language);
    await this.write(entry);
    return entry;
  }

  /** Moves the notes to another folder, where later ones will go too. */
  move(from: string, to: string): Promise<void> {
    return this.queue(() => moveNotes(this.journal, this.store, this, from, to));
  }

  /**
   * Records the notes folder again, so that a journal which is about to be merged in cannot send the notes into git.
   */
  async recordFolder(): Promise<void> {
    await this.journal.refresh();
    await this.journal.record({ type: 'settings', notesFolder: this.journal.settings.notesFolder });
  }

  /** The links to code in a note's text, each with the anchor by which to find that code now. */
  linksIn(note: string, text: string): AnchoredLink[] {
    return anchoredLinks(this.journal.log.state(noteIndexFold), note, text);
  }

  private noteAt(path: string): Note {
    return { path, installedAt: (linked) => this.files.tree.seenFrom(path, linked) };
  }

  /** The entry for the current notes folder, since the notes may have been moved after it was made. */
  private inCurrentFolder({ note, text }: WrittenEntry): { note: string; text: string } {
    const current = this.pathOf(note);
    return { note: current, text: note === current ? text : relinkMovedNote(text, note, current) };
  }

  private async entry(
    note: string,
    path: string | undefined,
    text: string,
    language: Language,
  ): Promise<WrittenEntry> {
    const folder = this.journal.settings.notesFolder;
    const isFirst =
      isWithin(DATA_FOLDER, folder) && (await this.store.list(folder).catch(() => [])).length === 0;
    return { note, title: noteTitle(this.journal.today(), path, isFirst, language), text, isFirst };
  }
}
