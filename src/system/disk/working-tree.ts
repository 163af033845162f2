import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { orUndefined } from '../../core/or-undefined';
import { messageOf, Refusal } from '../../core/refusal';
import type { Stamp } from '../../study/ports/location-cache';
import type { ProjectFolder } from '../../study/ports/project-folder';
import type { WorkingTree } from '../../study/ports/working-tree';
import type { Git } from '../git/git-client';
import { ignoreMissing } from './file-errors';
import { listFiles } from './list-project-files';
import { fileIn } from './project-folder';
import { stampOf } from './file-change-stamp';

export const MAX_SOURCE_BYTES = 10 * 1024 * 1024;

/** The project's files as they are saved on disk. */
export class DiskTree implements WorkingTree {
  constructor(
    private readonly project: ProjectFolder,
    private readonly git?: Git,
  ) {}

  kindOf(path: string): Promise<'file' | 'folder' | undefined> {
    const stats = this.isOwnName(path) ? orUndefined(() => statSync(this.fileOf(path))) : undefined;
    if (stats?.isDirectory()) return Promise.resolve('folder');
    return Promise.resolve(stats?.isFile() ? 'file' : undefined);
  }

  stampOf(path: string): Stamp | undefined {
    return stampOf(this.fileOf(path));
  }

  isUnsaved(): boolean {
    return false;
  }

  async read(path: string): Promise<Uint8Array | undefined> {
    const file = fileIn(this.project, path);
    const stats = orUndefined(() => statSync(file));
    if (!stats?.isFile() || !this.isOwnName(path)) return undefined;
    if (stats.size > MAX_SOURCE_BYTES)
      throw new Refusal('{0} is larger than 10 MB, which is the most that Peruse reads.', path);
    return readFile(file)
      .catch(ignoreMissing)
      .catch((error: unknown) => {
        throw new Refusal('Could not read {0}: {1}', path, messageOf(error));
      });
  }

  seenFrom(from: string, path: string): string {
    return relative(this.project.baseOf(from), this.fileOf(path)).split(sep).join('/');
  }

  list(folder: string, signal?: AbortSignal): Promise<string[]> {
    const base = this.project.baseOf(folder);
    const git = base === this.project.root ? this.git : undefined;
    return this.isOwnName(folder) ? listFiles(base, folder, signal, git) : Promise.resolve([]);
  }

  private fileOf(path: string): string {
    return join(this.project.baseOf(path), path);
  }

  /** A file has one record, under its real name. A link to it, or its name in another case, is no file. */
  private isOwnName(path: string): boolean {
    return this.project.pathOf(this.fileOf(path)) === path;
  }
}
