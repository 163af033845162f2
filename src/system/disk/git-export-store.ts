import { rm } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import * as z from 'zod';
import { DATA_FOLDER, SHARED_FOLDER } from '../../core/files/paths';
import { FORMAT_VERSION, snapshot } from '../../core/journal/fields';
import type { ProjectFolder } from '../../study/ports/project-folder';
import type { ExportContents, ExportFile, SharedStore, SharingChoice } from '../../study/ports/sharing';
import { replaceFile } from './atomic-writes';
import { makeFolder } from './data-folder';
import { explainWriteErrors } from './file-errors';
import { JOURNAL_FOLDER, MAX_JOURNAL_BYTES } from './journal-store';
import { saveWithoutOverwriting } from './copy-without-overwriting';
import { pathExists, regularFilesIn, subfoldersIn, readJson, readRegularFile } from './regular-files';
import { fileIn } from './project-folder';
import { storedSnapshot } from './snapshot-format';

export const CHOICE_FILE = `${DATA_FOLDER}/sharing.json`;
const INDEX_FOLDER = `${DATA_FOLDER}/cache`;
const INDEX_FILE = `${INDEX_FOLDER}/exports`;
const EXPORT_EXTENSION = '.json.gz';

const strings = z.array(z.string());
const choice = z.object({ name: z.optional(z.string()), declined: strings });
const index = z.array(z.tuple([z.string(), z.object({ events: strings, snapshots: strings })]));
const version = z.object({ v: z.number() });
const exportFile = z.object({ lines: strings, snapshots: z.record(snapshot, storedSnapshot) });

/** Export files are gzipped, so git neither converts their line ends nor merges them, and damage shows. */
export class DiskGitExports implements SharedStore {
  constructor(private readonly project: ProjectFolder) {}

  choice(): Promise<SharingChoice> {
    return Promise.resolve(readJson(fileIn(this.project, CHOICE_FILE), choice) ?? { declined: [] });
  }

  choose(chosen: SharingChoice): Promise<void> {
    return explainWriteErrors(CHOICE_FILE, async () => {
      await makeFolder(this.project, DATA_FOLDER);
      await replaceFile(fileIn(this.project, CHOICE_FILE), `${JSON.stringify(chosen, null, 2)}\n`);
    });
  }

  folders(): Promise<string[]> {
    return subfoldersIn(fileIn(this.project, SHARED_FOLDER));
  }

  async exportsIn(folder: string): Promise<string[]> {
    const names = await regularFilesIn(fileIn(this.project, folder));
    return names.filter((name) => name.endsWith(EXPORT_EXTENSION)).map((name) => `${folder}/${name}`);
  }

  async open(path: string): Promise<ExportFile | { unreadable: string } | undefined> {
    const file = fileIn(this.project, path);
    const bytes = readRegularFile(file, MAX_JOURNAL_BYTES);
    if (!bytes) return pathExists(file) ? { unreadable: 'unreadable, or larger than 64 MB' } : undefined;
    try {
      const json = await promisify(gunzip)(bytes, { maxOutputLength: MAX_JOURNAL_BYTES });
      const value: unknown = JSON.parse(json.toString('utf8'));
      if (version.parse(value).v > FORMAT_VERSION)
        return { unreadable: 'from a newer Peruse; update to read it' };
      return exportFile.parse(value);
    } catch {
      return { unreadable: 'not as Peruse wrote it' };
    }
  }

  async write(folder: string, stem: string, contents: ExportFile): Promise<string> {
    const bytes = await promisify(gzip)(JSON.stringify({ v: FORMAT_VERSION, ...contents }));
    await explainWriteErrors(folder, async () => {
      await replaceFile(join(await makeFolder(this.project, folder), stem + EXPORT_EXTENSION), bytes);
    });
    return `${folder}/${stem}${EXPORT_EXTENSION}`;
  }

  remove(path: string): Promise<void> {
    return explainWriteErrors(path, () => rm(fileIn(this.project, path), { force: true }));
  }

  copyIn(path: string, lines: readonly string[]): Promise<void> {
    const name = `${posix.basename(path).slice(0, -EXPORT_EXTENSION.length)}.jsonl`;
    return explainWriteErrors(JOURNAL_FOLDER, async () => {
      await saveWithoutOverwriting(
        join(await makeFolder(this.project, JOURNAL_FOLDER), name),
        Buffer.from(`${lines.join('\n')}\n`),
      );
    });
  }

  loadIndex(): Promise<Map<string, ExportContents>> {
    return Promise.resolve(new Map(readJson(fileIn(this.project, INDEX_FILE), index)));
  }

  async saveIndex(entries: ReadonlyMap<string, ExportContents>): Promise<void> {
    try {
      await makeFolder(this.project, INDEX_FOLDER);
      await replaceFile(fileIn(this.project, INDEX_FILE), JSON.stringify([...entries]));
    } catch {
      // The next run opens the export files again.
    }
  }
}
