import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import * as z from '../../core/schema';
import { baseName, DATA_FOLDER } from '../../core/files/paths';
import { FORMAT_VERSION, snapshot } from '../../core/journal/fields';
import type { Contents, Parcel, SharedStore, SharingChoice } from '../../study/ports/sharing';
import { SHARED_FOLDER } from '../../study/sharing/names';
import { appendWhole, IGNORE_RULES, makeFolder, replaceFile } from './data-folder';
import { writing } from './failures';
import { JOURNAL_FOLDER, MAX_JOURNAL_BYTES } from './journal-store';
import { addFile } from './merging';
import { plainFilesIn, plainFoldersIn, readJson, readPlain } from './plain-files';
import { fileWithin } from './root';
import { storedSnapshot } from './snapshot-file';

export const CHOICE_FILE = `${DATA_FOLDER}/sharing.json`;
const IGNORE_FILE = `${DATA_FOLDER}/.gitignore`;
const INDEX_FOLDER = `${DATA_FOLDER}/cache`;
const INDEX_FILE = `${INDEX_FOLDER}/parcels`;
const PARCEL = '.json.gz';

const strings = z.array(z.string());
const choice = z.object({ name: z.optional(z.string()), declined: strings });
const index = z.array(z.tuple([z.string(), z.object({ events: strings, snapshots: strings })]));
const version = z.object({ v: z.number() });
const parcel = z.object({ lines: strings, snapshots: z.record(snapshot, storedSnapshot) });

/** Parcels are gzipped, so git neither converts their line ends nor merges them, and damage shows. */
export class DiskShared implements SharedStore {
  constructor(private readonly root: string) {}

  choice(): Promise<SharingChoice> {
    return Promise.resolve(readJson(fileWithin(this.root, CHOICE_FILE), choice) ?? { declined: [] });
  }

  choose(chosen: SharingChoice): Promise<void> {
    return writing(CHOICE_FILE, async () => {
      await makeFolder(this.root, DATA_FOLDER);
      await replaceFile(fileWithin(this.root, CHOICE_FILE), `${JSON.stringify(chosen, null, 2)}\n`);
    });
  }

  expose(): Promise<void> {
    return writing(IGNORE_FILE, async () => {
      await makeFolder(this.root, DATA_FOLDER);
      const file = fileWithin(this.root, IGNORE_FILE);
      const rules = readPlain(file, MAX_JOURNAL_BYTES)?.toString('utf8');
      if (!rules || rules.includes('!/shared/')) return;
      await appendWhole(file, IGNORE_RULES.slice(IGNORE_RULES.indexOf('\n')));
    });
  }

  folders(): Promise<string[]> {
    return plainFoldersIn(fileWithin(this.root, SHARED_FOLDER));
  }

  async parcelsIn(folder: string): Promise<string[]> {
    const names = await plainFilesIn(fileWithin(this.root, folder));
    return names.filter((name) => name.endsWith(PARCEL)).map((name) => `${folder}/${name}`);
  }

  async open(path: string): Promise<Parcel | { unreadable: string }> {
    const bytes = readPlain(fileWithin(this.root, path), MAX_JOURNAL_BYTES);
    if (!bytes) return { unreadable: 'unreadable, or larger than 64 MB' };
    try {
      const json = await promisify(gunzip)(bytes, { maxOutputLength: MAX_JOURNAL_BYTES });
      const value: unknown = JSON.parse(json.toString('utf8'));
      if (version.parse(value).v > FORMAT_VERSION)
        return { unreadable: 'from a newer Peruse; update to read it' };
      return parcel.parse(value);
    } catch {
      return { unreadable: 'not as Peruse sealed it' };
    }
  }

  async seal(folder: string, stem: string, contents: Parcel): Promise<string> {
    const bytes = await promisify(gzip)(JSON.stringify({ v: FORMAT_VERSION, ...contents }));
    await writing(folder, async () => {
      await replaceFile(join(await makeFolder(this.root, folder), stem + PARCEL), bytes);
    });
    return `${folder}/${stem}${PARCEL}`;
  }

  copyIn(path: string, lines: readonly string[]): Promise<void> {
    const name = `${baseName(path).slice(0, -PARCEL.length)}.jsonl`;
    return writing(JOURNAL_FOLDER, async () => {
      await addFile(
        join(await makeFolder(this.root, JOURNAL_FOLDER), name),
        Buffer.from(`${lines.join('\n')}\n`),
      );
    });
  }

  loadIndex(): Promise<Map<string, Contents>> {
    return Promise.resolve(new Map(readJson(fileWithin(this.root, INDEX_FILE), index)));
  }

  async saveIndex(entries: ReadonlyMap<string, Contents>): Promise<void> {
    try {
      await makeFolder(this.root, INDEX_FOLDER);
      await replaceFile(fileWithin(this.root, INDEX_FILE), JSON.stringify([...entries]));
    } catch {
      // The next run opens the parcels again.
    }
  }
}
