import { basename, dirname } from 'node:path/posix';
import { groupBy } from '../group-by';
import type { Definition, IndexedFile } from './indexed-file';

/** The indexed files at one moment, with tables over all of them that are built on first use. */
export class FileSet {
  /** Sorted by path. */
  readonly all: readonly IndexedFile[];
  private readonly tables = new Map<unknown, unknown>();

  constructor(private readonly byPath: ReadonlyMap<string, IndexedFile>) {
    this.all = [...byPath.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
  }

  get(path: string): IndexedFile | undefined {
    return this.byPath.get(path);
  }

  inFolder(folder: string): readonly IndexedFile[] {
    return this.folders().get(folder) ?? [];
  }

  /** The files of each folder that has any. */
  folders(): ReadonlyMap<string, readonly IndexedFile[]> {
    return this.table('folders', () => groupBy(this.all, ({ path }) => dirname(path)));
  }

  withBasename(name: string): readonly IndexedFile[] {
    return this.table('basenames', () => groupBy(this.all, ({ path }) => basename(path))).get(name) ?? [];
  }

  definitionsNamed(name: string): readonly Definition[] {
    return (
      this.table('names', () =>
        groupBy(
          this.all.flatMap((file) => file.definitions),
          (each) => each.name,
        ),
      ).get(name) ?? []
    );
  }

  extensionsNamed(name: string): readonly Definition[] {
    const extensions = (): Definition[] =>
      this.all.flatMap((file) =>
        file.all('type').some(({ tag }) => tag === 'extension')
          ? file.definitions.filter(({ tag }) => tag === 'extension')
          : [],
      );
    return this.table('extensions', () => groupBy(extensions(), (each) => each.name)).get(name) ?? [];
  }

  /** Keeps what is derived from all the files. A key always names a value of one type. */
  table<T>(key: string, build: () => T): T {
    if (!this.tables.has(key)) this.tables.set(key, build());
    return this.tables.get(key) as T;
  }
}
