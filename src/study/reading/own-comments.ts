import { Memo } from '../../core/memo';
import type { Source } from '../../core/text/source';
import type { Sources } from '../files/sources';
import type { History } from '../ports/history';

/** Tells the reader's comments from those that a pull brought: a new comment that is in no commit is their own. */
export class OwnComments {
  private readonly committed = new Memo<ReadonlySet<string>>({ maxSize: 16 });

  constructor(
    private readonly sources: Sources,
    private readonly history: History,
  ) {}

  /** Of lines that each have a new comment, those that the reader wrote. */
  async among({ path, hash, lines }: Source, commented: readonly number[]): Promise<number[]> {
    if (commented.length === 0) return [];
    const committed = await this.committed.latest(path, hash, async () => {
      const head = await this.history.head(path);
      return new Set(head === undefined ? [] : (await this.sources.atCommit(path, head))?.lines);
    });
    return commented.filter((line) => !committed.has(lines[line - 1] ?? ''));
  }
}
