import { isUtf8 } from 'node:buffer';
import { readdir, readFile, rm } from 'node:fs/promises';
import { join, posix } from 'node:path';
import type { TextEdit } from '../../core/notes/append-and-remove-entry';
import type { ProjectFolder } from '../../study/ports/project-folder';
import type { Decode, NoteFiles } from '../../study/ports/stores';
import { appendAtomically, replaceFile, writeIfAbsent } from './atomic-writes';
import { makeFolder } from './data-folder';
import { ignoreMissing, explainWriteErrors } from './file-errors';
import { fileIn } from './project-folder';

/** With these git attributes, two clones that add to one day's note merge without a conflict. */
const ATTRIBUTES = '[0-9][0-9][0-9][0-9]-*.md merge=union\n';

export class DiskNotes implements NoteFiles {
  constructor(private readonly project: ProjectFolder) {}

  async read(path: string, decode: Decode): Promise<string> {
    const bytes = await readFile(fileIn(this.project, path)).catch(ignoreMissing);
    return bytes ? decode(bytes) : '';
  }

  edit(path: string, decode: Decode, change: (text: string) => TextEdit | undefined): Promise<boolean> {
    return explainWriteErrors(path, async () => {
      const file = fileIn(this.project, path);
      const bytes = await readFile(file).catch(ignoreMissing);
      const text = bytes ? await decode(bytes) : '';
      const edit = change(text);
      if (!edit) return false;
      await makeNotesFolder(this.project, posix.dirname(path));
      // Of two writers that start the note at once, the second must add to it without a title.
      if (!bytes) return (await writeIfAbsent(file, edit.text)) || this.edit(path, decode, change);
      const edited = text.slice(0, edit.from) + edit.text + text.slice(edit.to);
      // Only Unicode has the ratings' symbols. The byte-order mark tells an editor that expects the old encoding.
      if (!isUtf8(bytes)) await replaceFile(file, edited.replace(/^\uFEFF?/, '\uFEFF'));
      else if (edit.from === text.length) await appendAtomically(file, edit.text);
      else await replaceFile(file, edited);
      return true;
    });
  }

  async list(folder: string): Promise<string[]> {
    const names = await readdir(fileIn(this.project, folder)).catch(ignoreMissing);
    return names?.filter((name) => name.endsWith('.md')).sort() ?? [];
  }

  remove(path: string): Promise<void> {
    return explainWriteErrors(path, () => rm(fileIn(this.project, path), { force: true }));
  }
}

export async function makeNotesFolder(project: ProjectFolder, path: string): Promise<string> {
  const folder = await makeFolder(project, path);
  await writeIfAbsent(join(folder, '.gitattributes'), ATTRIBUTES);
  return folder;
}
