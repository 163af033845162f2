import { aliasesFold, namesOf } from '../../core/files/rename-aliases';
import { similarity } from '../../core/locate/other-file';
import { Memo } from '../../core/memo';
import type { Journal } from '../journal';
import type { Snapshots } from './snapshots';
import type { Sources } from './sources';

/** A file that is this similar to a snapshot still holds its code, even if an alias is more similar. */
const STILL_HOLDS = 0.5;

/** Which of today's files a recorded path stands for, given the renames in the journal. */
export class PathAliases {
  private readonly scores = new Memo<number | undefined>({ maxSize: 2000 });

  constructor(
    private readonly journal: Journal,
    private readonly sources: Sources,
    private readonly snapshots: Snapshots,
  ) {}

  /** The path, and then its aliases. */
  namesOf(path: string): string[] {
    return namesOf(this.journal.log.state(aliasesFold), path);
  }

  /**
   * Today's name for a recorded path. An alias is used only where the path itself no longer holds the snapshot's
   * code.
   */
  async currentPath(path: string, snapshot?: string): Promise<string | undefined> {
    const present: string[] = [];
    for (const name of this.namesOf(path)) if (await this.sources.summary(name)) present.push(name);
    const base = present.length > 1 && snapshot && (await this.snapshots.baseAndDelta(snapshot))?.base;
    if (!base) return present[0];

    let best = { name: present[0], score: 0 };
    for (const name of present) {
      const score = await this.similarityOf(base, name);
      if (name === path && score >= STILL_HOLDS) return path;
      if (score > best.score) best = { name, score };
    }
    return best.name;
  }

  /** Whether the file exists, although neither it nor any alias still holds the snapshot's code. */
  async isStub(path: string, snapshot: string): Promise<boolean> {
    const summary = await this.sources.summary(path);
    const base = summary && summary.hash !== snapshot && (await this.snapshots.baseAndDelta(snapshot))?.base;
    if (!base) return false;
    for (const name of this.namesOf(path))
      if ((await this.similarityOf(base, name)) >= STILL_HOLDS) return false;
    return true;
  }

  private async similarityOf(snapshot: string, path: string): Promise<number> {
    const source = await this.sources.find(path);
    if (!source) return 0;
    const score = await this.scores.latest(`${snapshot} ${path}`, source.hash, async () => {
      const before = await this.snapshots.source(path, snapshot);
      return before && similarity(before.lines, source.lines);
    });
    return score ?? 0;
  }
}
