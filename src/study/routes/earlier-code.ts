import { ROOT } from '../../core/files/paths';
import type { Rename } from '../../core/files/rename-aliases';
import { ownName } from '../../core/outline/outline';
import type { FileLines } from '../../core/routes/route';
import type { Passage, Source } from '../../core/text/source';
import type { LineProjector } from '../files/line-projector';
import type { ProjectIndex } from '../files/project-index';
import type { Sources } from '../files/sources';
import type { History } from '../ports/history';

/** A function whose name more files have is not looked for in all of them. */
const MOST_NAMESAKES = 10;

/** Finds where the lines of one commit are today. They have no snapshot, as anchored lines do. */
export class EarlierCode {
  private renames?: Promise<readonly Rename[] | undefined>;

  /** With an index, a function is also followed into another file. */
  constructor(
    private readonly commit: string | undefined,
    private readonly history: History,
    private readonly files: { sources: Sources; projector: LineProjector },
    private readonly index?: ProjectIndex,
  ) {}

  /** `symbol` is the qualified name of the function that the lines are. */
  async placeOf({ source, range }: Passage, symbol?: string): Promise<FileLines | undefined> {
    const { sources, projector } = this.files;
    const today = (await sources.find(source.path)) ?? (await this.renamed(source.path));
    if (today?.hash === source.hash) return { path: today.path, range };
    const location = today && (await projector.locateBetween(source, range, today));
    if (location && location.state !== 'missing') return { path: today.path, range: location.range };

    const name = ownName(symbol);
    const paths = (name && (await this.index?.query('filesDefining', name))) || [];
    for (const path of paths.filter((each) => each !== today?.path).slice(0, MOST_NAMESAKES)) {
      const candidate = await sources.find(path);
      const moved = candidate && (await projector.locateInCandidate(source, range, candidate));
      if (!moved || moved.state === 'missing') continue;
      const former = this.commit && (await sources.atCommit(path, this.commit));
      if (!former || !(await projector.wasThere(candidate, moved.range, former)))
        return { path, range: moved.range };
    }
    return undefined;
  }

  private async renamed(path: string): Promise<Source | undefined> {
    if (!this.commit) return undefined;
    const renames = await (this.renames ??= this.history.renamesSince(this.commit, ROOT));
    const to = renames?.find(({ from }) => from === path)?.to;
    return to === undefined ? undefined : this.files.sources.find(to);
  }
}
