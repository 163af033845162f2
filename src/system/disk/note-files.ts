import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { folderOf } from '../../core/files/paths';
import type { TextEdit } from '../../core/notes/edits';
import { Refusal } from '../../core/refusal';
import type { NoteFiles } from '../../study/ports/stores';
import { appendWhole, makeFolder, replaceFile, writeIfAbsent } from './data-folder';
import { ifAbsent, writing } from './failures';
import { fileWithin } from './root';

/** Two clones that add to one day's note then merge without a conflict. */
const ATTRIBUTES = '[0-9][0-9][0-9][0-9]-*.md merge=union\n';

export class DiskNotes implements NoteFiles {
  constructor(private readonly root: string) {}

  async read(path: string): Promise<string> {
    const bytes = await readFile(fileWithin(this.root, path)).catch(ifAbsent);
    if (bytes && !isUtf8(bytes)) {
      throw new Refusal(
        '{0} is not saved as UTF-8, so adding to it would garble it. Save it as UTF-8 and try again.',
        path,
      );
    }
    return bytes?.toString('utf8') ?? '';
  }

  edit(path: string, change: (text: string) => TextEdit | undefined): Promise<boolean> {
    return writing(path, async () => {
      const file = fileWithin(this.root, path);
      const isNew = !existsSync(file);
      const text = isNew ? '' : await this.read(path);
      const edit = change(text);
      if (!edit) return false;
      await makeNotesFolder(this.root, folderOf(path));
      if (isNew) {
        // Of two writers that start the note at once, the second must add to it without a title.
        return (await writeIfAbsent(file, edit.text)) || this.edit(path, change);
      }
      if (edit.from === text.length) await appendWhole(file, edit.text);
      else await replaceFile(file, text.slice(0, edit.from) + edit.text + text.slice(edit.to));
      return true;
    });
  }

  async list(folder: string): Promise<string[]> {
    const names = await readdir(fileWithin(this.root, folder)).catch(ifAbsent);
    return names?.filter((name) => name.endsWith('.md')).sort() ?? [];
  }

  remove(path: string): Promise<void> {
    return writing(path, () => rm(fileWithin(this.root, path), { force: true }));
  }
}

export async function makeNotesFolder(root: string, path: string): Promise<string> {
  const folder = await makeFolder(root, path);
  await writeIfAbsent(join(folder, '.gitattributes'), ATTRIBUTES);
  return folder;
}
