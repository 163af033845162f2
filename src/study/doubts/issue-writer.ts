import type { TraceStep } from '../../core/doubts/doubt';
import { issueDraft, type DraftStep, type NoLink } from '../../core/doubts/issue-draft';
import { permalink, webRepositoryOf, type WebRepository } from '../../core/doubts/permalink';
import type { CardAnchor } from '../../core/review/card';
import type { Language } from '../../core/text/human-language';
import { linesIn } from '../../core/text/lines';
import type { Passage } from '../../core/text/source';
import type { ExperimentRecords } from '../experiments/experiment-records';
import type { AnchorLocator } from '../files/anchor-locator';
import type { PathAliases } from '../files/path-aliases';
import type { LineProjector } from '../files/line-projector';
import type { Snapshots } from '../files/snapshots';
import type { Sources } from '../files/sources';
import type { History } from '../ports/history';
import type { Doubts } from './doubts';

type Pinned = Omit<DraftStep, 'symbol' | 'text'>;

/** Writes up a suspected bug. It posts nothing, and reaches no network. */
export class IssueWriter {
  constructor(
    private readonly doubts: Doubts,
    private readonly records: ExperimentRecords,
    private readonly files: {
      sources: Sources;
      snapshots: Snapshots;
      projector: LineProjector;
      aliases: PathAliases;
      locator: AnchorLocator;
    },
    private readonly history: History,
  ) {}

  async write(id: string, language: Language): Promise<string> {
    const doubt = this.doubts.get(id);
    const steps: DraftStep[] = [];
    for (const step of [{ ...doubt, text: '' }, ...doubt.trace]) steps.push(await this.step(step));
    const tried = doubt.tried && (await this.records.ofEvent(doubt.tried.event, doubt.tried.recorded));
    return issueDraft(doubt, steps, tried, language);
  }

  private async step({ anchor, symbol, text }: Omit<TraceStep, 'event'>): Promise<DraftStep> {
    const passage = await this.files.snapshots.passage(anchor);
    const pinned = await this.pin(passage, anchor);
    if (typeof pinned !== 'string') return { ...pinned, symbol, text };
    // With no commit to count them in, the lines are today's where the code is still there.
    const place = await this.files.locator.placeOf(anchor);
    const { source, range } = place.state === 'same' ? place : passage;
    const lines = linesIn(source.lines, range);
    return { path: source.path, range, lines, symbol, text, link: { absent: pinned } };
  }

  /** Of the repository that holds the file, the first remote that has web pages and this code. */
  private async pin(passage: Passage, anchor: CardAnchor): Promise<Pinned | NoLink> {
    const head = await this.history.head(anchor.path);
    if (!head) return 'noHistory';
    const remotes = await this.history.remotes(anchor.path);
    let absent: NoLink = remotes.length > 0 ? 'unknownHost' : 'noRemote';
    for (const { name, url, sshHost } of remotes) {
      const repository = webRepositoryOf(url, sshHost);
      if (!repository) continue;
      absent = 'unpublished';
      for (const local of new Set([head, anchor.commit ?? head])) {
        const commit = await this.history.lastPublished(local, name, anchor.path);
        const pinned = commit && (await this.pinTo(commit, repository, passage));
        if (pinned) return pinned;
      }
    }
    return absent;
  }

  /**
   * The reader's copy may hold comments of their own, or commits that were never pushed. So a link names a
   * commit that the remote has, and the lines at which that commit has this code. Those lines are quoted.
   */
  private async pinTo(
    commit: string,
    repository: WebRepository,
    { source, range }: Passage,
  ): Promise<Pinned | undefined> {
    for (const name of this.files.aliases.namesOf(source.path)) {
      const published = await this.files.sources.atCommit(name, commit);
      const path = published && (await this.history.pathFromTop(name));
      if (!published || !path) continue;
      const location = await this.files.projector.locateBetween(source, range, published);
      if (location.state === 'missing') continue;
      const back = await this.files.projector.locateBetween(published, location.range, source);
      if (back.state !== 'same') continue;
      return {
        path,
        range: location.range,
        lines: linesIn(published.lines, location.range),
        link: { url: permalink(repository, commit, path, location.range) },
      };
    }
    return undefined;
  }
}
