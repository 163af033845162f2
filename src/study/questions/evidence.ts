import { authorsOf, commitFact, isBulk, isFix, type LineCommit } from '../../core/history/origin';
import { locate } from '../../core/locate/locate';
import type { Evidence, Fact } from '../../core/questions/question';
import type { Language } from '../../core/text/language';
import { linesIn } from '../../core/text/lines';
import type { Prompt } from '../cards/prompt';
import type { Outlines } from '../files/outlines';
import type { Projector } from '../files/projector';
import type { Snapshots } from '../files/snapshots';
import type { Sources } from '../files/sources';
import type { History } from '../ports/history';
import type { Passage } from '../reading/reading';

const MAX_COMMITS_WEIGHED = 5;

/** The facts to check an answer against. They are quoted afresh each time, and never stored. */
export class Evidences {
  constructor(
    private readonly files: {
      sources: Sources;
      snapshots: Snapshots;
      outlines: Outlines;
      projector: Projector;
    },
    private readonly history: History,
  ) {}

  /** The text and lines that the prompt is about. */
  async passageOf({ anchor }: Prompt): Promise<Passage | undefined> {
    const source = anchor && (await this.files.snapshots.source(anchor.path, anchor.snapshot));
    return source && { source, range: anchor.range };
  }

  /** What the file itself says. It is quick. */
  async inFile(prompt: Prompt, language: Language): Promise<Evidence> {
    const passage = await this.passageOf(prompt);
    if (!passage) return { facts: [] };
    return this.files.outlines.analyze(passage.source, 'evidence', passage.range, prompt.key, language);
  }

  /** The commit that wrote the lines, passing over bulk and formatting ones. It can take seconds. */
  async fromHistory({ source, range }: Passage, language: Language, signal?: AbortSignal): Promise<Fact[]> {
    const head = await this.history.head(source.path);
    const committed =
      head && (await this.files.sources.textOf(source.path, await this.history.bytesAt(head, source.path)));
    if (!committed) return [];
    const atHead = this.files.sources.sourceOf(source.path, committed);
    const location =
      atHead.hash === source.hash
        ? { range }
        : locate(await this.files.projector.between(source, atHead), range);
    if (!('range' in location)) return [];

    const commits: LineCommit[] = [];
    for (const commit of await this.history.commitsOn(head, source.path, location.range, signal)) {
      const removed = await this.files.sources.textOf(source.path, commit.removed);
      const added = await this.files.sources.textOf(source.path, commit.added);
      commits.push({ ...commit, removed: removed ?? '', added: added ?? '' });
    }
    const small: LineCommit[] = [];
    for (const commit of authorsOf(linesIn(source.lines, range), commits).slice(0, MAX_COMMITS_WEIGHED)) {
      const size = await this.history.sizeOf(commit, source.path, signal);
      if (size && !isBulk(size)) small.push(commit);
    }
    const chosen = small.find(isFix) ?? small[0];
    return chosen ? [commitFact(chosen, language)] : [];
  }
}
