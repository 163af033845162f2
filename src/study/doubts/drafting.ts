import type { TraceStep } from '../../core/doubts/doubt';
import { issueDraft, type DraftStep } from '../../core/doubts/issue-draft';
import { permalink, webRepositoryOf } from '../../core/doubts/permalink';
import { locate } from '../../core/locate/locate';
import type { CardAnchor } from '../../core/review/card';
import type { Language } from '../../core/text/language';
import { linesIn } from '../../core/text/lines';
import type { Homes } from '../files/homes';
import type { Projector } from '../files/projector';
import type { Snapshots } from '../files/snapshots';
import type { Sources } from '../files/sources';
import type { History, Remote } from '../ports/history';
import type { Passage } from '../reading/reading';
import type { Doubts } from './doubts';

/** Writes up a suspected bug. It posts nothing, and reaches no network. */
export class Drafting {
  constructor(
    private readonly doubts: Doubts,
    private readonly files: { sources: Sources; snapshots: Snapshots; projector: Projector; homes: Homes },
    private readonly history: History,
  ) {}

  async draft(id: string, language: Language): Promise<string> {
    const doubt = this.doubts.get(id);
    const remotes = await this.history.remotes();
    const remote = remotes.find(({ url }) => webRepositoryOf(url));
    const steps: DraftStep[] = [];
    for (const step of [{ ...doubt, text: '' }, ...doubt.trace]) steps.push(await this.step(step, remote));
    return issueDraft(doubt, steps, language);
  }

  private async step(
    { anchor, symbol, text }: Omit<TraceStep, 'event'>,
    remote: Remote | undefined,
  ): Promise<DraftStep> {
    const passage = await this.files.snapshots.passage(anchor);
    const step = {
      path: anchor.path,
      range: anchor.range,
      lines: linesIn(passage.source.lines, anchor.range),
      symbol,
      text,
    };
    return { ...step, ...(remote && (await this.pin(passage, anchor, remote))) };
  }

  /**
   * The reader's copy may hold comments of their own, or commits that were never pushed. So a link names a
   * commit that the remote has, and the lines at which that commit has this code. Those lines are quoted.
   */
  private async pin(
    { source, range }: Passage,
    anchor: CardAnchor,
    remote: Remote,
  ): Promise<Partial<DraftStep> | undefined> {
    const repository = webRepositoryOf(remote.url);
    for (const local of new Set([await this.history.head(), anchor.commit])) {
      const commit = local && (await this.history.lastPublished(local, remote.name));
      if (!commit || !repository) continue;
      for (const path of this.files.homes.namesOf(anchor.path)) {
        const text = await this.files.sources.textOf(path, await this.history.bytesAt(commit, path));
        if (!text) continue;
        const published = this.files.sources.sourceOf(path, text);
        const location = locate(await this.files.projector.between(source, published), range);
        if (location.state === 'missing') continue;
        const back = locate(await this.files.projector.between(published, source), location.range);
        if (back.state !== 'same') continue;
        const full = remote.prefix + path;
        return {
          path: full,
          range: location.range,
          lines: linesIn(published.lines, location.range),
          link: permalink(repository, commit, full, location.range),
        };
      }
    }
    return undefined;
  }
}
