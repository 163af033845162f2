import { execFileSync } from 'node:child_process';
import { isNoiseFile } from '../../src/core/files/skipped-files';
import { isDocsOrManifest, isMinified } from '../../src/core/project/file-role';
import { NO_INDEX_FACTS } from '../../src/core/project/index-facts';
import { IndexedFile } from '../../src/core/project/indexed-file';
import { ProjectGraph } from '../../src/core/project/project-graph';
import { normalize } from '../../src/core/text/lines';
import { FactReaders } from '../../src/system/syntax/fact-readers';
import { grammarFor, languageName } from '../../src/system/syntax/grammars';

const readers = new FactReaders(undefined);

/** Indexes a repository's commits without checking them out. Each version of a file is parsed once. */
export class Repository {
  private readonly parsed = new Map<string, IndexedFile>();

  constructor(private readonly folder: string) {}

  git(...args: string[]): string {
    return this.run(args).toString();
  }

  has(commit: string): boolean {
    return this.run(['cat-file', '--batch-check'], commit).includes(' commit ');
  }

  async projectAt(commit: string): Promise<ProjectGraph> {
    const entries = [...this.git('ls-tree', '-r', '-z', commit).matchAll(/100\d+ blob (\w+)\t([^\0]+)\0/g)]
      .map(([key, id = '', path = '']) => ({ key, id, path }))
      .filter(({ path }) => (grammarFor(path) !== undefined || isDocsOrManifest(path)) && !isNoiseFile(path));
    const missing = entries.filter(({ key }) => !this.parsed.has(key));
    const blobs = this.run(['cat-file', '--batch'], missing.map(({ id }) => `${id}\n`).join(''));
    let at = 0;
    for (const { key, path } of missing) {
      const start = blobs.indexOf('\n', at) + 1;
      const end = start + Number(blobs.toString('utf8', at, start).split(' ')[2]);
      this.parsed.set(key, await indexed(path, normalize(blobs.toString('utf8', start, end))));
      at = end + 1;
    }
    return new ProjectGraph(
      new Map(entries.map(({ key, path }) => [path, this.parsed.get(key) as IndexedFile])),
    );
  }

  private run(args: readonly string[], input = ''): Buffer {
    return execFileSync('git', args, { cwd: this.folder, input, maxBuffer: 2 ** 30 });
  }
}

async function indexed(path: string, text: string): Promise<IndexedFile> {
  const grammar = isMinified(text) ? undefined : grammarFor(path);
  if (!grammar) return new IndexedFile(path, text, undefined, NO_INDEX_FACTS);
  return new IndexedFile(path, text, languageName(grammar), (await readers.of(grammar)).indexFacts(text));
}
