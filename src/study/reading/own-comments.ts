import { LRUCache } from 'lru-cache';
import type { Source } from '../../core/text/source';
import type { Sources } from '../files/sources';
import type { History } from '../ports/history';

/** Tells the reader's comments from those that a pull brought: a new comment that is in no commit is their own. */
export class OwnComments {
  private readonly committed = new LRUCache<string, ReadonlySet<string>>({ max: 16 });
  private readonly heads = new WeakMap<Source, Promise<string | undefined>>();

  constructor(
    private readonly sources: Sources,
    private readonly history: History,
  ) {}

  /** Those of the lines, each of which has a new comment, that the reader wrote. */
  async among(source: Source, lines: readonly number[]): Promise<number[]> {
    if (lines.length === 0) return [];
    const committed = await this.committedLines(source);
    return lines.filter((line) => !committed.has(source.lines[line - 1] ?? ''));
  }

  private async committedLines(source: Source): Promise<ReadonlySet<string>> {
    if (!this.heads.has(source)) this.heads.set(source, this.history.head(source.path));
    const head = await this.heads.get(source);
    if (!head) return new Set();
    const key = `${head} ${source.path}`;
    let lines = this.committed.get(key);
    if (!lines) {
      const text = await this.sources.textOf(source.path, await this.history.bytesAt(head, source.path));
      this.committed.set(key, (lines = new Set(text?.split('\n'))));
    }
    return lines;
  }
}
